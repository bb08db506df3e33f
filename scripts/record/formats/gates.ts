import * as z from "zod";
import { readText, type Source } from "../read/text.ts";
import { validate } from "../read/validate.ts";
import { readYaml } from "../read/yaml.ts";
import { count, date, decimal, flag, localized, name } from "./fields.ts";

export const GATES = ["survival-record", "consequence-evidence", "judge-bias"] as const;

const gate = z
  .strictObject({ passed: flag.default(false), date: date.optional(), evidence: name.optional() })
  .prefault({});

export const gatesSchema = z.strictObject({
  rankings: z.enum(["withheld", "published"]).default("withheld"),
  gates: z.strictObject({ "survival-record": gate, "consequence-evidence": gate, "judge-bias": gate }).prefault({}),
  exposure: z
    .strictObject({
      asOf: date.optional(),
      views: count.default(0),
      reproductions: count.default(0),
      citations: count.default(0),
    })
    .prefault({}),
  judgeBias: z
    .array(z.strictObject({ judge: name, family: name, kinPreference: decimal, note: localized.optional() }))
    .default([]),
});

export type Gates = z.infer<typeof gatesSchema> & { file: string };
export type Exposure = Gates["exposure"];
export type JudgeBias = Gates["judgeBias"][number];

export function parseGates(source: Source): Gates {
  const { file } = source;
  return {
    ...validate(gatesSchema, readYaml(file, readText(source)), file, "Correct this key; docs/gates.md lists them."),
    file,
  };
}

export function openGates(): Gates {
  return { ...gatesSchema.parse({}), file: "content/gates.yaml" };
}
