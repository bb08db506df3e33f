import { LANGS, LANGUAGES, type Lang, MAIN_LANG, OTHER_LANGS, otherLanguageIn } from "../../i18n/index.ts";

export type Bilingual = Partial<Record<Lang, string>>;

export function firstOf(texts: Bilingual): string | undefined {
  return LANGS.map((lang) => texts[lang]).find((text) => text !== undefined);
}

/** A language's own name as a label, bold or not. */
const MARKERS = OTHER_LANGS.map((lang) => ({
  lang,
  pattern: new RegExp(String.raw`^(?:\*\*)?${LANGUAGES[lang].name}(?:[:：](?:\*\*)?|\*\*[:：])\s*`),
}));

/** A name in the main language and then another, which starts at the first word detected as such. */
export function splitName(name: string): Bilingual {
  const parts = name.trim().split(/\s+/);
  const first = parts.findIndex(otherLanguageIn);
  const other = otherLanguageIn(parts[first] ?? "");
  if (!other) return { [MAIN_LANG]: parts.join(" ") };
  const slash = parts.lastIndexOf("/", first);
  // After a lone slash, the second name may open with Latin letters. Several slashes part the names of one term.
  const start = slash > 0 && parts.indexOf("/") === parts.lastIndexOf("/") ? slash + 1 : first;
  return {
    [MAIN_LANG]: parts.slice(0, start).join(" ").replace(/ \/$/, "") || undefined,
    [other]: parts.slice(start).join(" "),
  };
}

/** The first line in another language: one that is labelled, else one that opens a sentence in it, else the last. */
function secondHalf(lines: string[]): { lang: Lang; start: number } | undefined {
  const labelled = (line: string): Lang | undefined => MARKERS.find(({ pattern }) => pattern.test(line))?.lang;
  const opening = (line: string, index: number): Lang | undefined =>
    /[.!?]\W*$/.test(lines[index - 1]?.slice(-40) ?? "") ? otherLanguageIn(/\p{L}/u.exec(line)?.[0] ?? "") : undefined;
  const closing = (line: string, index: number): Lang | undefined =>
    index > 0 && index === lines.length - 1 ? otherLanguageIn(line) : undefined;
  for (const detect of [labelled, opening, closing]) {
    for (const [start, line] of lines.entries()) {
      const lang = detect(line, start);
      if (lang) return { lang, start };
    }
  }
  return undefined;
}

/** The main language comes first, then another. Position decides, since either may quote the other. */
export function splitDefinition(lines: string[]): Bilingual {
  const second = secondHalf(lines);
  const main = { [MAIN_LANG]: lines.slice(0, second?.start).join("\n") || undefined };
  if (!second) return main;
  const marker = MARKERS.find(({ lang }) => lang === second.lang)?.pattern ?? "";
  return { ...main, [second.lang]: lines.slice(second.start).join("\n").replace(marker, "") || undefined };
}
