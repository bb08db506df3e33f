import { posix } from "node:path";
import { invalid } from "../../base/diagnostic.ts";
import { type Hashed, hashOfMarkdown } from "../digest.ts";
import { readDate } from "../read/dates.ts";
import type { Source } from "../read/text.ts";
import { parseDocument, proseSchema, splitFrontMatter, type Translatable, toDocument } from "./document.ts";
import { date } from "./fields.ts";

export const UPDATES_FOLDER = "content/updates";

/** A rule, an essay, an update or any other page of prose. */
export interface ProseFile extends Translatable {
  /** `YYYY-MM-DD`. An update that gives no day has its month, `YYYY-MM`. */
  date?: string;
}

/** Prose that is sealed. */
export interface UpdateFile extends ProseFile, Hashed {
  id: string;
  file: string;
  date: string;
}

const updateSchema = proseSchema.extend({ date: date.optional(), published: date.optional() });

export function isUpdate(text: ProseFile): text is UpdateFile {
  return "digest" in text;
}

/** Its front matter is the author's own, so a `date` that names no day is no fault: the text is then undated. */
export function parseProse(source: Source): ProseFile {
  const document = parseDocument(source);
  const typed = document.frontMatter.date ?? document.frontMatter.published;
  const reading = typeof typed === "string" ? readDate(typed) : undefined;
  return { document, translations: {}, date: reading && "date" in reading ? reading.date : undefined };
}

export function parseUpdate(source: Source): UpdateFile {
  const split = splitFrontMatter(source, updateSchema);
  const { file, sealed } = split;
  const { draft: _, ...data } = split.data;
  const id = posix.parse(file).name.toLowerCase();
  const stated = data.date ?? data.published ?? /^\d{4}-(?:0[1-9]|1[0-2])(?!\d)/.exec(id)?.[0];
  if (!stated) {
    const fix = "Name the file after its month, such as 2026-08.md, or add `date: YYYY-MM-DD` to its front matter.";
    throw invalid({ file, line: 1 }, "The update has no date.", fix);
  }
  return {
    id,
    file,
    date: stated,
    document: toDocument(split),
    translations: {},
    ...hashOfMarkdown(data, sealed.body),
  };
}
