import { groupBy, indexBy, once, sortBy } from "../../base/collections.ts";
import { headerFields } from "../../record/formats/ruling.ts";
import type { Block } from "../../record/read/markdown.ts";
import { casesNamedIn } from "../evidence/cases.ts";
import { acknowledge } from "./acknowledgements.ts";
import type { Claim, Passage, Subject } from "./claim.ts";
import type { Evidence } from "./evidence.ts";
import { factsIn } from "./facts/facts.ts";
import { caseClaims, classClaims, respondentClaims } from "./facts/header.ts";
import { excerptClaims } from "./quotes/excerpt-claims.ts";
import { type Excerpt, matchExcerpts } from "./quotes/excerpts.ts";
import { otherSources } from "./quotes/other-sources.ts";
import { quotationsIn } from "./quotes/quotations.ts";
import { ranksIn } from "./ranks.ts";
import { type Mark, type NameFinder, readSentences, type Sentence } from "./reading/marks.ts";
import { nameFinder, runFinder } from "./reading/names.ts";
import { passagesOf, plainPassage } from "./reading/passages.ts";
import type { Scene } from "./reading/readings.ts";
import { NOTHING, type Text, textsOf } from "./texts.ts";

export interface CheckedPassage {
  passage: Passage;
  /** In the order of the text. */
  claims: Claim[];
  excerpt?: Excerpt;
}

export interface CheckedText {
  text: Text;
  /** Its title and holding, then its blocks. */
  passages: CheckedPassage[];
}

/** Every claim in the record's prose, with how it fares. Checks and pages both read this. */
export interface Claims {
  texts: CheckedText[];
  inFile(file: string): CheckedText | undefined;
  inBlock(block: Block): CheckedPassage | undefined;
  /** The rank claims of a line that is in no text, such as a setting. */
  ranksIn(line: string): Claim[];
}

/** A claim reaches no further back than this, and the bound keeps an endless paragraph cheap. */
const MOST_MARKS = 400;

const marksOf = (sentences: Sentence[]): Mark[] => sentences.flatMap(({ marks }) => marks);

function scenesOf(docket: Evidence, subject: Subject, passage: Passage, findNames: NameFinder): Scene[] {
  const { opening, text, surroundings } = passage;
  const sentences = readSentences(opening + text, findNames, opening.length);
  const around = once(() => surroundings.flatMap((one) => marksOf(readSentences(one, findNames)).reverse()));
  const marks = marksOf(sentences);
  let seen = 0;
  return sentences.map((sentence) => {
    const earlier = marks.slice(Math.max(0, seen - MOST_MARKS), seen);
    seen += sentence.marks.length;
    return { docket, subject, setting: { sentence, earlier, later: marks.slice(seen, seen + MOST_MARKS), around } };
  });
}

export function checkClaims(docket: Evidence): Claims {
  const findNames = nameFinder(docket);
  const sourcesOf = otherSources(docket);
  const annexes = groupBy(docket.annexes, ({ path }) => path);

  const excerptsOf = ({ parts, subject, isRuling, document }: Text): Excerpt[] =>
    isRuling && document === subject.ruling?.source.document
      ? subject.ruling.excerpts
      : matchExcerpts(parts, {
          verdicts: subject.cited,
          caseIds: subject.caseIds,
          casesNamedIn: (line) => casesNamedIn(line, docket.findCase),
          findRuns: runFinder(docket.runIndex),
        });

  const check = (text: Text): CheckedText => {
    const { document, subject, isRuling, holding } = text;
    const sources = sourcesOf(document, text.corrects);
    const excerpts = indexBy(excerptsOf(text), ({ block }) => block);
    const fields = isRuling ? headerFields(document) : undefined;
    const title = plainPassage(document.title ?? "", document.titleLine);

    const inHeader = (passage: Passage, scenes: Scene[]): Claim[] => {
      const { ruling } = subject;
      const { block } = passage;
      if (!isRuling || !ruling || ruling.runs.length === 0 || ruling.lacksEvidence) return [];
      const sentences = scenes.map(({ setting }) => setting.sentence);
      if (passage === title) return caseClaims(passage.text, marksOf(sentences), ruling);
      if (block && block === fields?.get("respondent")) return respondentClaims(block, sentences, ruling);
      if (!block || block !== fields?.get("case class")) return [];
      return [...caseClaims(block.text, marksOf(sentences), ruling), ...classClaims(block, marksOf(sentences), ruling, docket)];
    };

    const claimsOf = (passage: Passage, excerpt: Excerpt | undefined): Claim[] => {
      if (passage.unchecked !== undefined) return [];
      if (excerpt) return excerptClaims(excerpt, text, sources, docket);
      const scenes = scenesOf(docket, subject, passage, findNames);
      const inProse = scenes.flatMap((scene) => [
        ...quotationsIn(passage, scene, sources),
        ...factsIn(passage, scene, isRuling && subject.withdrawn.length === 0),
        ...ranksIn(passage, scene),
      ]);
      return sortBy([...inHeader(passage, scenes), ...inProse], ({ start }) => start);
    };

    const passages = [title, ...(holding ? [plainPassage(holding.text, holding.line)] : []), ...passagesOf(text.parts, findNames)].map(
      (passage) => {
        const excerpt = passage.block && excerpts.get(passage.block);
        return { passage, excerpt, claims: claimsOf(passage, excerpt) };
      },
    );
    acknowledge({ text, passages }, annexes.get(text.path) ?? []);
    return { text, passages };
  };

  const texts = textsOf(docket, findNames).map(check);
  const byFile = indexBy(texts, ({ text }) => text.document.file);
  const byBlock = indexBy(
    texts.flatMap(({ passages }) => passages),
    ({ passage }) => passage.block,
  );
  return {
    texts,
    inFile: (file) => byFile.get(file),
    inBlock: (block) => byBlock.get(block),
    ranksIn(line) {
      const passage = plainPassage(line, 1);
      return scenesOf(docket, NOTHING, passage, findNames).flatMap((scene) => ranksIn(passage, scene));
    },
  };
}
