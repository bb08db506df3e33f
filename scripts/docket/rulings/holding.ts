import type { Lang } from "../../i18n/index.ts";
import { writingOf } from "../../i18n/writing.ts";
import type { Document } from "../../record/formats/document.ts";
import { blocksOf, headingOf, plainText } from "../../record/read/markdown.ts";
import type { Docket } from "../assemble.ts";
import { shownElsewhere } from "../prose/shown-elsewhere.ts";
import { phrase, sentences } from "../prose/words.ts";
import { type Ruling, type StatedHolding, sectionOf } from "./rulings.ts";
import { translatedHolding } from "./stated-holdings.ts";

/** What a ruling holds, as lists, feeds, descriptions and search all give it. */
export interface Holding {
  /** Plain text, a piece for each paragraph that it is taken from. */
  pieces: string[];
  /** The version of the ruling whose claims it repeats. */
  file: string;
}

/** In Latin letters. A summary that stops before the first says too little; it passes the second only to end a sentence. */
const [SHORTEST, LONGEST] = [120, 300];

const widthOf = (text: string): number => text.length * writingOf(text.slice(0, 20)).characterWidth;

/** The first sentences of these paragraphs. One that ends in a colon only leads in to the next. */
function wholeSentences(paragraphs: string[]): string[] {
  const pieces: string[] = [];
  for (const paragraph of paragraphs) {
    let kept = "";
    for (const sentence of sentences(paragraph)) {
      const longer = phrase([kept, sentence]).trim();
      const isEnough = widthOf(pieces.join("") + kept) >= SHORTEST;
      if (kept && isEnough && widthOf(pieces.join("") + longer) > LONGEST) return [...pieces, kept];
      kept = longer;
    }
    pieces.push(kept);
    if (widthOf(pieces.join("")) >= SHORTEST && !/[:：;；]$/.test(kept)) break;
  }
  return pieces;
}

/** How the short ruling opens, or else the first section. */
function opening({ record, translations }: Docket, document: Document, lang: Lang): Holding {
  const { parts, file } = document;
  const omit = shownElsewhere(record, document, true);
  const section = sectionOf(parts, "Short ruling") ?? blocksOf(parts.slice(parts.findIndex(headingOf) + 1));
  const blocks = section.filter((block) => !omit.has(block));
  const fromFirst = blocks.slice(blocks.findIndex(({ kind }) => kind === "paragraph"));
  const end = fromFirst.findIndex(({ kind, quoted }, index) => kind !== "paragraph" || (quoted && index > 0));
  const paragraphs = fromFirst.slice(0, end === -1 ? undefined : end).map(({ inline, text }) => {
    const translation = translations.of(file, inline.content, lang);
    return (translation ? plainText(translation.inline.children ?? []) : text).replaceAll("\n", " ");
  });
  return { pieces: wholeSentences(paragraphs), file };
}

/** A row of the index stops no build. One with an error, or a rank that a feed could not mark, is left unpublished. */
export function barsHolding({ code, severity }: { code: string; severity: string }): boolean {
  return severity === "error" || code === "rank-claim";
}

function isRefused({ claims }: Docket, { source }: Ruling, stated: StatedHolding): boolean {
  return claims
    .inFile(source.file)
    .filter(({ text }) => text.stated.includes(stated) && stated.file !== source.file)
    .flatMap(({ passages }) => passages.flatMap((passage) => passage.claims))
    .some(({ differences }) => differences.some(barsHolding));
}

/** Whether this entry is a holding or a decision of the index that no page shows. */
export function isUnshown(docket: Docket, { kind, id }: { kind: string; id: string }): boolean {
  const ruling = (kind === "holding" || kind === "disposition") && docket.allRulings.find((one) => one.id === id);
  if (!ruling) return false;
  const stated = kind === "holding" ? ruling.holding : ruling.decision;
  return !!stated && isRefused(docket, ruling, stated);
}

/** The stated holding, or else whole sentences. A translated file with no holding of its own gives its own sentences. */
export function holdingOf(docket: Docket, ruling: Ruling, lang: Lang): Holding {
  const { file, document, translations } = ruling.source;
  const version = translations[lang];
  const own = version && translatedHolding(version);
  if (own) return { pieces: [own.text], file: own.file };
  const stated = ruling.holding;
  if (!stated || isRefused(docket, ruling, stated)) return opening(docket, version ?? document, lang);
  const translation = docket.translations.of(file, stated.text, lang);
  if (version && !translation) return opening(docket, version, lang);
  return { pieces: [translation?.text ?? stated.text], file };
}

/** The court's decision, from the translated file if that states it, or else through the catalogue. */
export function decisionOf(docket: Docket, ruling: Ruling, lang: Lang): Holding | undefined {
  const stated = ruling.decision;
  if (!stated || isRefused(docket, ruling, stated)) return undefined;
  const { file, translations } = ruling.source;
  const version = translations[lang];
  const own = version?.frontMatter.verdict;
  if (version && typeof own === "string" && own.trim()) return { pieces: [own.trim()], file: version.file };
  return { pieces: [docket.translations.of(file, stated.text, lang)?.text ?? stated.text], file };
}
