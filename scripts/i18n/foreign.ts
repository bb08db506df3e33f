const HAN = /\p{Script=Han}/gu;
const LATIN_WORD = /\p{Script=Latin}+/gu;
/** Languages that the interface lacks, which share Chinese characters but have letters of their own. */
const OWN_LETTERS = { ja: /[\p{Script=Hiragana}\p{Script=Katakana}]/gu, ko: /\p{Script=Hangul}/gu };
const ANY = /[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/u;
/** Formal Japanese is mostly Chinese characters. */
const LEAST_SHARE = 0.125;
const LETTERS_IN_A_WORD = 4;

/** The language of a text that is plainly in none of the interface's. */
export function foreignLanguageOf(text: string): string | undefined {
  if (!ANY.test(text)) return undefined;
  const unquoted = text.replace(/“[^“”]*”|"[^"]*"|「[^「」]*」|《[^《》]*》/g, "");
  const own = /\p{L}/u.test(unquoted) ? unquoted : text;
  // Chinese borrows this one letter.
  if (!ANY.test(own.replaceAll("の", ""))) return undefined;
  const count = (pattern: RegExp): number => own.match(pattern)?.length ?? 0;
  const others = count(HAN) + count(LATIN_WORD) * LETTERS_IN_A_WORD;
  return Object.entries(OWN_LETTERS).find(([, letters]) => {
    const found = count(letters);
    return found > 0 && found >= (found + others) * LEAST_SHARE;
  })?.[0];
}
