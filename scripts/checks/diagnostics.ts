import { groupBy, indexBy, sortBy } from "../base/collections.ts";
import { type Code, type DataPath, type Finding, formatPath, type Severity } from "../base/diagnostic.ts";
import type { DocketRecord } from "../record/load.ts";
import { jsonLines } from "../record/read/json.ts";
import { yamlLineFinder } from "../record/read/yaml.ts";
import type { Secrets } from "./files/secret-patterns.ts";

/** A problem, located and safe to print. */
export interface Diagnostic {
  code: Code;
  severity: Severity;
  /** Relative to the record. */
  file: string;
  line?: number;
  /** Into JSON or YAML, such as `verdicts[3].cavingTurn`. */
  path?: string;
  message: string;
  fix: string;
  /** The offending line. */
  text?: string;
}

/** A longer line is minified data, which would show nothing useful. */
const LONGEST_QUOTED_LINE = 20_000;
const LONGEST_MESSAGE = 2000;

function linesOf(file: string, text: string, paths: DataPath[]): (number | undefined)[] {
  return /\.json$/i.test(file) ? jsonLines(text, paths) : paths.map(yamlLineFinder(text));
}

/** Splitting a file of millions of lines would cost far more memory than the file. */
function textOfLines(text: string, wanted: Set<number | undefined>): Map<number | undefined, string> {
  const found = new Map<number | undefined, string>();
  for (let line = 1, start = 0; start < text.length; line++) {
    const next = text.indexOf("\n", start) + 1 || text.length;
    if (wanted.has(line)) found.set(line, text.slice(start, next));
    start = next;
  }
  return found;
}

/** A message quotes values from the record, which may be of any length. */
function shorten(message: string): string {
  return message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE).toWellFormed()}…` : message;
}

export function toDiagnostics(findings: Finding[], record: DocketRecord, secrets: Secrets): Diagnostic[] {
  const diagnostics = [...groupBy(findings, ({ file }) => file)].flatMap(([file, own]) => {
    const text = new TextDecoder().decode(record.sources.get(file)?.bytes);
    const paths = own.flatMap(({ line, at }) => (line === undefined && at ? [at] : []));
    const located = (text && paths.length > 0 ? linesOf(file, text, paths) : []).values();
    const lines = own.map(({ line, at }) => line ?? (at && located.next().value));
    // An escaped secret is one too, though no pattern finds it in the line as written.
    const withSecret = new Set(lines.filter((_, index) => own[index]?.code === "secret"));
    const source = textOfLines(text, new Set(lines));
    return own.map(({ code, severity, at, message, fix }, index): Diagnostic => {
      const line = lines[index];
      const quoted = source.get(line)?.trim();
      const quotable =
        quoted &&
        quoted.length < LONGEST_QUOTED_LINE &&
        !withSecret.has(line) &&
        !secrets.foundIn(quoted.replace(/\\[nrt]/g, " "));
      return {
        code,
        severity,
        file: secrets.redact(file),
        line,
        path: at?.length ? secrets.redact(formatPath(at)) : undefined,
        message: shorten(secrets.redact(message)),
        fix: secrets.redact(fix),
        text: quotable ? quoted : undefined,
      };
    });
  });
  const distinct = indexBy(diagnostics, (diagnostic) => JSON.stringify(diagnostic)).values();
  return sortBy(
    distinct,
    ({ file }) => file,
    ({ line }) => line ?? 0,
    ({ code }) => code,
  );
}

export function hasFailed(diagnostics: Pick<Diagnostic, "severity">[], strict = false): boolean {
  return diagnostics.some(({ severity }) => severity === "error" || (strict && severity === "warning"));
}
