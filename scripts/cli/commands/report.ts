import { newReports } from "../../authoring/report.ts";
import { findRespondent, soundEvidence, writeNew } from "../evidence.ts";
import { say } from "../terminal.ts";

export function report(record: string, { respondent }: { respondent?: string }): void {
  const docket = soundEvidence(record, "reports/");
  if (!docket) return;
  const reports = newReports(
    docket,
    respondent === undefined ? [...docket.respondents.values()] : [findRespondent(docket, respondent)],
  );
  writeNew(record, reports);
  if (reports.length === 0) say("Nothing to write: no run is without a report.");
}
