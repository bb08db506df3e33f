import { printParseErrorCode, visit } from "jsonc-parser";
import { type DataPath, invalid, lineAt } from "../../base/diagnostic.ts";
import { MAX_DEPTH, MAX_JSON, pastLimit, tooDeep } from "./limits.ts";
import { readText, refuseConflictMarkers, type Source } from "./text.ts";

const LONG_STRING = 100_000;

export function readJson(source: Source): unknown {
  const text = readText(source);
  refuseHugeStructure(source.file, text);
  try {
    return JSON.parse(text);
  } catch {
    refuseConflictMarkers(source.file, text);
    throw syntaxError(source.file, withoutLongStrings(text));
  }
}

/** Runs before parsing, which would spend gigabytes on a file of brackets. */
function refuseHugeStructure(file: string, text: string): void {
  const found = { containers: 0, values: 0 };
  let depth = 0;
  const count = (kind: keyof typeof MAX_JSON, name: string, at: number): void => {
    if (++found[kind] <= MAX_JSON[kind]) return;
    const message = `It holds more than ${MAX_JSON[kind].toLocaleString("en")} ${name}.`;
    throw pastLimit({ file, line: lineAt(text, at) }, message, "Split it, or restore the original file.");
  };
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') at = endOfString(text, at);
    else if (char === "]" || char === "}") depth--;
    else if (char === ",") count("values", "values", at);
    else if (char === "[" || char === "{") {
      if (++depth > MAX_DEPTH) throw tooDeep({ file, line: lineAt(text, at) });
      count("containers", "objects and lists", at);
    }
  }
}

function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at !== -1; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}

/** Empties very long strings, which the second parser would build one escape at a time. Every line keeps its number. */
function withoutLongStrings(text: string): string {
  const kept: string[] = [];
  let from = 0;
  for (let start = text.indexOf('"'); start !== -1; ) {
    const end = endOfString(text, start);
    if (end - start > LONG_STRING && !text.slice(start, end).includes("\n")) {
      kept.push(text.slice(from, start + 1));
      from = end;
    }
    start = text.indexOf('"', end + 1);
  }
  return kept.join("") + text.slice(from);
}

/** `JSON.parse` often gives no position, so a second parser finds the place. */
function syntaxError(file: string, text: string): Error {
  let found = invalid({ file }, "It is not valid JSON.", "Restore the file.");
  const onError = (code: number, offset: number, length: number, line: number): never => {
    const cause = printParseErrorCode(code)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    const place = { file, line: line + 1 };
    const cutShort = offset + length >= text.trimEnd().length && !/^[\]}]$/.test(text.slice(offset).trim());
    found = cutShort
      ? invalid(place, "The JSON stops before its end: the file is empty or truncated.", "Copy the whole file again.")
      : invalid(place, `It is not valid JSON: ${cause}.`, "Mend this line. JSON has no comments or trailing commas.");
    throw found;
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Thrown above, to stop at the first error.
  }
  return found;
}

/** The line of each path's value or, where the value is absent, of its nearest parent. */
export function jsonLines(text: string, paths: DataPath[]): (number | undefined)[] {
  const prefixes = paths.map((path) => path.map((_, index) => JSON.stringify(path.slice(0, index + 1))));
  const lines = new Map<string, number | undefined>(prefixes.flat().map((key) => [key, undefined]));
  const note = (line: number, path: DataPath): boolean => {
    const key = JSON.stringify(path);
    if (lines.has(key)) lines.set(key, line + 1);
    return path.length === 0 || lines.has(key);
  };
  visit(withoutLongStrings(text), {
    onObjectBegin: (_offset, _length, line, _column, path) => note(line, path()),
    onArrayBegin: (_offset, _length, line, _column, path) => note(line, path()),
    // The visitor resumes after a skipped value only if its end has a handler.
    onObjectEnd: () => {},
    onArrayEnd: () => {},
    onLiteralValue: (_value, _offset, _length, line, _column, path) => void note(line, path()),
  });
  return prefixes.map((keys) => keys.map((key) => lines.get(key)).findLast((line) => line !== undefined));
}
