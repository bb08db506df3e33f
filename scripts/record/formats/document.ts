import { distance } from "fastest-levenshtein";
import type { MarkdownIt } from "markdown-it";
import * as z from "zod";
import { once } from "../../base/collections.ts";
import { error, UnreadableFile } from "../../base/diagnostic.ts";
import type { Lang } from "../../i18n/index.ts";
import { type Body, type FrontMatter, readFrontMatter } from "../read/front-matter.ts";
import { type Block, headingOf, type Parsed, type Part, parseParts } from "../read/markdown.ts";
import { markdown, plainMarkdown } from "../read/syntax/parsers.ts";
import { refuseConflictMarkers, type Source } from "../read/text.ts";
import { validate } from "../read/validate.ts";
import { readYaml, yamlLineFinder } from "../read/yaml.ts";
import { flag, name } from "./fields.ts";

/** Its `parts` are everything but the title. */
export interface Document extends Parsed, Body {
  file: string;
  frontMatter: Record<string, unknown>;
  title?: string;
  titleLine: number;
  /** The first `#` heading. It is among the parts only where it heads a section under another title. */
  titleHeading?: Block;
  /** Shown in a preview alone. */
  draft: boolean;
  sealed: Body;
  /** The `claims` of its front matter. */
  claims?: { text: string; line: number };
}

export interface Translatable {
  document: Document;
  translations: Partial<Record<Lang, Document>>;
}

export interface Split<Data> extends FrontMatter {
  file: string;
  data: Data;
  claims?: Document["claims"];
  lineOf(...path: (string | number)[]): number;
}

export const proseSchema = z.looseObject({ title: name.optional(), draft: flag.optional() });

/** Earlier versions ignored `claims`, so it stays out of each kind's schema: it moves no digest, and refuses no file. */
export const claimsSchema = z.object({ claims: z.literal("all").optional() });

/** Editors write these, and each is close to a key of ours. */
const EDITORS_KEYS = ["publish", "uid"];

const letters = (word: string): string => [...word].sort().join("");

/** The known key that a front-matter key is a typo of. Any other key is an editor's own, such as `tags`. */
function keyMeantBy(typed: string, known: string[]): string | undefined {
  if (known.includes(typed) || EDITORS_KEYS.includes(typed)) return undefined;
  const lower = typed.toLowerCase();
  return known.find((key) => letters(key) === letters(lower) || distance(lower, key) <= (key.length > 5 ? 2 : 1));
}

/** A schema that drops unknown keys would silently lose the value of a mistyped one. */
function refuseMistypedKeys(file: string, typed: unknown, schema: z.ZodObject): void {
  if (schema.def.catchall || typeof typed !== "object" || typed === null) return;
  const findings = Object.keys(typed).flatMap((key) => {
    const meant = keyMeantBy(key, Object.keys(schema.shape));
    return meant
      ? error("invalid-file", { file, at: [key] }, `“${key}” is not a known key.`, `Did you mean “${meant}”?`)
      : [];
  });
  if (findings.length > 0) throw new UnreadableFile(findings);
}

export function splitFrontMatter<S extends z.ZodObject>(source: Source, schema: S): Split<z.output<S>> {
  const { file } = source;
  const frontMatter = readFrontMatter(source, Object.keys(schema.shape));
  const { yaml = "", yamlLine } = frontMatter;
  const finder = once(() => yamlLineFinder(yaml, yamlLine));
  const lineOf = (...path: (string | number)[]): number => finder()(path);
  try {
    const typed = yaml === "" ? {} : readYaml(file, yaml, yamlLine);
    refuseMistypedKeys(file, typed, schema);
    const remedy = "Correct the front matter; docs/record.md lists its keys.";
    const data = validate(schema, typed, file, remedy);
    // A report's digest holds its `draft` as typed, so its schema leaves that key alone.
    validate(proseSchema, typed, file, remedy);
    const { claims } = z.object({ claims: z.coerce.string().optional() }).parse(typed);
    return {
      ...frontMatter,
      file,
      data,
      lineOf,
      claims: claims ? { text: claims.toLowerCase(), line: lineOf("claims") } : undefined,
    };
  } catch (problem) {
    if (problem instanceof UnreadableFile) {
      for (const finding of problem.findings) finding.line ??= lineOf(...(finding.at ?? []));
    }
    throw problem;
  }
}

/** Whether the first `#` heading is the title. Beside a `title` key, it must repeat that, or be the only `#` and come first. */
function isTitle(heading: Part, parts: Part[], title: string | undefined): boolean {
  if (title === undefined || headingOf(heading)?.text.toLowerCase() === title.toLowerCase()) return true;
  const opensText = parts.find(({ blocks }) => blocks.length > 0) === heading;
  return opensText && !parts.some((part) => part !== heading && headingOf(part)?.level === 1);
}

type Header = Pick<Split<{ title?: string; draft?: unknown }>, "file" | "data" | "lineOf" | "sealed" | "claims">;

function readDocument(
  { file, data, lineOf, sealed, claims }: Header,
  { body, bodyLine }: Body,
  parser: MarkdownIt,
): Document {
  const parsed = parseParts(file, body, bodyLine, parser);
  const { parts } = parsed;
  const titlePart = parts.find((part) => headingOf(part)?.level === 1);
  const heading = titlePart?.blocks[0];
  return {
    ...parsed,
    file,
    frontMatter: data,
    title: data.title ?? (heading?.text || undefined),
    titleLine: data.title ? lineOf("title") : (heading?.line ?? bodyLine),
    titleHeading: heading,
    draft: flag.safeParse(data.draft).data ?? false,
    parts: parts.filter((part) => part !== titlePart || !isTitle(part, parts, data.title)),
    bodyLine,
    sealed,
    claims,
  };
}

export function toDocument(split: Split<{ title?: string }>): Document {
  const document = readDocument(split, split, markdown);
  // A fenced block may show conflict markers as an example.
  const outsideExamples = split.body.split("\n");
  for (const { type, map } of document.parts.flatMap((part) => part.tokens)) {
    if (type === "fence" && map) outsideExamples.fill("", ...map);
  }
  refuseConflictMarkers(split.file, outsideExamples.join("\n"), split.bodyLine);
  return document;
}

/** The reading that paragraph numbers and digests are taken from. */
export function plainReading({ file, sealed }: Document): Document {
  return readDocument({ file, data: {}, lineOf: () => 1, sealed }, sealed, plainMarkdown);
}

export function parseDocument(source: Source): Document {
  return toDocument(splitFrontMatter(source, proseSchema));
}

export function allVersions({ document, translations }: Translatable): Document[] {
  return [document, ...Object.values(translations)];
}
