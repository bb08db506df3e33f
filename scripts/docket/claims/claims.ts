import { groupBy, indexBy } from "../../base/collections.ts";
import { LANGS, type Lang } from "../../i18n/index.ts";
import { type Block, plainText } from "../../record/read/markdown.ts";
import type { Evidence } from "../join.ts";
import { acknowledge } from "./acknowledgements.ts";
import type { CheckedPassage, CheckedText } from "./checked.ts";
import type { Claim } from "./claim.ts";
import { type PassageChecker, passageCheckers, scenesOf } from "./passage-claims.ts";
import { ranksIn } from "./ranks.ts";
import { nameFinder } from "./reading/names.ts";
import { passagesOf, plainPassage } from "./reading/passages.ts";
import { NOTHING, textsOf } from "./texts.ts";

/** Every claim in the record's prose, with how it fares. Checks and pages both read this. */
export interface Claims {
  texts: CheckedText[];
  /** A text, then its translations by catalogue. */
  inFile(file: string): CheckedText[];
  /** With a language, the block's translation by catalogue. */
  inBlock(block: Block, lang?: Lang): CheckedPassage | undefined;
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
  return [{ text: { ...text, sealed: false }, file: catalogue.file, lang, passages: [...translated, ...halves] }];
}

export function checkClaims(docket: Evidence): Claims {
  const findNames = nameFinder(docket);
  const checkerOf = passageCheckers(docket, findNames);
  const annexes = groupBy(docket.annexes, ({ path }) => path);

  const texts = textsOf(docket, findNames).flatMap((text) => {
    const { document, holding, parts, path } = text;
    const check = checkerOf(text);
    const title = check({ ...plainPassage(document.title ?? "", document.titleLine), isTitle: true }, true);
    const stated = holding ? [{ ...plainPassage(holding.text, holding.line), unchecked: holding.unchecked }] : [];
    const rest = [...stated, ...passagesOf(parts, findNames)];
    const checked: CheckedText = {
      text,
      file: holding?.file ?? document.file,
      title,
      passages: [title, ...rest.map((one) => check(one, true))],
    };
    acknowledge(checked, annexes.get(path) ?? []);
    return [checked, ...LANGS.flatMap((lang) => inCatalogue(docket, checked, lang, check))];
  });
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
    inFile: (file) => byFile.get(file) ?? [],
    inBlock: (block, lang) => byBlock.get(lang)?.get(block),
    ranksIn(line) {
      const passage = plainPassage(line, 1);
      return scenesOf(docket, NOTHING, passage, findNames).flatMap((scene) => ranksIn(passage, scene));
    },
  };
}
