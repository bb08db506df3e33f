import { error, type Finding, UnreadableFile, warning } from "../../base/diagnostic.ts";
import { driftsOf } from "../../checks/runs/report-drift.ts";
import { assemble, type Docket } from "../../docket/assemble.ts";
import { namesRun } from "../../docket/evidence/runs.ts";
import type { Report } from "../../docket/reports/reports.ts";
import { parseRun, type RunFile, shortId } from "../../record/formats/run.ts";
import { gapsOf } from "../../record/load.ts";
import type { NewFile } from "../../record/write.ts";
import { absentRuns } from "./runs.ts";
import { Unrecoverable } from "./unrecoverable.ts";

export interface Recovery {
  files: NewFile[];
  /** Why the other reports do not give their runs back. */
  refusals: Finding[];
}

const FIX =
  "Nothing was recovered from this report. Mend that and recover again, or put the runner's own files in runs/.";

/** A sealed run cannot be recovered: the recovered file would not match the seal's digest. */
function refuseSealed(recovered: RunFile[], { record }: Docket): void {
  const present = new Set([...record.runs, ...recovered].map(({ digest }) => digest));
  const shortIds = new Set(recovered.map(({ manifest }) => shortId(manifest.runId)));
  const seals = new Map(record.ledger?.seals.filter(({ kind }) => kind === "run").map((seal) => [seal.id, seal]));
  const lost = [...seals.values()].find(({ id, sha256 }) => shortIds.has(shortId(id)) && !present.has(sha256));
  if (lost) throw new Unrecoverable(`Run ${lost.id} is sealed. Restore ${lost.file} from the repository's history.`);
}

function reportIn({ reports }: Docket, file: string): Report {
  const report = reports.find(({ source }) => source.file === file);
  if (!report) throw new Error(`${file} is not among the reports.`);
  return report;
}

/** A rerun has the same short id, and so hides that the report's own run is absent. */
function refuseStandIns(report: Report): void {
  const [drift] = report.lacksEvidence ? [] : driftsOf(report);
  if (!drift) return;
  throw new Unrecoverable(
    `It differs from the runs that have its ids. ${drift.message} If those are reruns, move them aside while you recover.`,
    drift.line,
  );
}

/** The docket with the new runs, provided that they give this report back, value for value and word for word. */
function verified(files: NewFile[], { source }: Report, docket: Docket): Docket {
  const runs = files.map(({ file, content }) => parseRun({ file, bytes: Buffer.from(content) }));
  refuseSealed(runs, docket);
  const next = assemble({ ...docket.record, runs: [...docket.record.runs, ...runs] });
  const [drift] = driftsOf(reportIn(next, source.file));
  if (drift) throw new Unrecoverable(`The runs read from it do not give it back. ${drift.message}`, drift.line);
  return next;
}

/** Recovery must not undo a withdrawal. That is no fault, unless it holds back the report's other runs. */
function heldByWithdrawal({ source, missing }: Report, { record }: Docket): Finding | undefined {
  const withdrawn = missing.filter(({ text }) =>
    record.site.withdrawn.some(({ id }) => namesRun(text, id) || namesRun(id, text)),
  );
  const [first] = withdrawn;
  if (!first) return undefined;
  return (withdrawn.length === missing.length ? warning : error)(
    "report-drift",
    { file: source.file, line: first.line },
    `Run ${first.text} was withdrawn, so nothing is recovered from this report.`,
    "If another of its runs is absent, put the runner's own file in runs/.",
  );
}

/** Each report gives all its absent runs, or none. */
export function recoverRuns(asFound: Docket, givenSeeds: string[]): Recovery {
  const { record } = asFound;
  const seeds = [...givenSeeds, ...record.runs.map(({ manifest }) => manifest.seed)];
  const unreadable = new Set(gapsOf(record, "report").map(({ file }) => file));
  const recovery: Recovery = { files: [], refusals: record.findings.filter(({ file }) => unreadable.has(file)) };
  let docket = asFound;
  for (const { source } of asFound.reports) {
    // Taken afresh, since an earlier report may have covered the same runs.
    const report = reportIn(docket, source.file);
    const held = heldByWithdrawal(report, docket);
    if (held) {
      recovery.refusals.push(held);
      continue;
    }
    try {
      if (report.missing.length === 0) {
        refuseStandIns(report);
        continue;
      }
      const taken = new Set(docket.record.runs.map(({ manifest }) => manifest.runId));
      const files = absentRuns(report, docket, seeds, taken);
      docket = verified(files, report, docket);
      recovery.files.push(...files);
    } catch (problem) {
      if (!(problem instanceof Unrecoverable || problem instanceof UnreadableFile)) throw problem;
      const line = problem instanceof Unrecoverable ? problem.line : undefined;
      recovery.refusals.push(error("report-drift", { file: source.file, line }, problem.message, FIX));
    }
  }
  return recovery;
}
