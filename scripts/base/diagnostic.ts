export const CODES = [
  "invalid-file",
  "unread-file",
  "input-limit",
  "secret",
  "run-id",
  "duplicate-run",
  "repeated-seed",
  "unknown-corpus",
  "unused-corpus",
  "unknown-case",
  "unknown-code",
  "anchor-mismatch",
  "verdict-inconsistent",
  "not-independent",
  "gates",
  "naming-gate",
  "report-drift",
  "ruling-incomplete",
  "unknown-citation",
  "figure-drift",
  "fact-drift",
  "quote-altered",
  "quote-missing",
  "claim-unchecked",
  "annex-idle",
  "rank-claim",
  "excerpt-missing",
  "excerpt-cut",
  "excerpt-turn",
  "translation-drift",
  "registry",
  "appeal",
  "claim-ladder",
  "broken-link",
  "url-collision",
  "banner",
  "transcript-changed",
  "record-changed",
  "unsealed",
  "site-size",
] as const;

export type Code = (typeof CODES)[number];
/** An error always fails a check, a warning fails it under `--strict`, and a notice never does. */
export type Severity = "error" | "warning" | "notice";
export type DataPath = readonly (string | number)[];

/** Where something stands: a line of text, or a path into JSON or YAML. `file` is relative to the record. */
export interface Place {
  file: string;
  line?: number;
  at?: DataPath;
}

/** A problem as a parser or a check states it, before it is located and redacted for output. */
export interface Finding extends Place {
  code: Code;
  severity: Severity;
  message: string;
  fix: string;
}

export function error(code: Code, place: Place, message: string, fix: string): Finding {
  return { code, severity: "error", file: place.file, line: place.line, at: place.at, message, fix };
}

export function warning(code: Code, place: Place, message: string, fix: string): Finding {
  return { ...error(code, place, message, fix), severity: "warning" };
}

export function notice(code: Code, place: Place, message: string, fix: string): Finding {
  return { ...error(code, place, message, fix), severity: "notice" };
}

/** Thrown by a parser to give up on one file. The loader records it and reads on. */
export class UnreadableFile extends Error {
  readonly findings: Finding[];

  constructor(findings: Finding[]) {
    super(findings[0]?.message);
    this.findings = findings;
  }
}

export function invalid(place: Place, message: string, fix: string): UnreadableFile {
  return new UnreadableFile([error("invalid-file", place, message, fix)]);
}

export function formatPath(path: DataPath): string {
  return path
    .map((key, index) => {
      if (typeof key === "number") return `[${key}]`;
      if (!/^[\w-]+$/.test(key)) return `[${JSON.stringify(key)}]`;
      return index === 0 ? key : `.${key}`;
    })
    .join("");
}

/** Gives the lines of offsets that are asked for in rising order, in one pass over the text. */
export function lineCounter(text: string): (offset: number) => number {
  let [line, next] = [1, text.indexOf("\n")];
  return (offset) => {
    for (; next !== -1 && next < offset; next = text.indexOf("\n", next + 1)) line++;
    return line;
  };
}

export function lineAt(text: string, offset: number): number {
  return lineCounter(text)(offset);
}
