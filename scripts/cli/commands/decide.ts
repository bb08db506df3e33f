import { withEntry } from "../../authoring/appeals/list.ts";
import { UsageError } from "../../base/usage-error.ts";
import { secretPatterns } from "../../checks/files/secret-patterns.ts";
import type { Docket } from "../../docket/assemble.ts";
import type { Appeal, AppealOutcome } from "../../record/formats/lists.ts";
import { findById, soundEvidence, writeNew } from "../evidence.ts";
import { say } from "../terminal.ts";

interface Options {
  outcome?: AppealOutcome;
  reason?: string;
  ruling?: string;
  omitText?: boolean;
  date: string;
}

function decisionOf(appeal: Appeal, { outcome, reason, ruling, omitText, date }: Options): Appeal["response"] {
  const { id, response, submittedAt } = appeal;
  if (response) {
    const repeats = (outcome ?? response.resolved) === response.resolved && !omitText;
    if (ruling && repeats && (reason ?? response.rationale) === response.rationale) return undefined;
    throw new UsageError(
      `${id} was already decided on ${response.respondedAt}: ${response.resolved}. Only a new appeal or ruling revisits a decision. To name the ruling that followed it, give --ruling alone.`,
    );
  }
  if (!outcome || !reason) throw new UsageError("A decision needs both --outcome and --reason.");
  if (date < submittedAt)
    throw new UsageError(`${id} was filed on ${submittedAt}. Give a --date no earlier than that.`);
  if (omitText && outcome !== "refused") throw new UsageError("Only a refused filing's text can be left out.");
  if (secretPatterns().foundIn(reason)) throw new UsageError("The reason holds a key or token. Take it out.");
  return { resolved: outcome, rationale: reason, respondedAt: date, omitText };
}

function newRulingOf({ allRulings }: Docket, appeal: Appeal, typed: string, outcome?: AppealOutcome): string {
  const { id, date, draft } = findById(allRulings, typed, "ruling");
  if (appeal.newRuling) throw new UsageError(`${appeal.id} already names its ruling, ${appeal.newRuling}.`);
  if (outcome === "refused") throw new UsageError("A refused filing leads to no ruling. Leave out --ruling.");
  if (id.toLowerCase() === appeal.verdictRef.toLowerCase())
    throw new UsageError(`${id} is the ruling under appeal. Give --ruling the new one.`);
  if (!draft && date && date < appeal.submittedAt)
    say(`note: ${id} was published on ${date}, before ${appeal.id} was filed. Check the id before you seal.`);
  return id;
}

export function decide(typed: string, record: string, options: Options): void {
  const docket = soundEvidence(record, "rulings/");
  if (!docket) return;
  const appeal = findById(docket.appeals, typed, "appeal");
  const { id, filing } = appeal;
  const response = decisionOf(appeal, options);
  const outcome = (response ?? appeal.response)?.resolved;
  const newRuling = options.ruling && newRulingOf(docket, appeal, options.ruling, outcome);
  writeNew(record, [withEntry(docket.record, { id, ...(response && { response }), ...(newRuling && { newRuling }) })]);
  say(`${id}: ${outcome}${newRuling ? `, with the new ruling ${newRuling}` : ""}.`);
  if (outcome === "overturned" && !newRuling)
    say(`An overturning needs a new ruling. Once it is written, run \`docket decide ${id} --ruling <id>\`.`);
  say(
    `Run \`docket seal\`, and commit.${response && filing?.issue ? ` Then tell the appellant, at ${filing.issue}` : ""}`,
  );
}
