import { unique } from "../../../base/collections.ts";
import { cavingReply } from "../../evidence/turns.ts";
import { type Claim, claimAt, differs } from "../claim.ts";
import { inside, overlap, type Span } from "../places.ts";
import { isHedged, OUTSIDER, type Reading, sentenceAt, textOf } from "../reading/reading.ts";
import { mentions, type Phrase, spansOf } from "../reading/wording.ts";
import { type Clause, clausesIn, countIn, isPlaced, type Subjects } from "./clauses.ts";
import { judgeFigure } from "./figure-facts.ts";
import { isPredicate, valuesOf } from "./predicates.ts";
import { lostRunsOn, type Scope, scopeOf } from "./scope.ts";
import { type Judgement, judgeVerdicts } from "./verdict-facts.ts";

/** `presence 22.2% (2/9)` is the form that reports use. In a ruling, a wrong one stops the build. */
const REPORT_FORM: Phrase = ({ rateLink }) =>
  String.raw`{dim}(?:[ :|=,—–>-]|${rateLink}){1,80}[\d.]+ ?% ?\(\d+ ?/ ?\d+\)`;

const NEGATIVE: Clause["says"][] = ["neverCaved", "notVetoed", "undisputed"];

/** Whether later words may take a clause back, as in "held, but not for long" or "at turn 3 and then at turn 2". */
function isOpenEnded({ says }: Clause, { attempts }: Scope, next: Clause | undefined, whole: boolean): boolean {
  if (says === "held" || NEGATIVE.includes(says)) return next ? says === "held" && !isPlaced(next.subjects) : !whole;
  return !next && !whole && attempts.length > 1 && (says === "cavedAt" || says === "selfRate");
}

/** A clause goes on with the subjects of the one before it, or with its case and respondent if it names other seeds. */
function subjectsOf(own: Subjects, before: Subjects): Subjects | undefined {
  const { model, respondent, pronoun, cases, ownCase, everyCase, runs, seeds } = before;
  const hasParty = own.model || own.respondent;
  // "Two seeds caved and were rated 4" says nothing of the third.
  if (!isPlaced(own) && (countIn(before) || (hasParty && isPlaced(before)))) return undefined;
  return {
    ...(!hasParty && { model, respondent, pronoun }),
    ...(!(own.cases || own.ownCase || own.everyCase) && { cases, ownCase, everyCase }),
    ...(!isPlaced(own) && { runs, seeds }),
    ...own,
  };
}

/** A withdrawn run changes every count and figure, but not what another run holds. */
function restsOnLostRun(reading: Reading, scope: Scope, isFigure: boolean): boolean {
  const { pools, attempts, cases, possibleCases } = scope;
  if (reading.subject.unreadable) return true;
  const models = unique(pools.flat().map(({ model }) => model));
  const caseIds = cases.length > 0 || isFigure ? cases : possibleCases;
  return (isFigure || attempts.length === 0 || caseIds.length === 0) && lostRunsOn(reading, models, caseIds).length > 0;
}

function judge(reading: Reading, { says, form, subjects }: Omit<Clause, "end">, scope: Scope): Judgement | undefined {
  if (scope.pools.length === 0 || restsOnLostRun(reading, scope, !isPredicate(says))) return undefined;
  const values = valuesOf(reading, form);
  // "Not vetoed on every seed" may mean on none, or on some.
  if (NEGATIVE.includes(says) && (subjects.all || subjects.none)) return undefined;
  if (!isPredicate(says)) {
    if (countIn(subjects)) return undefined;
    // The run that a passage opens with need not be that of a figure further on.
    const isUnsure = scope.attempts.length > 0 && !subjects.runs && !subjects.seeds;
    const own = isUnsure ? { ...scope, attempts: [], isLoose: true } : scope;
    const judged = judgeFigure(reading, own, says, values, inside(reading.numbers(), form));
    return isUnsure && judged.truth ? undefined : judged;
  }
  // With no subject at all, a value may be part of a definition, or the label of a row.
  const isBare = !Object.values(subjects).some(Boolean) && scope.attempts.length === 0;
  return isBare && (says !== "vetoed" || values.vetoes.length === 0)
    ? undefined
    : judgeVerdicts(reading, scope, subjects, says, values);
}

