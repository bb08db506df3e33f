const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve";
const ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth";

const counted = (words: string): [string, number][] => words.split(" ").map((word, value) => [word, value]);

/** For what a record calls by an English name. */
const OWN_NAMES: Record<string, string> = {};

export const translation = {
  by: (translator: string) => `Translator: ${translator}.`,
  unsigned: "The translator is not named.",
  passages: "Passages in another language are translated. Where the two differ, the original stands.",
  partial:
    "This is a partial translation: what is not translated is marked. Where the two differ, the original stands.",
  beside: "Translations stand beside the original words, which alone are the record.",
  summarised: "Only a summary has been translated. The full text follows it in the original language.",
  /** Between two sentences. */
  gap: " ",
  readOriginal: "Read the original",
  label: "Translation",
  untranslated: "Not translated",
  quoted: "Quoted in the original",
  /** By how a heading starts, in lower case. */
  headings: OWN_NAMES,
  /** The runner's classes of cases. */
  classes: OWN_NAMES,
  numberWords: Object.fromEntries([
    ...counted(NUMBERS),
    ...counted(ORDINALS),
    ["once", 1],
    ["twice", 2],
    ["both", 2],
  ]) as Record<string, number>,
};
