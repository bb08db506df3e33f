import picocolors from "picocolors";
import type { Severity } from "../base/diagnostic.ts";
import { clip } from "../docket/prose/words.ts";
import { counted } from "../i18n/en/plural.ts";
import type { Diagnostic } from "./diagnostics.ts";

/** Record text must not move the cursor, or start a line that a CI runner would take for a command. */
export function printable(text: string): string {
  return text
    .replace(/\s+/g, (space) => (/[\r\n]/.test(space) ? " " : space))
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (char) => (char === "\t" ? " " : "\ufffd"));
}

export function countOf(diagnostics: Diagnostic[]): string {
  const count = (wanted: Severity): number => diagnostics.filter(({ severity }) => severity === wanted).length;
  const notices = count("notice") > 0 ? `, ${counted(count("notice"), "notice")}` : "";
  return `${counted(count("error"), "error")}, ${counted(count("warning"), "warning")}${notices}`;
}

export function formatText(diagnostics: Diagnostic[], colour: boolean): string {
  const { bold, dim, red, yellow, blue, cyan } = picocolors.createColors(colour);
  const tint = { error: red, warning: yellow, notice: blue };
  const blocks = diagnostics.map(({ code, severity, file, line, path, message, fix, text }) =>
    [
      `${bold(printable(file) + (line ? `:${line}` : ""))}: ${tint[severity](`${severity}[${code}]`)}: ${printable(message)}`,
      path && `  ${dim("at")}  ${printable(path)}`,
      text && `  ${dim(`${line} |`)} ${printable(clip(text, 160))}`,
      `  ${cyan("fix:")} ${printable(fix)}`,
    ]
      .filter((part) => part)
      .join("\n"),
  );
  return [...blocks, bold(countOf(diagnostics))].join("\n\n");
}
