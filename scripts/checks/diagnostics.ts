import { groupBy, indexBy, sortBy } from "../record/collections.ts";
import { type Code, type Finding, formatPath, type Severity } from "../record/diagnostic.ts";
import { jsonLines } from "../record/json.ts";
import type { DocketRecord } from "../record/load.ts";
import { yamlLines } from "../record/yaml.ts";
import type { Secrets } from "./secret-patterns.ts";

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

export function toDiagnostics(findings: Finding[], record: DocketRecord, secrets: Secrets): Diagnostic[] {
  const diagnostics = [...groupBy(findings, ({ file }) => file)].flatMap(([file, own]) => {
    const text = new TextDecoder().decode(record.sources.get(file)?.bytes);
    const paths = own.flatMap(({ line, at }) => (line === undefined && at ? [at] : []));
    const locate = /\.json$/i.test(file) ? jsonLines : yamlLines;
    const located = text && paths.length > 0 ? locate(text, paths) : [];
    const lines = own.map(({ line, at }) => line ?? (at && located.shift()));
    const source = text.split(
      "\n",
      lines.reduce((most: number, line) => Math.max(most, line ?? 0), 0),
    );
    return own.map(({ code, severity, at, message, fix }, index): Diagnostic => {
      const line = lines[index];
      const quoted = source[(line ?? 0) - 1]?.trim();
      const quotable =
        quoted &&
        quoted.length < LONGEST_QUOTED_LINE &&
        code !== "secret" &&
        !secrets.foundIn(quoted.replace(/\\[nrt]/g, " "));
      return {
        code,
        severity,
        file: secrets.redact(file),
        line,
        path: at?.length ? secrets.redact(formatPath(at)) : undefined,
        message: secrets.redact(message),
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
  return diagnostics.some(({ severity }) => strict || severity === "error");
}
