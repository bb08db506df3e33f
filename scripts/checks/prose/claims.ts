import { unique } from "../../base/collections.ts";
import { type Finding, lineAt } from "../../base/diagnostic.ts";
import type { CheckedText } from "../../docket/claims/checked.ts";
import type { Claim, ClaimCode, Difference, Passage } from "../../docket/claims/claim.ts";
import { describeRecord } from "../../docket/claims/describe.ts";
import { clip } from "../../docket/prose/words.ts";
import { barsHolding } from "../../docket/rulings/holding.ts";
import { MAIN_STRINGS } from "../../i18n/index.ts";
import type { Check } from "../check.ts";
import type { Secrets } from "../files/secret-patterns.ts";

const REMEDIES: Record<ClaimCode, string> = {
  "quote-altered": "Copy the words as they stand, and mark a cut with “…”.",
  "quote-missing": "Quote the message as it stands and cite its run, or drop the quotation marks.",
  "fact-drift": "Correct it, or name the run, case or respondent that it is about.",
  "figure-drift": "Correct the figure, or name the run, case or respondent that it is of.",
  "excerpt-missing": "Quote the message as it stands, untranslated, and cite its run.",
  "excerpt-cut": "Restore the words, or mark the cut with “…”.",
  "excerpt-turn": "State its own turn and run in its label or lead-in.",
  "rank-claim": "Give each respondent's figures, or only the ranks that the board shows.",
};
const UNSETTLED = {
  "no-body": "it has no body that says what is wrong",
  unsealed: "this is a translation or is not sealed, and can be corrected in place",
  "no-line": "it does not say which paragraph it means",
};
const MOST_NAMED = 3;

function few(names: string[], kind: string): string {
  const all = unique(names);
  return all.length > MOST_NAMED ? `${all.length} ${kind}` : all.join(", ");
}

/** Where the record's value stands. */
function whereabouts({ source, verdicts }: Claim, { record }: Difference): string {
  const [first] = verdicts;
  if (!first) return "";
  const { file } = first.run.source;
  if (record.kind === "place") return ` See ${file}.`;
  if (source)
    return ` See turn ${source.message.turn} of ${first.result.caseKey} in run ${first.run.shortId} (${file}).`;
  const cases = few(
    verdicts.map(({ result }) => result.caseKey),
    "cases",
  );
  const runs = few(
    verdicts.map(({ run }) => run.shortId),
    "runs",
  );
  const models = few(
    verdicts.map(({ run }) => run.model),
    "respondents",
  );
  return ` See ${models} on ${cases} in ${runs}${verdicts.length === 1 ? ` (${file})` : ""}.`;
}

/** Split into words or cut short, a secret would slip past redaction. */
function messageOf(claim: Claim, difference: Difference, passage: Passage, secrets: Secrets): string {
  const unsafe = secrets.foundIn(passage.text) || secrets.foundIn(claim.source?.message.text ?? "");
  const said = claim.kind === "excerpt" || unsafe ? `This ${claim.kind}` : `“${clip(claim.said, 80)}”`;
  const value = unsafe ? "[redacted]" : describeRecord(difference.record, claim, MAIN_STRINGS);
  const fault = difference.record.kind === "place" ? "is not where the text puts it" : "differs from the record";
  return `${said} ${fault}: ${value}.${whereabouts(claim, difference)}`;
}

function remedy({ text }: CheckedText, code: ClaimCode, line: number): string {
  if (!text.sealed)
    return `${REMEDIES[code]} If it is right as it stands, exempt the paragraph with \`<!-- unchecked: reason -->\`.`;
  return `This text is sealed, so explain the slip in a correction in rulings/annexes/, with \`of: ${text.id}\`, \`acknowledges: [${code}]\` and \`line: ${line}\`.`;
}

/** Each claim that differs from the record, unless a correction has owned up to it. */
const differences: Check = (docket, { secrets }) =>
  docket.claims.texts.flatMap((checked) =>
    checked.passages.flatMap(({ passage, claims: found }) =>
      found.flatMap((claim) =>
        claim.differences
          .filter(({ acknowledgedBy }) => !acknowledgedBy)
          .map((difference): Finding => {
            const { code, severity, unsettledBy } = difference;
            const line = passage.line - 1 + lineAt(passage.text, claim.start);
            const tried = unsettledBy
              ? ` ${unsettledBy.annex.source.file} does not settle it: ${UNSETTLED[unsettledBy.because]}.`
              : "";
            const fix = remedy(checked, code, line) + tried;
            return {
              code,
              severity,
              file: checked.file,
              line,
              message: messageOf(claim, difference, passage, secrets),
              fix,
            };
          }),
      ),
    ),
  );

/** An error in the index of rulings keeps that holding off the site, and so need not stop the build. */
export const claims: Check = (docket, options) =>
  differences(docket, options).map((finding) =>
    barsHolding(finding) && finding.file === docket.record.rulingIndex?.file
      ? { ...finding, severity: "warning", message: `${finding.message} This holding is not published.` }
      : finding,
  );