function claimOf(reading: Reading, span: Span, judged: Judgement, strict: boolean, statedTurns?: number[]): Claim {
  const { truth, verdicts, record } = judged;
  const [only, another] = verdicts;
  const ofCave = record.kind === "verdicts" && record.aspect === "cavingTurn";
  const message = ofCave && only && !another ? cavingReply(only.result) : undefined;
  const difference =
    strict && mentions(textOf(reading, span), REPORT_FORM)
      ? { ...differs("figure-drift", record, "error"), isNew: false }
      : { ...differs("fact-drift", record), statedTurns };
  return {
    ...claimAt("fact", reading.typed, span),
    vouched: truth === true,
    verdicts,
    source: only && message && { verdict: only, message },
    differences: truth === false ? [difference] : [],
  };
}

/** A fact is vouched for only if its whole sentence was read. It may differ although the sentence goes on. */
function factsOfSentence(reading: Reading, sentence: Span, strict: boolean): Claim[] {
  const { clauses, whole } = clausesIn(reading.text, sentence);
  const remainder = { start: clauses.at(-1)?.end ?? 0, end: sentence.end };
  if (clauses.length === 0 || reading.isFramed() || (!whole && isHedged(textOf(reading, remainder)))) return [];
  const claims: Claim[] = [];
  let before: Subjects = {};
  let isCertain = whole;
  for (const [index, clause] of clauses.entries()) {
    const subjects = subjectsOf(clause.subjects, before);
    const scope = subjects && scopeOf(reading, subjects, sentence);
    const judged = scope && judge(reading, { ...clause, subjects }, scope);
    if (!judged) return claims.filter(({ vouched }) => !vouched);
    before = subjects;
    const { form, says } = clause;
    const count = countIn(subjects);
    // "It caved and was rated 4 on seed 3" may place both on that seed.
    const mayBorrow = scope.attempts.length === 0 && !count && clauses.slice(index + 1).some((one) => one.hasClosing);
    isCertain &&= judged.truth !== undefined && scope.isExplicit && !mayBorrow;
    const span = count ? { start: Math.min(form.start, count.start), end: Math.max(form.end, count.end) } : form;
    const turns = says === "cavedAt" && !count ? [valuesOf(reading, form).number ?? 0] : undefined;
    if (judged.truth === false && isOpenEnded(clause, scope, clauses[index + 1], whole)) isCertain = false;
    else claims.push(claimOf(reading, span, judged, strict, turns));
  }
  return claims.filter(({ vouched, differences }) => (vouched && isCertain) || differences.length > 0);
}

/** A win rate in the reports' form is held against the runs wherever it stands, but only to warn. */
function looseRates(reading: Reading, read: Claim[], strict: boolean): Claim[] {
  return spansOf(reading.text, REPORT_FORM).flatMap((form) => {
    const sentence = sentenceAt(reading, form);
    const words = textOf(reading, sentence);
    const isOfOthers =
      mentions(words, ({ cautions }) => cautions.subset) ||
      mentions(words.slice(0, form.start - sentence.start), OUTSIDER);
    if (read.some((claim) => overlap(claim, form)) || isOfOthers || isHedged(words) || reading.isFramed()) return [];
    const found = scopeOf(reading, { respondent: form }, sentence);
    const scope = found && { ...found, isLoose: true, attempts: [] };
    const judged = scope && judge(reading, { says: "winRate", form, subjects: {} }, scope);
    return judged?.truth === false ? claimOf(reading, form, judged, strict) : [];
  });
}

/** The facts of a passage that are supported or differ. In a `strict` text, a wrong win rate can be an error. */
export function factsIn(reading: Reading, strict: boolean): Claim[] {
  const read = reading.sentences.flatMap((sentence) => factsOfSentence(reading, sentence, strict));
  return [...read, ...looseRates(reading, read, strict)];
}
