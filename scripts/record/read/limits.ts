import { error, lineAt, type Place, UnreadableFile } from "../../base/diagnostic.ts";

const KB = 1024;
const MB = 1024 * KB;

export const MAX_FILE_BYTES = 64 * MB;
export const MAX_MESSAGE_BYTES = MB;
export const MAX_DEPTH = 64;

/** A fault in each of this many values can still be reported quickly, and in little memory. */
export const MAX_JSON = { containers: 50_000, values: 250_000 };

/** Twice what the longest YAML holds with a `key: value` on each line. */
export const MAX_YAML_TOKENS = 30_000;

/** These parsers take a hundred times a text's size in memory, so their limits are far below a file's. */
const MAX_TEXT = {
  YAML: { bytes: 256 * KB, lines: 5_000, fix: "Move long text into a Markdown file, or restore the original." },
  Markdown: { bytes: MB, lines: 20_000, fix: "Split it into several files, and keep images as files of their own." },
};

export function refuseLongText(format: keyof typeof MAX_TEXT, file: string, text: string): void {
  const { bytes, lines, fix } = MAX_TEXT[format];
  if (Buffer.byteLength(text) <= bytes && lineAt(text, text.length - 1) <= lines) return;
  const limit = `${(bytes / KB).toLocaleString("en")} KB or ${lines.toLocaleString("en")} lines`;
  throw pastLimit({ file }, `Its ${format} is longer than ${limit}.`, fix);
}

export function pastLimit(place: Place, message: string, fix: string): UnreadableFile {
  return new UnreadableFile([error("input-limit", place, message, fix)]);
}

export function tooDeep(place: Place): UnreadableFile {
  return pastLimit(place, `It nests more than ${MAX_DEPTH} levels deep.`, "Flatten it, or restore the original file.");
}
