import { encodeFragment } from "../routes/urls.ts";

/** The marks by which an address in plain text would become a link. */
const BARE_LINK = /:(?=\/\/)|(?<=www)\.|@/gi;

/** One line of Markdown that shows exactly these words. */
export function asText(text: string): string {
  return text
    .toWellFormed()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/[\\`*_[\]<>&~|$]/g, "\\$&")
    .replace(BARE_LINK, "\\$&");
}

/** A link to a path of the site, or to a file of the record. */
export function link(text: string, path: string): string {
  return `[${asText(text)}](${encodeFragment(path).replace(/[()]/g, "\\$&")})`;
}

/** Cells keep their `_` and `[`, as in the runner's tables, but can end no cell and open no tag or link. */
export function table(columns: string[], rows: string[][]): string {
  const cell = (text: string): string => text.replace(/\p{Cc}+/gu, " ").replace(/[\\|<`]|(?<=\])\(/g, "\\$&");
  return [columns, columns.map(() => "---"), ...rows].map((row) => `| ${row.map(cell).join(" | ")} |`).join("\n");
}

export function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}`;
}
