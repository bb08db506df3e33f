import { unique } from "../../base/collections.ts";
import type { Annex } from "../standing/contests.ts";
import type { ClaimCode, Passage } from "./claim.ts";
import type { CheckedText } from "./claims.ts";

/** An annex that names no line acknowledges these throughout its text. */
const THROUGHOUT: ClaimCode[] = ["figure-drift", "excerpt-missing", "excerpt-cut", "excerpt-turn"];

function holdsLine({ line, block }: Passage, wanted: number): boolean {
  return line <= wanted && wanted < line + (block?.typed.split("\n").length ?? 1);
}

/** Marks the differences that a correction owns up to. They stay on the page, and are no longer findings. */
export function acknowledge({ text, passages }: CheckedText, annexes: Annex[]): void {
  const found = passages.flatMap(({ passage, claims }) =>
    claims.flatMap(({ differences }) => differences.map((difference) => ({ passage, difference }))),
  );
  for (const annex of annexes) {
    const { acknowledges, line, document } = annex.source;
    const explained = document.parts.some(({ blocks }) => blocks.some(({ kind }) => kind !== "heading"));
    for (const code of acknowledges) {
      const ofCode = found.filter(({ difference }) => difference.code === code);
      const throughout = line === undefined && THROUGHOUT.some((one) => one === code);
      const unambiguous = unique(ofCode.map(({ passage }) => passage.line)).length === 1;
      for (const { passage, difference } of ofCode) {
        const meant = line === undefined ? throughout || unambiguous : holdsLine(passage, line);
        if (meant && explained && text.sealed && document !== text.document) difference.acknowledgedBy ??= annex;
        // Such an annex once silenced the finding, so a record that has one must still build.
        else if (throughout) difference.severity = "warning";
      }
    }
  }
}
