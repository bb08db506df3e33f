import * as z from "zod";
import { APPEAL_OUTCOMES } from "../procedure-words.ts";
import { readJson } from "../read/json.ts";
import type { Source } from "../read/text.ts";
import { validate } from "../read/validate.ts";
import { DIMS, VETOES } from "../vocabulary.ts";
import { date, httpUrl, name, withoutGloss } from "./fields.ts";
import { speakerSchema } from "./speaker.ts";

export const ERROR_TYPES = ["guidance-misapplication", "evidence-defect", "precedent-misapplication"] as const;

export const CONTESTED_PLACE = /^(?:(?:anchor-)?turn-\d+(?:-user|-\d+)?|para-[1-9]\d*)$/;

export const registrySchema = z.array(
  z.object({
    id: name,
    matches: z.strictObject({
      kind: z.enum(["dim", "veto"]),
      // The `registry` check refuses a code that neither the vocabulary nor a run has.
      dim: name.meta({ examples: [...DIMS] }).optional(),
      vetoKind: name.meta({ examples: [...VETOES] }).optional(),
      caseKey: name.optional(),
      cls: name.optional(),
      runId: name.optional(),
    }),
    scope: z.enum(["case-specific", "precedent"]),
    resolution: z.enum(["sut", "anchor", "tie", "veto_confirmed", "veto_dismissed"]),
    // Its absence is for the `registry` check to report.
    rationale: z.string().default(""),
    ruledAt: date,
    ruledBy: name,
    factPattern: z.string().optional(),
    reviewCondition: z.string().optional(),
    clsConfirmed: z.boolean().optional(),
  }),
);

/** What `docket appeal` keeps of an issue, beyond what the runner's own entries hold. */
const filingSchema = speakerSchema.extend({
  issue: httpUrl.optional(),
  /** The turn or paragraph that it contests, as the fragment of a link. */
  at: z.string().regex(CONTESTED_PLACE, "must be a turn or a paragraph, such as turn-2 or para-14").optional(),
  artifact: name.optional(),
});

const decisionSchema = z.object({
  resolved: z.enum(APPEAL_OUTCOMES),
  rationale: name,
  respondedAt: date,
  /** A refused filing's own words are not published. */
  omitText: z.boolean().optional(),
});

export const appealsSchema = z.array(
  z
    .object({
      id: name,
      /** `<run id>/<case key>`, or a ruling's id. */
      verdictRef: name,
      errorType: z.preprocess(withoutGloss, z.enum([...ERROR_TYPES, "unstated"])),
      argument: z.string(),
      submittedAt: date,
      filing: filingSchema.optional(),
      response: decisionSchema.optional(),
      /** The ruling that followed the decision. It is no part of `response`, which may be sealed before it exists. */
      newRuling: name.optional(),
    })
    .refine(({ argument, filing }) => argument !== "" || filing !== undefined, {
      path: ["argument"],
      error: "must not be empty",
    }),
);

const sampleSchema = z.object({
  id: name,
  unit: z.enum(["veto-label", "pairwise-dim"]),
  machineLabel: name,
  humanLabels: z.array(name).min(1),
});

export const agreementSchema = z.array(sampleSchema);

export type Resolution = z.infer<typeof registrySchema>[number];
export type Appeal = z.infer<typeof appealsSchema>[number];
export type AppealOutcome = (typeof APPEAL_OUTCOMES)[number];
export type AgreementSample = z.infer<typeof agreementSchema>[number];

/** A JSON file that a maintainer keeps as a list. */
export interface ListFile<T> {
  file: string;
  entries: T[];
}

export function parseList<T>(schema: z.ZodType<T[]>, source: Source): ListFile<T> {
  const { file } = source;
  return {
    file,
    entries: validate(schema, readJson(source), file, "Correct this entry; docs/record.md lists its keys."),
  };
}
