import { oncePer, unique } from "../../base/collections.ts";
import type { CaseSpec } from "../../record/formats/corpus.ts";
import { words } from "../prose/words.ts";
import { type Claim, claimAt } from "./claim.ts";
import { overlap, type Span } from "./places.ts";
import { versionsOf } from "./quotes/matching.ts";
import { caseTexts, type OtherSources } from "./quotes/other-sources.ts";
import { type Numeral, numeralsIn } from "./reading/numbers.ts";
import type { Reading } from "./reading/reading.ts";

/** Above this, a number is unlikely to stand in a case's text by chance. */
const SMALL = 10;

/** A small number is told by the word after it: "five weeks" is not "five turns". */
function keyOf(text: string, { value, end }: Numeral): string {
  return value > SMALL ? String(value) : `${value} ${words(text.slice(end, end + 20))[0]?.slice(0, 3)}`;
}

const numbersOfCase = oncePer(
  (spec: CaseSpec) => new Set(caseTexts(spec).flatMap((text) => numeralsIn(text).map((one) => keyOf(text, one)))),
);

/** The numbers and veto codes of a passage that none of its claims covers. */
export function uncheckedIn(reading: Reading, claims: Claim[]): Claim[] {
  const { typed, names } = reading;
  const covered = new Uint8Array(typed.length);
  for (const { start, end } of claims) covered.fill(1, start, end);
  const numbers = reading
    .numbers()
    .filter(({ inDigits, ordinal, role, value }) =>
      ordinal ? role === "turn" : inDigits || value > 1 || role !== undefined,
    )
    .map((numeral): Claim => ({ ...claimAt("number", typed, numeral), numeral }));
  const vetoes = names
    .filter(({ kind, name, start, end }) => kind === "veto" && typed.slice(start, end) === name)
    .map((veto): Claim => ({ ...claimAt("veto", typed, veto), name: veto.name }));
  return [...numbers, ...vetoes].filter(({ start }) => !covered[start]);
}

/** Whether an unchecked claim has another source: the case's own text, or where its link leads. */
export function hasOtherSource(reading: Reading, claim: Claim, sourceLinks: Span[], sources: OtherSources): boolean {
  const { kind, said, numeral } = claim;
  const { docket, subject, typed } = reading;
  if (sourceLinks.some((link) => overlap(link, claim))) return true;
  if (kind === "quotation")
    return !claim.isLink && versionsOf([said]).some((pieces) => sources.inCases(pieces) || sources.inCorrected(pieces));
  if (!numeral || numeral.role !== undefined) return false;
  const specs =
    subject.caseIds.length > 0
      ? subject.caseIds.flatMap((id) => docket.cases.get(id)?.spec ?? [])
      : subject.cited.map(({ spec }) => spec);
  return unique(specs).some((spec) => numbersOfCase(spec).has(keyOf(typed, numeral)));
}
