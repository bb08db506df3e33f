import matter from "gray-matter";
import * as z from "zod";
import { once } from "../../base/collections.ts";
import { invalid, lineAt, UnreadableFile } from "../../base/diagnostic.ts";
import type { Lang } from "../../i18n/index.ts";
import { headingOf, type LinkDefinitions, type Part, parseParts } from "../read/markdown.ts";
import { readText, refuseConflictMarkers, type Source } from "../read/text.ts";
import { validate } from "../read/validate.ts";
import { readYaml, yamlLineFinder } from "../read/yaml.ts";
import { name } from "./fields.ts";

export interface Document {
  file: string;
  frontMatter: Record<string, unknown>;
  title?: string;
  titleLine: number;
  /** The `#` heading, which front matter may override as the title. */
  titleHeading?: string;
  /** Everything but the title. */
  parts: Part[];
  /** The Markdown after the front matter, and the line of the file where it starts. */
  body: string;
  bodyLine: number;
  /** What `[text][label]` links refer to. */
  linkDefinitions: LinkDefinitions;
}

export interface Translatable {
  document: Document;
  translations: Partial<Record<Lang, Document>>;
}

export interface Split<Data> {
  file: string;
  data: Data;
  body: string;
  bodyLine: number;
  lineOf(...path: (string | number)[]): number;
}

export const proseSchema = z.looseObject({ title: name.optional() });

export function splitFrontMatter<S extends z.ZodType>(source: Source, schema: S): Split<z.output<S>> {
  const { file } = source;
  const whole = readText(source);
  if (whole.trim() === "") throw invalid({ file }, "The file is empty.", "Copy the whole file again, or remove it.");
  const start = whole.lastIndexOf("\n", whole.length - whole.trimStart().length) + 1;
  const text = whole.slice(start);
  const firstLine = lineAt(whole, start);
  const opening = /^---(?!-)(.*)/.exec(text);
  if (opening && !/^(?:ya?ml)?$/i.test(opening[1]?.trim() ?? "")) {
    throw invalid({ file, line: firstLine }, "Front matter must be YAML.", "Open it with `---` alone on its line.");
  }
  if (opening && !text.includes("\n---")) {
    throw invalid(
      { file, line: firstLine },
      "The front matter is never closed: is the file truncated?",
      "End it with a `---` line.",
    );
  }
  let yaml = "";
  const keep = (raw: string): object => {
    yaml = raw;
    return {};
  };
  const body = opening ? matter(text, { engines: { yaml: keep } }).content : text;
  const finder = once(() => yamlLineFinder(yaml, firstLine));
  const lineOf = (...path: (string | number)[]): number => finder()(path);
  try {
    const data = validate(
      schema,
      opening ? readYaml(file, yaml, firstLine) : {},
      file,
      "Correct the front matter; docs/record.md lists its keys.",
    );
    return { file, data, body, bodyLine: lineAt(whole, whole.length - body.length), lineOf };
  } catch (problem) {
    if (problem instanceof UnreadableFile) {
      for (const finding of problem.findings) finding.line ??= lineOf(...(finding.at ?? []));
    }
    throw problem;
  }
}

export function toDocument({ file, data, body, bodyLine, lineOf }: Split<{ title?: string }>): Document {
  const { parts, linkDefinitions } = parseParts(file, body, bodyLine);
  // A fenced block may show conflict markers as an example.
  const outsideExamples = body.split("\n");
  for (const { type, map } of parts.flatMap((part) => part.tokens)) {
    if (type === "fence" && map) outsideExamples.fill("", ...map);
  }
  refuseConflictMarkers(file, outsideExamples.join("\n"), bodyLine);
  const titlePart = parts.find((part) => headingOf(part)?.level === 1);
  const heading = titlePart?.blocks[0];
  return {
    file,
    frontMatter: data,
    title: data.title ?? (heading?.text || undefined),
    titleLine: data.title ? lineOf("title") : (heading?.line ?? bodyLine),
    titleHeading: heading?.text,
    parts: parts.filter((part) => part !== titlePart),
    body,
    bodyLine,
    linkDefinitions,
  };
}

export function parseDocument(source: Source): Document {
  return toDocument(splitFrontMatter(source, proseSchema));
}

export function allVersions({ document, translations }: Translatable): Document[] {
  return [document, ...Object.values(translations)];
}
