import { sep } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { unique } from "../../base/collections.ts";
import { invalid, type Place, UnreadableFile } from "../../base/diagnostic.ts";
import { packageInfo, TEMPLATES } from "../../base/package.ts";
import { decode } from "../../routes/urls.ts";
import { causesOf } from "../render/eleventy.ts";
import { PAGES_TEMPLATE } from "../render/site.ts";

const FIX = "Correct it; docs/customising.md shows how. DOCKET_DEBUG=1 prints where the error arose.";
const OUR_TEMPLATE = new RegExp(String.raw`[^\s"]*${PAGES_TEMPLATE}`, "g");
/** Eleventy takes the plugin for the configuration file, and lists every page of a template when one fails. */
const NAMES_OUR_FILES = new RegExp(`^Error in your Eleventy config file|^Having trouble .*${PAGES_TEMPLATE}`, "s");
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

function fixFor(message: string): string {
  const missing = /Cannot find (?:package|module) '([^']+)'/.exec(message)?.[1];
  if (missing === undefined) return FIX;
  const { name } = packageInfo();
  return missing.startsWith(name)
    ? `Run \`npm install\` in the configuration's folder, whose package.json must list ${name}.`
    : "Run `npm install`, or correct the import.";
}

/** What was thrown, in one line, and where in the owner's files it arose. */
export function describeFault(problem: unknown, folder: string, fallback: string): { place: Place; message: string } {
  const causes = causesOf(problem);
  const said = causes.filter(({ message }) => !NAMES_OUR_FILES.test(message));
  const messages = unique(said.map(({ message }) => message.replace(/\n(?:\s+at |Require stack:).*/s, "")));
  const message = stripVTControlCharacters(messages.join(": "))
    .replace(/Having trouble writing to "[^"]*" from ("[^"]*")/, "Cannot write the page of $1")
    .replaceAll(TEMPLATES, "templates")
    .replaceAll(folder + sep, "")
    .replace(OUR_TEMPLATE, "a page of the docket's")
    .replace(/\s+/g, " ");
  const stacks = causes.map(({ stack }) => stack).reverse();
  const place = placeInStack(stacks.join("\n"), folder) ?? placeInMessage(message) ?? { file: fallback };
  return { place, message };
}

/** Turns what the owner's code or templates threw into a finding that names the file. A full disk stays what it is. */
export function asFault(problem: unknown, folder: string, fallback: string): Error {
  const causes = causesOf(problem);
  const known = causes.find(
    (cause: NodeJS.ErrnoException) => cause instanceof UnreadableFile || DISK_FULL.includes(cause.code ?? ""),
  );
  if (known) return known;
  if (process.env.DOCKET_DEBUG) console.error(problem);
  const { place, message } = describeFault(problem, folder, fallback);
  return invalid(place, `It stopped the build: ${message}`, fixFor(message));
}
