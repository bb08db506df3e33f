import { lineAt } from "../../base/diagnostic.ts";
import type { Lang } from "../../i18n/index.ts";
import type { Claim, Passage } from "./claim.ts";
import type { Excerpt } from "./quotes/excerpts.ts";
import type { CourtRemark, Text } from "./texts.ts";

export interface CheckedPassage {
  passage: Passage;
  /** In the order of the text. */
  claims: Claim[];
  excerpt?: Excerpt;
}

export interface CheckedText {
  text: Text;
  /** The text's own file, that of the catalogue which translates it, or the index that has its holding. */
  file: string;
  /** Of the catalogue. */
  lang?: Lang;
  title?: CheckedPassage;
  /** Its title and holding, then its blocks. */
  passages: CheckedPassage[];
}

export interface CheckedRemark extends CourtRemark, CheckedPassage {
  sealed: boolean;
  /** What each catalogue makes it say. */
  translations: (CheckedPassage & { file: string })[];
}

export const lineOf = (passage: Passage, claim: Claim): number => passage.line - 1 + lineAt(passage.text, claim.start);
