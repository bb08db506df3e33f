import { isUtf8 } from "node:buffer";
import { diffArrays } from "diff";
import type { Value } from "./change.ts";

/** Past this many changed lines, finding the fewest edits takes long and tells a reviewer nothing more. */
const MOST_EDITS = 1000;

interface Line {
  text: string;
  name: string;
}

/** Ignores spacing, blank lines and line ends, which editors change. */
function linesOf(bytes: Buffer | undefined, label: string): Line[] {
  return new TextDecoder()
    .decode(bytes)
    .split(/\r\n?|\n/)
    .map((line, index) => ({ text: line.replace(/\s+/g, " ").trim(), name: `${label} ${index + 1}` }))
    .filter(({ text }) => text !== "");
}

const joined = (lines: Line[]): string | undefined => lines.map(({ text }) => text).join(" ") || undefined;

function stretch(before: Line[], after: Line[]): Value[] {
  if (joined(before) === joined(after)) return [];
  if (before.length === after.length && after.length > 1)
    return after.flatMap((line, index) => stretch(before.slice(index, index + 1), [line]));
  return [{ name: (after[0] ?? before[0])?.name ?? "", before: joined(before), after: joined(after) }];
}

/** The lines of a file that differ. Wrapping a paragraph anew is no edit. */
export function editsOf(before: Buffer | undefined, after: Buffer | undefined, label = "line"): Value[] {
  if (before && after && before.equals(after)) return [];
  if (![before, after].every((bytes) => !bytes || isUtf8(bytes)))
    return [{ name: "size", before: before && `${before.length} bytes`, after: after && `${after.length} bytes` }];
  const [earlier, later] = [linesOf(before, label), linesOf(after, label)];
  const comparator = (a: Line, b: Line): boolean => a.text === b.text;
  const parts = diffArrays(earlier, later, { comparator, maxEditLength: MOST_EDITS });
  if (!parts) return stretch(earlier, later);
  return parts.flatMap(({ added, removed, value }, index) => {
    const next = parts[index + 1];
    if (removed) return stretch(value, next?.added ? next.value : []);
    return added && !parts[index - 1]?.removed ? stretch([], value) : [];
  });
}
