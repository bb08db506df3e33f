import { invalid, lineAt } from "../../base/diagnostic.ts";

export interface Source {
  /** Relative to the record, with forward slashes. */
  file: string;
  bytes: Buffer;
}

/** The file's text with LF line ends and no byte-order mark. */
export function readText({ file, bytes }: Source): string {
  const notUtf8 = (why: string): Error =>
    invalid({ file }, `It is not UTF-8 text: ${why}.`, "Save it again with the UTF-8 encoding, or restore it.");
  if (bytes.includes(0)) throw notUtf8("it holds NUL bytes, as UTF-16 and binary files do");
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw notUtf8("it is in another encoding, or truncated inside a character");
  }
  refuseLfsPointer({ file, bytes });
  return bytes.includes(13) ? text.replace(/\r\n?/g, "\n") : text;
}

export function refuseLfsPointer({ file, bytes }: Source): void {
  if (!bytes.toString("latin1", 0, 64).includes("version https://git-lfs")) return;
  throw invalid(
    { file, line: 1 },
    "It is a Git LFS pointer, not the file itself.",
    "Run `git lfs pull`; in a workflow, check out with `lfs: true`.",
  );
}

export function refuseConflictMarkers(
  file: string,
  text: string,
  firstLine = 1,
  fix = "Keep one side of the conflict and delete the marker lines.",
): void {
  const marker = /^(?:<{7}|>{7}) \S/m.exec(text);
  if (!marker) return;
  throw invalid(
    { file, line: firstLine - 1 + lineAt(text, marker.index) },
    "It holds the markers of an unresolved merge conflict.",
    fix,
  );
}
