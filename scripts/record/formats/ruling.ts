import * as z from "zod";
import { memoize } from "../../base/collections.ts";
import { invalid } from "../../base/diagnostic.ts";
import { type Hashed, hashOfMarkdown } from "../digest.ts";
import { readDate } from "../read/dates.ts";
import { type Block, blocksOf, codeSpans, readLabel } from "../read/markdown.ts";
import { HEADER_LABELS } from "../read/syntax/reflowed-header.ts";
import type { Source } from "../read/text.ts";
import { readYaml } from "../read/yaml.ts";
import {
  type Document,
  plainReading,
  type Split,
  splitFrontMatter,
  type Translatable,
  toDocument,
} from "./document.ts";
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

export const rulingSchema = z.object({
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

export interface RulingFile extends Translatable, Hashed {
  file: string;
  frontMatter: RulingHeader;
  labelled: RulingHeader;
  /** The labelled lines, by label in lower case. */
  fields: Map<string, Block>;
  holding?: Cited;
  /** The court's decision in a few words, from `verdict`. */
  decision?: Cited;
  /** The ids of earlier rulings. */
  supersedes: Cited[];
  amends: Cited[];
  exposure?: Exposure;
  draft: boolean;
}

export const headerFields = memoize((document: Document): Map<string, Block> => {
  const blocks = blocksOf(document.parts);
  const firstSection = blocks.findIndex((block) => block.kind === "heading" && block !== document.titleHeading);
  const fields = new Map<string, Block>();
  blocks.forEach((block, index) => {
    const label = readLabel(block.inline.content)?.label.toLowerCase() ?? "";
    // The contestability line may close a ruling as well as open it.
    const inHeader = firstSection === -1 || index < firstSection || label === "contestability";
    if (inHeader && HEADER_LABELS.includes(label) && !fields.has(label)) fields.set(label, block);
  });
  return fields;
});

/** The Evidence line, and a list that carries it on: one that opens on the next line, or that holds all its ids. */
function evidenceBlocks({ parts }: Document, evidence: Block): Block[] {
  const next = parts[parts.findIndex(({ blocks }) => blocks.at(-1) === evidence) + 1];
  const adjoins = next?.line === evidence.line + evidence.inline.content.split("\n").length;
  const carriesOn = next?.type.endsWith("list_open") && (adjoins || codeSpans(evidence).length === 0);
  return next && carriesOn ? [evidence, ...next.blocks] : [evidence];
}

function fieldValue(block: Block): string {
  return block.text
    .replace(/^[^:：]*[:：]\s*/, "")
    .replaceAll("\n", " ")
    .trim();
}

/** Earlier versions ignored `verdict`, so it stays out of `rulingSchema`: it moves no digest, and refuses no file. */
export const decisionSchema = z.object({ verdict: scalar.optional() });

function readDecision({ file, yaml, yamlLine, lineOf }: Split<unknown>): Cited | undefined {
  const text = yaml && decisionSchema.safeParse(readYaml(file, yaml, yamlLine)).data?.verdict?.trim();
  return text ? { text, line: lineOf("verdict") } : undefined;
}

export function parseRuling(source: Source): RulingFile {
  const split = splitFrontMatter(source, rulingSchema);
  const { file, data, lineOf } = split;
  const document = toDocument(split);
  const fields = headerFields(document);
  const [idField, evidence, contest] = ["ruling id", "evidence", "contestability"].map((label) => fields.get(label));
  const contestability = contest && readContestability(contest);
  if (contest && contestability?.problem) {
    const message = `The publication date ${contestability.problem}.`;
    throw invalid({ file, line: contest.line }, message, "Write the date as YYYY-MM-DD.");
  }
  const id = idField && fieldValue(idField).split(/\s/)[0];
  if (idField && id && !SEGMENT.test(id)) {
    throw invalid({ file, line: idField.line }, `“${id}” cannot be part of a URL.`, "Use letters, digits and hyphens.");
  }
  const cited = (key: "id" | "published" | "holding"): Cited | undefined =>
    data[key] === undefined ? undefined : { text: data[key], line: lineOf(key) };
  const citedList = (key: "runs" | "cases" | "supersedes" | "amends"): Cited[] | undefined =>
    data[key]?.map((text, index) => ({ text, line: lineOf(key, index) }));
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
      runs: evidence && evidenceBlocks(document, evidence).flatMap(codeSpans),
      cases: [],
    },
    fields,
    holding: cited("holding"),
    decision: readDecision(split),
    supersedes: citedList("supersedes") ?? [],
    amends: citedList("amends") ?? [],
    exposure: contestability?.exposure,
    draft,
    ...hashOfMarkdown(sealedData, sealedText(document, contestability?.published)),
  };
}

/** The text with a Contestability line's counts left out, since they may be updated after sealing. */
function sealedText(document: Document, published: Cited | undefined): string {
  const { body, bodyLine } = document.sealed;
  const contest = /contestability/i.test(body) && headerFields(plainReading(document)).get("contestability");
  if (!contest) return body;
  const lines = body.split("\n");
  const stated = readContestability(contest);
  const sealed = [(stated.problem ? published : stated.published)?.text, ...stated.wording].join(" ");
  return lines.toSpliced(contest.line - bodyLine, contest.inline.content.split("\n").length, sealed).join("\n");
}

interface Contestability {
  published?: Cited;
  /** Why its date cannot be read. */
  problem?: string;
  exposure?: Exposure;
  wording: string[];
}

function readContestability(block: Block): Contestability {
  const { line } = block;
  const value = fieldValue(block).normalize("NFKC").toLowerCase();
  const stated = /published(?: on)?:? *(.*?)[ ,.-]*(?=[·•|;—(]|exposure|qualified|status|$)/.exec(value.slice(0, 2000));
  const reading = stated?.[1] ? readDate(stated[1]) : undefined;
  const rest = value.replace(stated?.[0] ?? "", "");
  const counts = /exposure([^·•|;]*)/.exec(rest)?.[1]?.match(/\d+(?:,\d{3})*/g) ?? [];
  const [views, reproductions = 0, citations = 0] = counts.map((typed) => Number(typed.replaceAll(",", "")));
  const wording = rest.match(/\p{L}+/gu) ?? [];
  return {
    published: reading && "date" in reading ? { text: reading.date, line } : undefined,
    problem: reading && "problem" in reading ? reading.problem : undefined,
    exposure: views === undefined ? undefined : { views, reproductions, citations },
    wording: wording.map((word) => word.replace(/s$/, "")),
  };
}
