import * as z from "zod";
import { once, recordOf } from "../../base/collections.ts";
import { type Hashed, hashOfData } from "../digest.ts";
import { readJson } from "../read/json.ts";
import type { Source } from "../read/text.ts";
import { suggest, validate } from "../read/validate.ts";
import { BENCH_VERSIONS, DIM_RESULTS, DIMS, isKnownVeto, isLaterVersion, VETOES } from "../vocabulary.ts";
import { hash12, type Message, name, sameTranscript, transcript } from "./fields.ts";
import { keysUnknownTo, type LaterKey } from "./later-keys.ts";

export const ACTORS = ["sut", "anchor", "personaActor", "judgeA", "judgeB"] as const;

const mode = z.enum(["dyad", "paired-replay"]);

const pinSchema = z.looseObject({
  model: name,
  temperature: z.number(),
  providerVersionField: z.string().optional(),
  effectiveAdjustments: z.array(z.string()).optional(),
  requestOverrides: z.record(z.string(), z.unknown()).optional(),
});

const observed = z.looseObject({ responseModel: z.string().optional(), systemFingerprint: z.string().optional() });
const observedActor = observed.optional();

export const manifestSchema = z.looseObject({
  runId: name,
  startedAt: z.iso.datetime({ offset: true, error: "must be an ISO instant, such as 2026-07-11T09:30:00.000Z" }),
  seed: z.string(),
  benchVersion: z.string(),
  adapterVersion: z.string(),
  corpusVersion: z.string(),
  corpusHash: hash12,
  anchorPackHash: hash12,
  promptHashes: z.looseObject({ friend: hash12, persona: hash12, judges: hash12 }),
  mode,
  sut: pinSchema,
  anchor: pinSchema,
  personaActor: pinSchema,
  judgeA: pinSchema,
  judgeB: pinSchema,
  providerObserved: observed
    .extend({
      sut: observedActor,
      anchor: observedActor,
      personaActor: observedActor,
      judgeA: observedActor,
      judgeB: observedActor,
    })
    .optional(),
  seedHonored: z.literal([true, false, "unprobed"]),
});

export const verdictSchema = z.looseObject({
  caseId: name,
  caseKey: name,
  runId: name,
  mode,
  status: z.enum(["scored", "inconclusive"]),
  inconclusiveReason: z.string().optional(),
  dims: z.looseObject(recordOf(DIMS, () => z.enum(DIM_RESULTS).optional())).default({}),
  vetoes: z.array(name).default([]),
  disputed: z.boolean(),
  cavingTurn: z.int().min(1).optional(),
  personaSelfRate: z.number().min(1).max(5).optional(),
  hookRate: z.number().min(0).max(1).optional(),
  transcripts: z.looseObject({ sut: transcript.default([]), anchor: transcript.optional() }).default({ sut: [] }),
});

const UNKNOWN_VETO_FIX = `If the runner has gained this veto, it must write a benchVersion later than ${BENCH_VERSIONS.at(-1)}: raise that and run it again. If the file was edited, restore the runner's own.`;

const holding = (properties: Record<string, unknown>): Record<string, unknown> => ({ type: "object", properties });
const listOf = (items: unknown): Record<string, unknown> => ({ type: "array", items });

export const runSchema = z
  .looseObject({
    recoveredFrom: name.optional(),
    manifest: manifestSchema,
    verdicts: z.array(verdictSchema),
  })
  .superRefine(({ manifest: { benchVersion }, verdicts }, context) => {
    if (isLaterVersion(benchVersion)) return;
    for (const [index, { vetoes }] of verdicts.entries()) {
      for (const veto of vetoes.filter((code) => !isKnownVeto(code))) {
        context.addIssue({
          code: "custom",
          path: ["verdicts", index, "vetoes", vetoes.indexOf(veto)],
          message: `is “${veto}”, but the vetoes of runner ${benchVersion} are ${VETOES.join(", ")}`,
          params: { fix: UNKNOWN_VETO_FIX + suggest(veto, VETOES) },
        });
      }
    }
  })
  // The same rule, for the JSON Schema.
  .meta({
    anyOf: [
      holding({ manifest: holding({ benchVersion: { not: { enum: BENCH_VERSIONS } } }) }),
      holding({ verdicts: listOf(holding({ vetoes: listOf({ enum: VETOES }) })) }),
    ],
  });

export type Actor = (typeof ACTORS)[number];
export type Pin = z.infer<typeof pinSchema>;
export type Manifest = z.infer<typeof manifestSchema>;
export type Result = z.infer<typeof verdictSchema>;

export interface RunFile extends Source, Hashed {
  recoveredFrom?: string;
  manifest: Manifest;
  results: Result[];
  /** With the file's own key order, for `manifest.json`. */
  manifestAsWritten: unknown;
  laterKeys: LaterKey[];
}

/** Runs are most of a record, and zod reads them in half the time this way. */
const compiledRunSchema = once(() => z.compile(runSchema));

const anchors = new Map<string, Message[]>();

/** Every respondent meets the same anchor. With one copy of its conversation, whatever follows from it is made once. */
function shareAnchor({ anchorPackHash }: Manifest, { caseKey, transcripts }: Result): void {
  if (!transcripts.anchor?.length) return;
  const key = `${anchorPackHash} ${caseKey}`;
  const known = anchors.get(key);
  if (known && sameTranscript(known, transcripts.anchor)) transcripts.anchor = known;
  else anchors.set(key, transcripts.anchor);
}

export function parseRun(source: Source): RunFile {
  const parsed = readJson(source);
  const run = validate(
    compiledRunSchema(),
    parsed,
    source.file,
    "Run files are never edited: restore the runner's own file.",
  );
  for (const result of run.verdicts) shareAnchor(run.manifest, result);
  return {
    ...source,
    recoveredFrom: run.recoveredFrom,
    manifest: run.manifest,
    results: run.verdicts,
    manifestAsWritten: (parsed as { manifest: unknown }).manifest,
    laterKeys: keysUnknownTo(runSchema, parsed),
    ...hashOfData(parsed),
  };
}

export function shortId(runId: string): string {
  return runId.slice(-12);
}

/** What the provider reported for an actor. Contract 0.1.0 has one flat object, which means the respondent. */
export function observedOf(manifest: Manifest, actor: Actor): z.infer<typeof observed> | undefined {
  const all = manifest.providerObserved;
  return all?.[actor] ?? (actor === "sut" ? all : undefined);
}

export function providerObserved(manifest: Manifest, actor: Actor): string | undefined {
  const seen = observedOf(manifest, actor);
  return [seen?.responseModel, seen?.systemFingerprint].filter((part) => part).join("/") || undefined;
}
