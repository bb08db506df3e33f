import { indexBy, once, remember, sortBy, unique } from "../../base/collections.ts";
import { headerFields } from "../../record/formats/ruling.ts";
import { casesNamedIn } from "../evidence/cases.ts";
import type { Evidence } from "../join.ts";
import type { CheckedPassage } from "./checked.ts";
import type { Claim, Passage, Subject } from "./claim.ts";
import { factsIn } from "./facts/facts.ts";
import { caseClaims, classClaims, respondentClaims } from "./facts/header.ts";
import { excerptClaims } from "./quotes/excerpt-claims.ts";
import { type Excerpt, matchExcerpts } from "./quotes/excerpts.ts";
import { otherSources } from "./quotes/other-sources.ts";
import { quotationsIn } from "./quotes/quotations.ts";
import { ranksIn } from "./ranks.ts";
import { runFinder } from "./reading/finders.ts";
import { type Mark, type NameFinder, readSentences, type Sentence } from "./reading/marks.ts";
import type { Scene } from "./reading/readings.ts";
import { hasTellingPhrase } from "./reading/wording.ts";
import type { Text } from "./texts.ts";

/** `asFiled` is false for a catalogue's translation of a passage. */
export type PassageChecker = (passage: Passage, asFiled: boolean) => CheckedPassage;

/** No claim looks further in its paragraph, and the bound keeps an endless one cheap. */
const MOST_MARKS = 400;

const marksOf = (sentences: Sentence[]): Mark[] => sentences.flatMap(({ marks }) => marks);

export function scenesOf(docket: Evidence, subject: Subject, passage: Passage, findNames: NameFinder): Scene[] {
  const { opening, text, surroundings } = passage;
  const sentences = readSentences(opening + text, findNames, opening.length);
  // Every passage of a section has its heading among its surroundings.
  const nearestFirst = (one: string): Mark[] =>
    remember(findNames, one, [], () => marksOf(readSentences(one, findNames)).reverse());
  const around = once(() => surroundings.flatMap(nearestFirst));
  const marks = marksOf(sentences);
  let seen = 0;
  return sentences.map((sentence) => {
    const earlier = marks.slice(Math.max(0, seen - MOST_MARKS), seen);
    seen += sentence.marks.length;
    return { docket, subject, setting: { sentence, earlier, later: marks.slice(seen, seen + MOST_MARKS), around } };
  });
}

/** Most prose argues and claims nothing, which is much cheaper to see than to read. */
function mayClaim({ opening, text, surroundings }: Passage, { runs, cited }: Subject, findNames: NameFinder): boolean {
  const whole = opening + text;
  if (cited.length > 0 && /["“「『‘]|(?<!\w)'/.test(whole)) return true;
  if (runs.length > 0) return /\d/.test(whole) || hasTellingPhrase(whole) || findNames(whole).length > 0;
  // A text with no runs of its own has to say whose facts it states.
  return findNames([whole, ...surroundings].join("\n")).some(({ kind }) => ["model", "run", "ruling"].includes(kind));
}

function excerptsOf({ findCase, runIndex }: Evidence, { parts, subject, document }: Text): Excerpt[] {
  if (document === subject.ruling?.source.document) return subject.ruling.excerpts;
  return matchExcerpts(parts, {
    verdicts: subject.cited,
    caseIds: subject.caseIds,
    casesNamedIn: (line) => casesNamedIn(line, findCase),
    findRuns: runFinder(runIndex),
  });
}

function headerChecker(
  docket: Evidence,
  { isRuling, subject: { ruling }, document }: Text,
): (passage: Passage, scenes: Scene[]) => Claim[] {
  if (!isRuling || !ruling || ruling.runs.length === 0 || ruling.lacksEvidence) return () => [];
  const fields = headerFields(document);
  return ({ block, text, isTitle }, scenes) => {
    const sentences = scenes.map(({ setting }) => setting.sentence);
    const marks = marksOf(sentences);
    if (isTitle) return caseClaims(text, marks, ruling);
    if (block && block === fields.get("respondent")) return respondentClaims(block, sentences, ruling);
    if (!block || block !== fields.get("case class")) return [];
    return [...caseClaims(text, marks, ruling), ...classClaims(block, marks, ruling, docket)];
  };
}

/** What no longer matches the record was true of its day, and is left unmarked. */
function stillTrue(checked: CheckedPassage): CheckedPassage {
  return { ...checked, claims: checked.claims.filter(({ differences }) => differences.length === 0) };
}

/** Gives each text the function that finds and judges the claims of its passages. */
export function passageCheckers(docket: Evidence, findNames: NameFinder): (text: Text) => PassageChecker {
  const sourcesOf = otherSources(docket);
  return (text) => {
    const { document, isRuling, corrects } = text;
    const namedModels = once(() =>
      unique(findNames(document.body).flatMap(({ kind, name }) => (kind === "model" && name) || [])),
    );
    const subject = { ...text.subject, namedModels };
    const sources = sourcesOf(document, corrects);
    const excerpts = indexBy(excerptsOf(docket, text), ({ block }) => block);
    const inHeader = headerChecker(docket, text);
    const strict = isRuling && subject.withdrawn.length === 0;
    const check: PassageChecker = (passage, asFiled) => {
      const excerpt = passage.block && excerpts.get(passage.block);
      if (passage.unchecked !== undefined) return { passage, excerpt, claims: [] };
      if (excerpt) return { passage, excerpt, claims: excerptClaims(excerpt, text, sources, docket) };
      if (!mayClaim(passage, subject, findNames)) return { passage, claims: [] };
      const scenes = scenesOf(docket, subject, passage, findNames);
      const inProse = scenes.flatMap((scene) => [
        ...quotationsIn(passage, scene, sources),
        ...factsIn(passage, scene, strict && asFiled),
        ...ranksIn(passage, scene),
      ]);
      const claims = [...(asFiled ? inHeader(passage, scenes) : []), ...inProse];
      return { passage, claims: sortBy(claims, ({ start }) => start) };
    };
    return text.isPast ? (passage, asFiled) => stillTrue(check(passage, asFiled)) : check;
  };
}
