import type { Language } from "../language.ts";
import { claimWording } from "./claim-wording.ts";
import { numerals } from "./numerals.ts";
import { strings } from "./strings.ts";

export const language: Language = {
  name: "English",
  openGraphLocale: "en_US",
  fileSuffix: "",
  strings,
  numerals,
  writing: {
    sentenceBreak: /(?<=[.!?]["”’)]?)(?<!\b(?:e\.g|i\.e|vs|cf)\.)(?!(?<=\bno\.) \d)\s+/,
    colon: ":",
    space: " ",
    characterWidth: 1,
  },
  claims: claimWording,
  labels: { definition: "one-line definition" },
};
