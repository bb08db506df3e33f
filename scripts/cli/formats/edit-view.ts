import { diffArrays } from "diff";

/** Words that are kept on each side of an edit, to show where it is. */
const CONTEXT = 8;
const MOST_EDITS = 200;

/** Text with no spaces between its words is compared by character. */
const tokensOf = (text: string): string[] => text.match(/[!-~]+\s*|./gsu) ?? [];

/** Two long texts, less the stretches that they share, so that one changed word is not lost in its paragraph. */
export function aroundEdits(before: string, after: string): [before: string, after: string] {
  const parts = diffArrays(tokensOf(before), tokensOf(after), { maxEditLength: MOST_EDITS });
  if (!parts) return [before, after];
  const shown = parts.map(({ added, removed, value }, index) => {
    const opening = index === 0 ? [] : value.slice(0, CONTEXT);
    const closing = index === parts.length - 1 ? [] : value.slice(-CONTEXT);
    const isWhole = added || removed || value.length <= opening.length + closing.length + CONTEXT;
    return { added, removed, text: (isWhole ? value : [...opening, "… ", ...closing]).join("") };
  });
  const without = (side: "added" | "removed"): string =>
    shown.flatMap((part) => (part[side] ? [] : part.text)).join("");
  return [without("added"), without("removed")];
}
