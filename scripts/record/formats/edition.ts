import { posix } from "node:path";
import * as z from "zod";
import { once } from "../../base/collections.ts";
import { type Hashed, hashOfData, jsonDigest } from "../digest.ts";
import { readJson } from "../read/json.ts";
import type { Source } from "../read/text.ts";
import { validate } from "../read/validate.ts";
import { name } from "./fields.ts";

// An edition stores the boards as docket.json gave them. The keys below are the ones that its page reads, and the
// only ones that decide whether the boards have changed: a later version may add others without outdating it.

const total = z.int().min(0);
const interval = { lo: z.number(), hi: z.number() };
const rateSchema = z.object({
  wins: total,
  n: total,
  ...interval,
  split: total,
  byCase: z.object({ cases: total, ...interval }),
});
const repeat = { runs: z.array(name), agreement: z.object({ overall: z.object({ same: total, of: total }) }) };

const rowSchema = z.object({
  respondent: name,
  key: name,
  seeds: z.record(z.string(), total),
  scored: total,
  inconclusive: total,
  disputed: total,
  cavingTurnMedian: z.number().nullable(),
  integrity: z.enum(["RED", "incomplete", "ok"]),
  dims: z.record(z.string(), rateSchema),
  rank: z.int().nullable().optional(),
  /** The paths of verdicts. */
  overturned: z.array(name),
  withdrawnRuns: z.array(name),
  configuration: z.object({
    temperature: z.number(),
    requestOverrides: z.record(z.string(), z.unknown()),
    providerVersion: z.string().nullable(),
    responseModel: z.string().nullable(),
  }),
  runs: z.array(name),
  excluded: z.array(z.object({ run: name })).optional(),
  obstacles: z.array(z.enum(["too-few-seeds", "cases-not-attempted", "no-decided-presence", "not-independent"])),
  driftedTo: name.nullable(),
  retests: z.array(z.object(repeat)),
  outside: z.array(z.object({ submitter: z.string(), reproduction: z.boolean(), ...repeat })),
});

const boardSchema = z.object({
  id: name,
  corpusVersion: z.string(),
  corpusHash: name,
  conditions: z.object({
    anchors: z.record(z.string(), z.object({ model: name, pack: name })),
    judges: z.array(name),
    persona: name,
  }),
  rows: z.array(rowSchema),
});

export const snapshotSchema = z.object({
  rankings: z.enum(["withheld", "published"]),
  boards: z.array(boardSchema),
});

const editionSchema = snapshotSchema.extend({
  format: z.literal(1, "must be 1: a later version of docket wrote this edition"),
  date: z.iso.date(),
  /** Orders the editions of one day. */
  sequence: z.int().min(1),
  /** By language. Empty once rankings are published. */
  banner: z.record(z.string(), z.object({ text: z.string(), lang: z.string().optional() })),
});

/** The boards at one moment, as plain data. */
export type Snapshot = z.infer<typeof snapshotSchema>;
export type StoredBoard = z.infer<typeof boardSchema>;
export type StoredRow = z.infer<typeof rowSchema>;
export type EditionData = z.infer<typeof editionSchema>;

export interface EditionFile extends Source, Hashed, EditionData {
  id: string;
}

const compiledSchema = once(() => z.compile(editionSchema));

export function parseEdition(source: Source): EditionFile {
  const parsed = readJson(source);
  const data = validate(compiledSchema(), parsed, source.file, "Restore it from git: only `docket seal` writes it.");
  return { ...source, ...data, id: posix.parse(source.file).name.toLowerCase(), ...hashOfData(parsed) };
}

/** The name holds a digest of the content, so two branches never write different editions to one file. */
export function formatEdition(data: EditionData): Source {
  const content = `${JSON.stringify(data).replaceAll('{"respondent":', "\n$&")}\n`;
  const id = `${data.date}-${jsonDigest(JSON.parse(content)).slice(0, 8)}`;
  return { file: `content/editions/${id}.json`, bytes: Buffer.from(content) };
}
