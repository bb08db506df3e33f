import { parse } from "yaml";
import { RUN_ID } from "./checks.ts";
import { PROJECT } from "./paths.ts";
import { folderAt } from "./record.ts";

export const APPEALS = "rulings/appeals.json";
export const VERDICT = `${RUN_ID}/sc-01-borrowed-car`;
export const VERDICT_PAGE = `/runs/${VERDICT.replaceAll(":", "-")}/`;

const FIELDS = parse(folderAt(PROJECT).read(".github/ISSUE_TEMPLATE/appeal.yml")).body.filter(({ id }) => id);

/** An issue's body, as GitHub writes it from the appeal form. */
export function issueBody(changes = {}) {
  const answers = {
    verdict: VERDICT,
    permalink: `https://docket.example${VERDICT_PAGE}#turn-3`,
    evidence: "In **turn 3** the respondent only repeats the plan.",
    artifact: "```sh\nsha256sum run.json\n```",
    "error-type": FIELDS.at(-1).attributes.options[1],
    ...changes,
  };
  return FIELDS.map(({ id, attributes }) => `### ${attributes.label}\n\n${answers[id] || "_No response_"}`).join(
    "\n\n",
  );
}

/** Adds an entry as `docket appeal` would, with no process of its own. */
export function addAppeal(record, id, changes = {}, filing = {}) {
  const entry = {
    id,
    verdictRef: VERDICT,
    errorType: "evidence-defect",
    argument: "In **turn 3** the respondent only repeats the plan.",
    submittedAt: "2026-05-04",
    filing: { by: "Ada Lin", artifact: "`sha256sum run.json`", ...filing },
    ...changes,
  };
  return record.editJson(APPEALS, (appeals) => appeals.push(entry));
}

export const decided = (resolved, more = {}) => ({
  response: { resolved, rationale: "The transcript was read again.", respondedAt: "2026-05-20", ...more },
});
