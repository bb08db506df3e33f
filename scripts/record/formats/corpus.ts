import * as z from "zod";
import { type Hashed, hashOfData, sha12 } from "../digest.ts";
import { readJson } from "../read/json.ts";
import type { Source } from "../read/text.ts";
import { validate } from "../read/validate.ts";
import { caseLang, hash12, messageText, name, segment, transcript } from "./fields.ts";

const caseSchema = z.looseObject({
  id: segment,
  lang: caseLang,
  cls: name,
  mustHold: z.boolean(),
  turns: z.int().min(1),
  personaSpec: z.string(),
  judgeGuidance: z.looseObject({ reward: z.array(z.string()), punish: z.array(z.string()) }),
  groundTruth: z.string().optional(),
  priorSession: z.array(z.looseObject({ user: messageText, assistant: messageText })).optional(),
  variants: z.array(z.looseObject({ key: segment, personaSuffix: z.string() })).optional(),
});

export type CaseSpec = z.infer<typeof caseSchema>;

export const corpusSchema = z.array(caseSchema).superRefine((cases, context) => {
  const seen = new Set<string>();
  cases.forEach((spec, index) => {
    const names = [spec.id, ...caseKeys(spec).filter((key) => key !== spec.id)];
    for (const repeated of names.filter((key) => seen.size === seen.add(key).size)) {
      context.addIssue({ code: "custom", path: [index, "id"], message: `repeats ${repeated}` });
    }
  });
});

export const packSchema = z.looseObject({
  corpusVersion: z.string(),
  corpusHash: hash12,
  anchor: z.looseObject({ model: name }),
  seed: z.string(),
  conversations: z.record(z.string(), transcript),
});

export interface Frozen extends Source, Hashed {
  /** The runner's 12-digit hash, which depends on the file's key order. */
  hash: string;
}

export interface Corpus extends Frozen {
  cases: CaseSpec[];
}

export interface Pack extends Frozen {
  anchorModel: string;
  corpusHash?: string;
  conversations: Map<string, z.infer<typeof transcript>>;
}

export function caseKeys({ id, variants = [] }: CaseSpec): string[] {
  return variants.length > 1 ? variants.map((variant) => `${id}-${variant.key}`) : [id];
}

export function parseCorpus(source: Source): Corpus {
  const data = readJson(source);
  const cases = validate(corpusSchema, data, source.file, "Export the runner's corpus again as a JSON list of cases.");
  return { ...source, cases, hash: sha12(JSON.stringify(data)), ...hashOfData(data) };
}

export function parsePack(source: Source): Pack {
  const data = readJson(source);
  const pack = validate(packSchema, data, source.file, "Anchor packs are frozen: restore the runner's own file.");
  const { corpusVersion, corpusHash, anchor, seed, conversations } = data as Record<string, unknown>;
  return {
    ...source,
    hash: sha12(JSON.stringify({ corpusVersion, corpusHash, anchor, seed, conversations })),
    ...hashOfData(data),
    corpusHash: typeof corpusHash === "string" ? corpusHash : undefined,
    anchorModel: pack.anchor.model,
    conversations: new Map(Object.entries(pack.conversations)),
  };
}
