import { unique } from "../../base/collections.ts";
import type { Finding, Place } from "../../base/diagnostic.ts";
import { type CheckedPassage, type CheckedRemark, type CheckedText, lineOf } from "../../docket/claims/checked.ts";
import type { Claim, ClaimCode, Difference, Passage } from "../../docket/claims/claim.ts";
import { describeRecord } from "../../docket/claims/describe.ts";
import { clip } from "../../docket/prose/words.ts";
import { barsHolding } from "../../docket/rulings/holding.ts";
import { noticeIfSealedEarlier, type sealedEarlier } from "../../docket/standing/earlier-seals.ts";
import { MAIN_STRINGS } from "../../i18n/index.ts";
import type { SealKind } from "../../record/formats/ledger.ts";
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

const EXEMPT = "If it is right as it stands, exempt the paragraph with `<!-- unchecked: reason -->`.";

/** Where a claim stands, and what can still be done about it. */
interface Origin {
  place(passage: Passage, claim: Claim): Place;
  remedy(code: ClaimCode, place: Place): string;
  /** What the ledger knows it by. */
  sealedAs: Parameters<typeof sealedEarlier>[1];
}

function inText({ text, file }: CheckedText): Origin {
  const isRuling = text.isRuling && file === text.original;
  return {
    place: (passage, claim) => ({ file, line: lineOf(passage, claim) }),
    remedy: (code, { line }) =>
      text.sealed
        ? `This text is sealed, so explain the slip in a correction in rulings/annexes/, with \`of: ${text.id}\`, \`acknowledges: [${code}]\` and \`line: ${line}\`.${isRuling ? ` \`docket correct ${text.id}\` drafts one.` : ""}`
        : `${REMEDIES[code]} ${EXEMPT}`,
    sealedAs: text.original,
  };
}

function inRemark({ entry: { kind, id, file }, remark, sealed, subject }: CheckedRemark): Origin {
  const of = subject.ruling?.id ?? subject.cited[0]?.ref;
  return {
    place: () => ({ file, at: remark.at }),
    remedy: (code) =>
      sealed && of
        ? `This ${kind} is sealed, so explain the slip in a correction in rulings/annexes/, with \`of: ${of}\` and \`acknowledges: [${code}]\`.`
        : REMEDIES[code],
    sealedAs: { kind: kind as SealKind, id },
  };
}

const inTranslatedRemark = (file: string): Origin => ({
  place: ({ line }) => ({ file, line }),
  remedy: (code) => `${REMEDIES[code]} If the original has the same slip, leave the translation empty.`,
  sealedAs: file,
});

/** Each claim that differs from the record, unless a correction has owned up to it. */
const differences: Check = ({ claims, record }, { secrets }) => {
  const findingsIn = ({ passage, claims: found }: CheckedPassage, where: Origin, isNewlyRead: boolean): Finding[] =>
    found.flatMap((claim) =>
      claim.differences
        .filter(({ acknowledgedBy }) => !acknowledgedBy)
        .map((difference): Finding => {
          const { code, severity, unsettledBy, isNew } = difference;
          const place = where.place(passage, claim);
          const tried = unsettledBy
            ? ` ${unsettledBy.annex.source.file} does not settle it: ${UNSETTLED[unsettledBy.because]}.`
            : "";
          const message = messageOf(claim, difference, passage, secrets);
          const finding = { code, severity, ...place, message, fix: where.remedy(code, place) + tried };
          return isNew || isNewlyRead ? noticeIfSealedEarlier(record.ledger, finding, where.sealedAs) : finding;
        }),
    );
  return [
    ...claims.texts.flatMap((checked) =>
      checked.passages.flatMap((one) => findingsIn(one, inText(checked), one.passage.isDecision === true)),
    ),
    ...claims.remarks.flatMap((remark) => findingsIn(remark, inRemark(remark), true)),
    ...claims.remarks
      .flatMap(({ translations }) => translations)
      .flatMap((one) => findingsIn(one, inTranslatedRemark(one.file), false)),
  ];
};

/** An error in the index of rulings keeps that holding off the site, and so need not stop the build. */
export const claims: Check = (docket, options) =>
  differences(docket, options).map((finding) =>
    barsHolding(finding) && finding.file === docket.record.rulingIndex?.file
      ? {
          ...finding,
          severity: finding.severity === "notice" ? "notice" : "warning",
          message: `${finding.message} This holding is not published.`,
        }
      : finding,
  );
