/** For what a record calls by an English name. */
const OWN_NAMES: Record<string, string> = {};

export const translation = {
  by: (translator: string) => `Translator: ${translator}.`,
  editedBy: (editor: string) => `Last edited by ${editor}.`,
  unsigned: "The translator is not named.",
  passages: "Passages in another language are translated. Where the two differ, the original stands.",
  partial:
    "This is a partial translation: paragraphs that are not translated are marked. Where the two differ, the original stands.",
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
};
