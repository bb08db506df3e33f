import * as z from "zod";
import { sortBy } from "../../base/collections.ts";
import { readJson } from "../read/json.ts";
import { readText, refuseConflictMarkers, type Source } from "../read/text.ts";
import { validate } from "../read/validate.ts";
import { name } from "./fields.ts";

export const LEDGER_FILE = "content/ledger.json";

/** Stamped on each new seal. A seal without it was written by 0.1 or 0.2, which checked and sealed less. */
export const SEAL_VERSION = 3;

const sealSchema = z.strictObject({
  sha256: z.string().regex(/^[0-9a-f]{64}$/, "must be 64 hex digits"),
  kind: z.enum([
    "run",
    "exclusion",
    "transfer",
    "report",
    "ruling",
    "holding",
    "disposition",
    "succession",
    "annex",
    "speaker",
    "update",
    "edition",
    "corpus",
    "pack",
    "appeal",
    "filing",
    "decision",
    "follow-up",
    "resolution",
    "image",
    "page",
  ]),
  id: name,
  url: name,
  file: name,
  /** A run's case keys: its verdict URLs must outlive a withdrawal. */
  cases: z.array(name).optional(),
  /** A run's model and corpus hash, by which figures can say that they lost it. */
  respondent: name.optional(),
  corpus: name.optional(),
  /** The runs of its model, seed and language that came before it, by which a merge cannot put another first. */
  after: z.array(name).optional(),
  /** The ids of the runs that a ruling cited when it was sealed. */
  runs: z.array(name).optional(),
  /** A ruling's cases, which cannot be derived from its excerpts once their run is withdrawn. */
  caseIds: z.array(name).optional(),
  /** What a ruling did to earlier ones, and when, which outlives its withdrawal. */
  supersedes: z.array(name).optional(),
  amends: z.array(name).optional(),
  published: name.optional(),
  /** The key of a sealed text that shows an image. */
  shownIn: name.optional(),
  /** Which run of `docket seal` added it. Absent for the first. */
  batch: z.int().min(1).optional(),
  /** The date of the withdrawal after which this content replaced what was sealed first. */
  replaces: name.optional(),
  version: z.int().optional(),
});

export const ledgerSchema = z
  .object({
    format: z.literal(1, {
      error: ({ input }) =>
        input === undefined ? "is missing" : "must be 1: a later version of docket wrote this ledger",
    }),
  })
  .catchall(sealSchema);

export type Seal = z.infer<typeof sealSchema>;
export type SealKind = Seal["kind"];

export interface Ledger {
  file: string;
  seals: Seal[];
}

export function sealKey({ kind, id, replaces }: Pick<Seal, "kind" | "id" | "replaces">): string {
  return `${kind}:${id}${replaces ? `@${replaces}` : ""}`;
}

/** What may never change about a seal, as text to compare. */
export function termsOf(seal: Seal | undefined): string {
  // These decide what a run counts for. Earlier versions did not hold a ledger to them.
  const place = seal?.kind === "run" && seal.version ? [seal.file, seal.batch, seal.after] : [];
  return JSON.stringify([seal?.sha256, seal?.url, seal?.cases, seal?.runs, seal?.supersedes, seal?.amends, ...place]);
}

export function parseLedger(source: Source): Ledger {
  const { file } = source;
  refuseConflictMarkers(file, readText(source), 1, "Run `docket seal`, which keeps the seals of both sides.");
  const { format: _, ...seals } = validate(
    ledgerSchema,
    readJson(source),
    file,
    "Restore it from git: only `docket seal` writes it.",
  );
  return { file, seals: Object.values(seals) };
}

/**
 * One whole line a seal, each ending in a comma, so that sealing only ever adds lines.
 * Digest order scatters new lines through the file, where two branches seldom touch the same place.
 */
export function formatLedger(seals: Seal[]): string {
  const lines = sortBy(seals, (seal) => seal.sha256, sealKey).map(
    (seal) => `  ${JSON.stringify(sealKey(seal))}: ${JSON.stringify(sealSchema.parse(seal))},\n`,
  );
  return `{\n${lines.join("")}  "format": 1\n}\n`;
}
