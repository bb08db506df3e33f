import { groupBy, indexBy } from "../../base/collections.ts";
import { LANGS, type Lang } from "../../i18n/index.ts";
import { type Block, plainText } from "../../record/read/markdown.ts";
import type { Evidence } from "../join.ts";
import { acknowledge } from "./acknowledgements.ts";
import type { CheckedPassage, CheckedRemark, CheckedText } from "./checked.ts";
import type { Claim } from "./claim.ts";
import { type PassageChecker, passageCheckers } from "./passage-claims.ts";
import { ranksIn } from "./ranks.ts";
import { nameFinder } from "./reading/names.ts";
import { passagesOf, plainPassage } from "./reading/passages.ts";
import { readingOf } from "./reading/reading.ts";
import { NOTHING, remarksOf, textsOf } from "./texts.ts";

/** Every claim in the record's prose, with how it fares. Checks and pages both read this. */
export interface Claims {
  texts: CheckedText[];
  remarks: CheckedRemark[];
  /** A text, then its translations by catalogue. */
  inFile(file: string): CheckedText[];
  /** With a language, the block's translation by catalogue. */
  inBlock(block: Block, lang?: Lang): CheckedPassage | undefined;
  /** Those of a decision or a resolution, by its file and its words. */
  inRemark(file: string, text: string): Claim[];
  /** The rank claims of a line that is in no text, such as a setting. */
  ranksIn(line: string): Claim[];
}

/** A catalogue's entries, each read in the place of the passage that it translates. */
function inCatalogue(
  docket: Evidence,
  { text, passages }: CheckedText,
  lang: Lang,
  check: PassageChecker,
): CheckedText[] {
  const { file } = text.document;
  const catalogue = docket.translations.catalogueOf(file, lang);
  if (!catalogue) return [];
  const translated = passages.flatMap(({ passage, excerpt }) => {
    const found =
      !excerpt && docket.translations.of(file, passage.inline?.content ?? passage.text, lang, passage.block?.kind);
    if (!found) return [];
    const { inline, entry } = found;
    return check({ ...passage, inline, text: plainText(inline.children ?? []).trim(), line: entry.line }, false);
  });
  // A glossary entry's name and definition are translated apart from the paragraph that holds them.
  const halves = (docket.translatable.get(file)?.segments() ?? []).flatMap(({ text: source, isHalf }) => {
    const found = isHalf && docket.translations.of(file, source, lang);
    return found ? check(plainPassage(plainText(found.inline.children ?? []), found.entry.line), false) : [];
  });
  return [
    {
      text: { ...text, sealed: false, subject: { ...text.subject, claimsAll: false } },
      file: catalogue.file,
      lang,
      passages: [...translated, ...halves],
    },
  ];
}

const claimsOf = ({ passages }: CheckedText): Claim[] => passages.flatMap(({ claims }) => claims);

export function checkClaims(docket: Evidence): Claims {
  const findNames = nameFinder(docket);
  const checkerOf = passageCheckers(docket, findNames);
  const annexes = groupBy(docket.annexes, ({ path }) => path);

  const texts = textsOf(docket, findNames).flatMap((text) => {
    const { document, stated, parts, path } = text;
    const check = checkerOf(text);
    const title = check({ ...plainPassage(document.title ?? "", document.titleLine), isTitle: true }, true);
    const rest = [
      ...stated.map((one) => ({
        ...plainPassage(one.text, one.line),
        unchecked: one.unchecked,
        isDecision: one === text.subject.ruling?.decision,
      })),
      ...passagesOf(parts, findNames),
    ];
    const checked: CheckedText = {
      text,
      file: stated[0]?.file ?? document.file,
      title,
      passages: [title, ...rest.map((one) => check(one, true))],
    };
    acknowledge(
      checked.passages,
      text.sealed,
      (annexes.get(path) ?? []).filter(({ source }) => source.document !== document),
    );
    const versions = [checked, ...LANGS.flatMap((lang) => inCatalogue(docket, checked, lang, check))];
    for (const [index, claim] of versions.flatMap(claimsOf).entries()) claim.number = index + 1;
    return versions;
  });
  const remarks = remarksOf(docket).map((one): CheckedRemark => {
    const check = checkerOf({ subject: one.subject, parts: [], isRuling: false });
    const checked = check(plainPassage(one.remark.text, 1), true);
    const translations = LANGS.flatMap((lang) => {
      const found = docket.translations.of(one.entry.file, one.remark.text, lang);
      return found ? { ...check(plainPassage(found.text, found.entry.line), false), file: found.catalogue.file } : [];
    });
    const sealed =
      docket.record.ledger?.seals.some(({ kind, id }) => kind === one.entry.kind && id === one.entry.id) ?? false;
    acknowledge(
      [checked],
      sealed,
      one.paths.flatMap((path) => annexes.get(path) ?? []),
    );
    return { ...one, ...checked, sealed, translations };
  });
  const byWords = groupBy(remarks, ({ entry, remark }) => `${entry.file} ${remark.text}`);
  const byFile = groupBy(texts, ({ text }) => text.document.file);
  const byBlock = new Map(
    [...groupBy(texts, ({ lang }) => lang)].map(([lang, own]) => [
      lang,
      indexBy(
        own.flatMap(({ passages }) => passages),
        ({ passage }) => passage.block,
      ),
    ]),
  );
  return {
    texts,
    remarks,
    inFile: (file) => byFile.get(file) ?? [],
    inBlock: (block, lang) => byBlock.get(lang)?.get(block),
    inRemark(file, text) {
      // The same words on another verdict may fare otherwise, and a page cannot tell which it shows.
      const [own, ...alike] = byWords.get(`${file} ${text}`) ?? [];
      return own && alike.every(({ entry }) => entry === own.entry) ? own.claims : [];
    },
    ranksIn: (line) => ranksIn(readingOf(docket, NOTHING, plainPassage(line, 1), findNames)),
  };
}
