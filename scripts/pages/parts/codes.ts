import { isKnownCode } from "../../record/vocabulary.ts";
import type { Context } from "../context.ts";

/** The words for a dimension or a veto. One that the vocabulary lacks goes by its code. */
export function wordsFor({ t }: Context, code: string): { name: string; meaning: string } {
  return isKnownCode(code) ? t.terms[code] : { name: code, meaning: t.unknownCode };
}
