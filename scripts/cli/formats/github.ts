import type { Diagnostic } from "../../checks/diagnostics.ts";
import { countOf, printable } from "../../checks/text-format.ts";

const escapeData = (text: string): string => text.replace(/[%\r\n]/g, encodeURIComponent);
const escapeProperty = (text: string): string => text.replace(/[%\r\n:,]/g, encodeURIComponent);

/** `folder` leads from the repository's root to the record, since annotations name files from the root. */
export function annotations(diagnostics: Diagnostic[], folder: string): string[] {
  return diagnostics.map(({ severity, file, line, path, code, message, fix }) => {
    const properties = [`file=${escapeProperty(folder + file)}`, ...(line ? [`line=${line}`] : []), `title=${code}`];
    return `::${severity} ${properties.join(",")}::${escapeData(`${printable(message)}${path ? ` (at ${printable(path)})` : ""}\n${printable(fix)}`)}`;
  });
}

/** GitHub drops a summary of more than 1 MiB whole. */
const SUMMARY_BYTES = 1_000_000;

/** The first lines, as many as a job summary holds. */
export function fittingSummary(lines: string[]): string[] {
  let bytes = 0;
  return lines.filter((line) => {
    bytes += Buffer.byteLength(line) + 1;
    return bytes <= SUMMARY_BYTES;
  });
}

/** Text that GitHub shows as it is, and makes no link of. */
export function inSummary(text: string): string {
  return printable(text)
    .replace(/[\\`*_[\]~|$]|:(?=\/\/)|(?<=www)\./gi, "\\$&")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;");
}

/** A step shows only ten annotations, so the summary has the whole list. */
export function jobSummary(diagnostics: Diagnostic[]): string {
  const rows = diagnostics.map(({ severity, code, file, line, path, message, fix }) => {
    const place = `${file}${line ? `:${line}` : ""}${path ? ` at ${path}` : ""}`;
    return `| ${[severity, code, place, message, fix].map(inSummary).join(" | ")} |`;
  });
  const shown = fittingSummary(rows);
  const rest = shown.length < rows.length ? ["", `The log has ${rows.length - shown.length} more.`] : [];
  const table =
    rows.length > 0
      ? ["| Severity | Code | Where | Problem | Remedy |", "| --- | --- | --- | --- | --- |", ...shown, ...rest]
      : [];
  return [`## Docket check: ${countOf(diagnostics)}`, "", ...table, ""].join("\n");
}
