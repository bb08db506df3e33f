import { sep } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { unique } from "../../base/collections.ts";
import { invalid, type Place, UnreadableFile } from "../../base/diagnostic.ts";
import { TEMPLATES } from "../../base/package.ts";
import { decode } from "../../routes/urls.ts";
import { causesOf } from "../render/eleventy.ts";

const FIX = "Correct it; docs/customising.md shows how. DOCKET_DEBUG=1 prints where the error arose.";
const DISK_FULL = ["ENOSPC", "EDQUOT", "EFBIG"];

/** The innermost line of the owner's own code in a stack. */
function placeInStack(stack: string, folder: string): Place | undefined {
  const lines = decode(stack.replaceAll(pathToFileURL(folder).href, folder)).split("\n");
  for (const text of lines.filter((line) => line.includes(folder + sep))) {
    const [, file, line] = /^([^:?]+\.[cm]?js)(?:\?[^:]*)?:(\d+)/.exec(text.split(folder + sep)[1] ?? "") ?? [];
    if (file && !/^(?:node_modules|dist)\b/.test(file)) return { file, line: Number(line) };
  }
  return undefined;
}

/** The last template or data file that a message names, as Nunjucks or Eleventy writes it. */
function placeInMessage(message: string): Place | undefined {
  const [, template, line] = [...message.matchAll(/\((templates\/[^)]+)\)(?: \[Line (\d+))?/g)].at(-1) ?? [];
  if (template) return { file: template, line: line ? Number(line) : undefined };
  const file = /(?<![\w.])\.\/([^\s'"`,)]+\.\w+)/.exec(message)?.[1];
  return file ? { file } : undefined;
}

/** Turns what the owner's code or templates threw into a finding that names the file. A full disk stays what it is. */
export function asFault(problem: unknown, folder: string, fallback: string): Error {
  const causes = causesOf(problem);
  const known = causes.find(
    (cause: NodeJS.ErrnoException) => cause instanceof UnreadableFile || DISK_FULL.includes(cause.code ?? ""),
  );
  if (known) return known;
  if (process.env.DOCKET_DEBUG) console.error(problem);
  const messages = unique(causes.map(({ message }) => message.replace(/\n(?:\s+at |Require stack:).*/s, "")));
  const message = stripVTControlCharacters(messages.join(": "))
    .replaceAll(TEMPLATES, "templates")
    .replaceAll(folder + sep, "")
    .replace(/\s+/g, " ");
  const stacks = causes.map(({ stack }) => stack).reverse();
  const place = placeInStack(stacks.join("\n"), folder) ?? placeInMessage(message) ?? { file: fallback };
  const isMissing = /Cannot find (?:package|module)/.test(message);
  return invalid(
    place,
    `It stopped the build: ${message}`,
    isMissing ? "Run `npm install`, or correct the import." : FIX,
  );
}
