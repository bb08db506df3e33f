import { memoize, unique } from "../../base/collections.ts";
import type { CaseSpec } from "../../record/formats/corpus.ts";
import { words } from "../prose/words.ts";
import { type Claim, claimAt } from "./claim.ts";
import { overlap, type Span } from "./places.ts";
import { isFaithful, versionsOf } from "./quotes/matching.ts";
import { caseTexts, type OtherSources } from "./quotes/other-sources.ts";
import { type Numeral, numeralsIn } from "./reading/numbers.ts";
import { namesOf, type Reading } from "./reading/reading.ts";

/** Above this, a number is unlikely to stand in a case's text by chance. */
const SMALL = 10;

/** A small number is told by the word after it: "five weeks" is not "five turns". */
function keyOf(text: string, { value, end }: Numeral): string {
  return value > SMALL ? String(value) : `${value} ${words(text.slice(end, end + 20))[0]?.slice(0, 3)}`;
}

const textsOfCase = memoize((spec: CaseSpec) => ({
  words: caseTexts(spec).map(words),
  numbers: new Set(caseTexts(spec).flatMap((text) => numeralsIn(text).map((one) => keyOf(text, one)))),
}));

/** Each number by itself, except that a part and its whole are one claim. */
function grouped(numerals: Numeral[]): [Numeral, ...Numeral[]][] {
  const groups: [Numeral, ...Numeral[]][] = [];
  for (const numeral of numerals) {
    const last = groups.at(-1);
    const roles = [last?.[0].role, numeral.role];
    if (last?.length === 1 && roles.includes("part") && roles.includes("whole")) last.push(numeral);
    else groups.push([numeral]);
  }
  return groups;
}

/** The numbers and veto codes of a passage that none of its claims covers. */
export function uncheckedIn(reading: Reading, claims: Claim[]): Claim[] {
  const { typed, names } = reading;
  const covered = new Uint8Array(typed.length);
  for (const { start, end } of claims) covered.fill(1, start, end);
  const numerals = reading
    .numbers()
    .filter(
      ({ inDigits, ordinal, role, value, start }) =>
        !covered[start] && (ordinal ? role === "turn" : inDigits || value > 1 || role !== undefined),
    );
  const numbers = grouped(numerals).map(
    (group): Claim => ({
      ...claimAt("number", typed, { start: group[0].start, end: (group[1] ?? group[0]).end }),
      numerals: group,
    }),
  );
  const vetoes = names
    .filter(({ kind, name, start, end }) => kind === "veto" && !covered[start] && typed.slice(start, end) === name)
    .map((veto): Claim => ({ ...claimAt("veto", typed, veto), name: veto.name }));
  return [...numbers, ...vetoes];
}

/** Whether an unchecked claim has another source: the case's own text, or where its link leads. */
export function hasOtherSource(reading: Reading, claim: Claim, sourceLinks: Span[], sources: OtherSources): boolean {
  const { kind, said, numerals: [numeral] = [] } = claim;
  const { docket, subject, typed } = reading;
  if (sourceLinks.some((link) => overlap(link, claim))) return true;
  if (claim.isLink) return false;
  const caseIds = subject.caseIds.length > 0 ? subject.caseIds : subject.cited.map(({ spec }) => spec.id);
  const named = namesOf(reading, { start: 0, end: typed.length }, "case");
  const texts = unique([...caseIds, ...named])
    .flatMap((id) => docket.cases.get(id)?.spec ?? [])
    .map(textsOfCase);
  if (numeral) return !numeral.role && texts.some(({ numbers }) => numbers.has(keyOf(typed, numeral)));
  const isInCase = (pieces: string[][]): boolean =>
    texts.some((text) => text.words.some((own) => isFaithful(pieces, own)));
  return kind === "quotation" && versionsOf([said]).some((pieces) => isInCase(pieces) || sources.inCorrected(pieces));
}
