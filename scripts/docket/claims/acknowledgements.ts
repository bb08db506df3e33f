import { unique } from "../../base/collections.ts";
import { blocksOf } from "../../record/read/markdown.ts";
import type { Annex } from "../standing/contests.ts";
import type { CheckedPassage } from "./checked.ts";
import type { ClaimCode, Passage } from "./claim.ts";

/** An annex that names no line acknowledges these throughout its text. */
const THROUGHOUT: ClaimCode[] = ["figure-drift", "excerpt-missing", "excerpt-cut", "excerpt-turn"];

export function holdsLine({ line, block }: Passage, wanted: number): boolean {
  return line <= wanted && wanted < line + (block?.typed.split("\n").length ?? 1);
}

export function hasBody({ source }: Annex): boolean {
  return blocksOf(source.document.parts).some(({ kind }) => kind !== "heading");
}

/** Marks the differences that a correction owns up to. They stay on the page, and are no longer findings. */
export function acknowledge(passages: CheckedPassage[], sealed: boolean, annexes: Annex[]): void {
  const found = passages.flatMap(({ passage, claims }) =>
    claims.flatMap(({ differences }) => differences.map((difference) => ({ passage, difference }))),
  );
  for (const annex of annexes) {
    const { acknowledges, lines } = annex.source;
    const explained = hasBody(annex);
    for (const code of acknowledges) {
      const meant = found.filter(
        ({ passage, difference }) =>
          difference.code === code && (lines.length === 0 || lines.some((line) => holdsLine(passage, line))),
      );
      const throughout = lines.length === 0 && THROUGHOUT.some((one) => one === code);
      const ambiguous =
        !throughout && lines.length === 0 && unique(meant.map(({ passage }) => passage.line)).length > 1;
      const because = (!sealed && "unsealed") || (!explained && "no-body") || (ambiguous && "no-line");
      for (const { difference } of meant) {
        difference.meantBy = [...(difference.meantBy ?? []), annex];
        if (because) difference.unsettledBy = { annex, because };
        else difference.acknowledgedBy ??= annex;
        // Earlier releases let such an annex silence anything, and a record that relies on that must still build.
        if (throughout) difference.severity = "warning";
      }
    }
  }
}
