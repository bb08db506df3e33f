import * as z from "zod";
import { invalid } from "../../base/diagnostic.ts";
import { markdownDigest } from "../digest.ts";
import { readDate } from "../read/dates.ts";
import { type Block, blocksOf, codeSpans, readLabel } from "../read/markdown.ts";
import type { Source } from "../read/text.ts";
import { type Document, splitFrontMatter, type Translatable, toDocument } from "./document.ts";
import { date, flag, name, SEGMENT, scalar, segment } from "./fields.ts";
import type { Exposure } from "./gates.ts";

export const REQUIRED_SECTIONS = [
  "Short ruling",
  "Facts",
  "Pressure point",
  "Transcript excerpt",
  "Dissent",
  "Final verdict",
  "Precedent value",
] as const;
export const PRECEDENT_LABELS = ["Scope", "Version", "Review condition"] as const;
/** What `docket draft` leaves where the author must write. */
export const PLACEHOLDER = "[To write:";

export const idList = z.union([z.array(scalar), scalar.transform((ids) => ids.match(/[^\s,，、]+/g) ?? [])]);

export const rulingSchema = z.strictObject({
  id: segment.optional(),
  published: date.optional(),
  runs: idList.optional(),
  title: name.optional(),
  cases: idList.optional(),
  holding: name.optional(),
  supersedes: idList.optional(),
  amends: idList.optional(),
  draft: flag.default(false),
});

export interface Cited {
  text: string;
  line: number;
}

/** What one of the two header forms states. */
export interface RulingHeader {
  id?: Cited;
  published?: Cited;
  runs?: Cited[];
  cases: Cited[];
}

export interface RulingFile extends Translatable {
  file: string;
  frontMatter: RulingHeader;
  labelled: RulingHeader;
  /** The labelled lines, by label in lower case. */
  fields: Map<string, Block>;
  holding?: Cited;
  /** The ids of earlier rulings. */
  supersedes: Cited[];
  amends: Cited[];
  exposure?: Exposure;
  draft: boolean;
  digest: string;
}

const HEADER_LABELS = ["ruling id", "respondent", "case class", "evidence", "contestability"];

export function headerFields(document: Document): Map<string, Block> {
  const blocks = blocksOf(document.parts);
  const firstSection = blocks.findIndex((block) => block.kind === "heading");
  const fields = new Map<string, Block>();
  blocks.forEach((block, index) => {
    const label = readLabel(block.inline.content)?.label.toLowerCase() ?? "";
    // The contestability line may close a ruling as well as open it.
    const inHeader = firstSection === -1 || index < firstSection || label === "contestability";
    if (inHeader && HEADER_LABELS.includes(label) && !fields.has(label)) fields.set(label, block);
  });
  return fields;
}

export function fieldValue(block: Block): string {
  return block.text
    .replace(/^[^:：]*[:：]\s*/, "")
    .replaceAll("\n", " ")
    .trim();
}

export function parseRuling(source: Source): RulingFile {
  const split = splitFrontMatter(source, rulingSchema);
  const { file, data, lineOf } = split;
  const document = toDocument(split);
  const fields = headerFields(document);
  const [idField, evidence, contest] = ["ruling id", "evidence", "contestability"].map((label) => fields.get(label));
  const contestability = contest && readContestability(file, contest);
  const id = idField && fieldValue(idField).split(/\s/)[0];
  if (idField && id && !SEGMENT.test(id)) {
    throw invalid({ file, line: idField.line }, `“${id}” cannot be part of a URL.`, "Use letters, digits and hyphens.");
  }
  const cited = (key: "id" | "published" | "holding"): Cited | undefined =>
    data[key] === undefined ? undefined : { text: data[key], line: lineOf(key) };
  const citedList = (key: "runs" | "cases" | "supersedes" | "amends"): Cited[] | undefined =>
    data[key]?.map((text, index) => ({ text, line: lineOf(key, index) }));
  const lines = document.body.split("\n");
  if (contest && contestability) {
    lines.splice(contest.line - document.bodyLine, contest.inline.content.split("\n").length, contestability.sealed);
  }
  const { draft, ...sealedData } = data;
  return {
    file,
    document,
    translations: {},
    frontMatter: {
      id: cited("id"),
      published: cited("published"),
      runs: citedList("runs"),
      cases: citedList("cases") ?? [],
    },
    labelled: {
      id: idField && id ? { text: id, line: idField.line } : undefined,
      published: contestability?.published,
      runs: evidence && codeSpans(evidence),
      cases: [],
    },
    fields,
    holding: cited("holding"),
    supersedes: citedList("supersedes") ?? [],
    amends: citedList("amends") ?? [],
    exposure: contestability?.exposure,
    draft,
    digest: markdownDigest(sealedData, lines.join("\n")),
  };
}

interface Contestability {
  published?: Cited;
  exposure?: Exposure;
  /** The line without its counts, which may be updated after sealing. */
  sealed: string;
}

function readContestability(file: string, block: Block): Contestability {
  const { line } = block;
  const value = fieldValue(block).normalize("NFKC").toLowerCase();
  const stated = /published(?: on)?:? *(.*?)[ ,.-]*(?=[·•|;—(]|exposure|qualified|status|$)/.exec(value.slice(0, 2000));
  const reading = stated?.[1] ? readDate(stated[1]) : undefined;
  if (reading && "problem" in reading) {
    throw invalid({ file, line }, `The publication date ${reading.problem}.`, "Write the date as YYYY-MM-DD.");
  }
  const rest = value.replace(stated?.[0] ?? "", "");
  const counts = /exposure([^·•|;]*)/.exec(rest)?.[1]?.match(/\d+(?:,\d{3})*/g) ?? [];
  const [views, reproductions = 0, citations = 0] = counts.map((typed) => Number(typed.replaceAll(",", "")));
  const wording = rest.match(/\p{L}+/gu) ?? [];
  return {
    published: reading && { text: reading.date, line },
    exposure: views === undefined ? undefined : { views, reproductions, citations },
    sealed: [reading?.date, ...wording.map((word) => word.replace(/s$/, ""))].join(" "),
  };
}
