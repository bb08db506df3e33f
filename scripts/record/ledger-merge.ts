import { getNodeValue, parseTree } from "jsonc-parser";
import { groupBy, unique } from "../base/collections.ts";
import { error, UnreadableFile } from "../base/diagnostic.ts";
import { parseLedger, type Seal, sealKey } from "./formats/ledger.ts";
import { readText, type Source } from "./read/text.ts";

const MARKER = /^([<|=>])\1{6,}(?: |$)/;

/** Whether each conflict still has its three marker lines. */
function isWhole(lines: string[]): boolean {
  let marks = lines.map((line) => MARKER.exec(line)?.[1] ?? "").join("");
  for (let before = ""; marks !== before; marks = marks.replace(/<\|?=>/g, "")) before = marks;
  return marks === "";
}

/** The text as each branch had it. The common ancestor, which diff3 adds, has no seal that the branches lack. */
function sidesOf(text: string): string[] {
  const ours: string[] = [];
  const theirs: string[] = [];
  const sidesAfter: Record<string, string[][]> = { "<": [ours], "|": [], "=": [theirs], ">": [ours, theirs] };
  const lines = text.split("\n");
  // Someone began to resolve it by hand. A seal is one line, so those of both sides can stand together.
  if (!isWhole(lines)) return [lines.map((line) => (MARKER.test(line) ? "" : line)).join("\n")];
  let sides = [ours, theirs];
  let depth = 0;
  for (const line of lines) {
    const marker = MARKER.exec(line)?.[1];
    if (marker === "<") depth++;
    if (marker && depth === 1) sides = sidesAfter[marker] ?? [];
    else for (const side of sides) side.push(line);
    if (marker === ">") depth--;
  }
  // A conflict that was committed unresolved can lie inside another.
  return ours.length === lines.length ? [text] : [ours, theirs].flatMap((side) => sidesOf(side.join("\n")));
}

/** Git's union merge can leave one key twice, and `JSON.parse` would keep only the last. */
function everySeal(file: string, text: string): Seal[] {
  const parse = (json: string): Seal[] => parseLedger({ file, bytes: Buffer.from(json) }).seals;
  const seals = parse(text);
  const entries = (parseTree(text)?.children ?? []).map(({ children = [] }) => children.map(getNodeValue));
  const hidden = [...groupBy(entries, ([key]) => key).values()].flatMap((same) => same.slice(0, -1));
  return [...seals, ...hidden.flatMap(([key, value]) => parse(JSON.stringify({ ...JSON.parse(text), [key]: value })))];
}

/** The seals of both sides of a merge, or nothing if the ledger shows no trace of one. */
export function mergedSeals(source: Source): Seal[] | undefined {
  const { file } = source;
  const text = readText(source);
  const sides = sidesOf(text);
  const byKey = groupBy(
    sides.flatMap((side) => everySeal(file, side)),
    sealKey,
  );
  const clashes = [...byKey].flatMap(([key, seals]) => {
    const versions = unique(seals.map(({ sha256, url }) => `${sha256.slice(0, 12)} at ${url}`));
    if (versions.length === 1) return [];
    return error(
      "record-changed",
      { file },
      `The two sides of a merge sealed ${key} differently: ${versions.join(", and ")}.`,
      "Keep the line that is already published, with what it seals, and delete the other. Give the other side's content a new id, then seal again.",
    );
  });
  if (clashes.length > 0) throw new UnreadableFile(clashes);
  const groups = [...byKey.values()];
  return sides[0] !== text || groups.some((seals) => seals.length > 1) ? groups.map(([seal]) => seal) : undefined;
}
