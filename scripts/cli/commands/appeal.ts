import { readFileSync, statSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { type Issue, readIssue } from "../../authoring/appeals/issue-body.ts";
import { type FilingOptions, newAppeal, withEntry } from "../../authoring/appeals/list.ts";
import { contestedBy } from "../../authoring/appeals/subject.ts";
import { UnreadableFile } from "../../base/diagnostic.ts";
import { UsageError } from "../../base/usage-error.ts";
import { secretPatterns } from "../../checks/files/secret-patterns.ts";
import { decisionDue, type Requirement, unmetRequirements } from "../../docket/procedure/appeals.ts";
import { refuseLongText } from "../../record/read/limits.ts";
import { readText } from "../../record/read/text.ts";
import { soundEvidence, writeNew } from "../evidence.ts";
import { say } from "../terminal.ts";

const UNMET: Record<Requirement, [name: string, why: string]> = {
  evidence: ["evidence on the record", "it points to no turn, run or ruling"],
  artifact: ["a re-runnable artifact", "none is given"],
  "error-type": ["one error type", "it does not name exactly one of the form's"],
};

async function issueIn(path: string, record: string): Promise<Issue> {
  if (path !== "-" && (statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? true))
    throw new UsageError(`${path} is not a file. Name the file that holds the issue's body, or - to pipe it in.`);
  const file = path === "-" ? "Standard input" : path;
  try {
    const text = readText({ file, bytes: path === "-" ? await buffer(process.stdin) : readFileSync(path) });
    refuseLongText("Markdown", file, text);
    if (secretPatterns().foundIn(text))
      throw new UsageError(`${file} holds a key or token. Take it out of the issue and of this copy, and try again.`);
    const issue = readIssue(text, record);
    if (issue.answers.has("verdict") || issue.answers.has("permalink")) return issue;
    throw new UsageError(
      `${file} is not an issue from the appeal form: it has no “### Verdict reference” section. Get the body with \`gh issue view <number> --json body --jq .body\`. A correction, a note or a rerun request is an annex: see docs/procedure.md.`,
    );
  } catch (problem) {
    if (!(problem instanceof UnreadableFile)) throw problem;
    throw new UsageError(problem.findings.map((found) => `${found.file}: ${found.message} ${found.fix}`).join(" "));
  }
}

export async function appeal(path: string, record: string, options: FilingOptions): Promise<void> {
  const issue = await issueIn(path, record);
  const docket = soundEvidence(record, "rulings/");
  if (!docket) return;
  const subject = contestedBy(docket, issue.answers.get("verdict") ?? "", issue.answers.get("permalink") ?? "");
  const filed = newAppeal(docket, issue, subject, options);
  writeNew(record, [withEntry(docket.record, filed)]);
  say(`Filed ${filed.id} against ${subject.ref}${subject.at ? `, at ${subject.at}` : ""}.`);
  if (subject.note) say(`note: ${subject.note}`);
  const unmet = unmetRequirements(filed);
  for (const requirement of unmet) {
    const [name, why] = UNMET[requirement];
    say(`Looks unmet: ${name} (${issue.answers.has(requirement) ? why : "the form's heading for it was not found"}).`);
  }
  if (unmet.length === 0) say("It appears to meet all three requirements.");
  say(`A decision is due by ${decisionDue(docket.record.site, filed)}. Run \`docket seal\`, and commit.`);
}
