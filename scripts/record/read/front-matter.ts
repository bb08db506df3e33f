import matter from "gray-matter";
import { invalid, lineAt } from "../../base/diagnostic.ts";
import { readText, type Source } from "./text.ts";

/** Markdown, and the line of the file where it starts. */
export interface Body {
  body: string;
  bodyLine: number;
}

export interface FrontMatter extends Body {
  yaml?: string;
  yamlLine: number;
  /**
   * What digests and paragraph numbers are taken from. They were first taken from the text after the second `---`
   * even where the body starts earlier, and a ledger keeps them for years.
   */
  sealed: Body;
}

const TOML = /^\+\+\+[ \t]*\n(?:\s*#.*\n)*\s*(?:[\w"'.-]+ *=|\[|\+\+\+)/;
const OPENS_WITH_KEY = /^\n(?:#.*\n)*(?:[^\s:#]+|[a-z][a-z ]{0,30})\s?[:：](?!\/\/)|^\s*[{]/;
const ONLY_HEADINGS = /^(?:\n[ \t]*(?:#.*)?)*$/;

/** The YAML is read later, by a parser that keeps ids and dates as they were typed. */
function split(text: string, close: string): { matter: string; content: string } {
  // gray-matter encodes all that it is given, and a report runs to megabytes.
  const closing = text.indexOf(`\n${close}`);
  const head = closing === -1 ? text : text.slice(0, closing + `\n${close}\n`.length);
  const found = matter(head, { delimiters: ["---", close], engines: { yaml: () => ({}) } });
  return { matter: found.matter, content: text.slice(head.length - found.content.length) };
}

/** Tells front matter from prose between two `---` rules, which starts with no key and has none of `keys`. */
function isFrontMatter(block: string, keys: string[]): boolean {
  return (
    block.trim() === "" ||
    OPENS_WITH_KEY.test(block) ||
    new RegExp(`^\\s*(?:${keys.join("|")}) ?[:：]`, "m").test(block)
  );
}

export function readFrontMatter(source: Source, keys: string[]): FrontMatter {
  const { file } = source;
  const whole = readText(source);
  if (whole.trim() === "") throw invalid({ file }, "The file is empty.", "Copy the whole file again, or remove it.");
  const start = whole.lastIndexOf("\n", whole.length - whole.trimStart().length) + 1;
  const text = whole.slice(start);
  const yamlLine = lineAt(whole, start);
  const ending = (body: string): Body => ({ body, bodyLine: lineAt(whole, whole.length - body.length) });
  const refuse = (message: string, fix: string): Error => invalid({ file, line: yamlLine }, message, fix);

  if (TOML.test(text))
    throw refuse("Front matter must be YAML, and this is TOML.", "Put `key: value` lines between two `---` lines.");
  const opening = /^---(?!-)(.*)/.exec(text);
  if (!opening) return { ...ending(text), yamlLine, sealed: ending(text) };
  if (!/^(?:ya?ml)?$/i.test(opening[1]?.trim() ?? ""))
    throw refuse("Front matter must be YAML.", "Open it with `---` alone on its line.");

  const closed = text.includes("\n---");
  const dashed = split(text, "---");
  const block = dashed.matter.replace(/^[ \t]+\n/, "\n");
  if (!isFrontMatter(block, keys)) {
    const sealed = ending(closed && ONLY_HEADINGS.test(block) ? dashed.content : text);
    return { ...ending(text), yamlLine, sealed };
  }
  if (/\n\.\.\.[ \t]*(?:\n|$)/.test(block)) {
    const dotted = split(text, "...");
    const sealed = ending(closed && !/\n## /.test(block) ? dashed.content : dotted.content);
    return { ...ending(dotted.content), yaml: dotted.matter, yamlLine, sealed };
  }
  if (!closed) throw refuse("The front matter is never closed: is the file truncated?", "End it with a `---` line.");
  return { ...ending(dashed.content), yaml: dashed.matter, yamlLine, sealed: ending(dashed.content) };
}
