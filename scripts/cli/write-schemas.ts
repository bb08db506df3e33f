import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { PACKAGE_ROOT } from "../base/package.ts";
import { annexSchema } from "../record/formats/annex.ts";
import { corpusSchema, packSchema } from "../record/formats/corpus.ts";
import { claimsSchema } from "../record/formats/document.ts";
import { gatesSchema } from "../record/formats/gates.ts";
import { ledgerSchema } from "../record/formats/ledger.ts";
import { agreementSchema, appealsSchema, registrySchema } from "../record/formats/lists.ts";
import { decisionSchema, rulingSchema } from "../record/formats/ruling.ts";
import { runSchema } from "../record/formats/run.ts";
import { siteSchema } from "../record/formats/site-config.ts";

// The last step of `npm run compile`: JSON Schemas for editors, from the schemas that the build itself uses.

const SCHEMAS = {
  site: siteSchema,
  gates: gatesSchema,
  run: runSchema,
  corpus: corpusSchema,
  pack: packSchema,
  registry: registrySchema,
  appeals: appealsSchema,
  agreement: agreementSchema,
  ledger: ledgerSchema,
  ruling: rulingSchema.extend(decisionSchema.shape).extend(claimsSchema.shape),
  annex: annexSchema,
};

/** Python's validator knows no `\p`. Both classes are only ever used inside brackets. */
function spellOutClasses({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (!jsonSchema.pattern) return;
  jsonSchema.pattern = jsonSchema.pattern
    .replaceAll("\\p{Cc}", "\\u0000-\\u001f\\u007f-\\u009f")
    .replaceAll("\\p{Cs}", "\\ud800-\\udfff");
}

const folder = join(PACKAGE_ROOT, "dist/schemas");
mkdirSync(folder, { recursive: true });
for (const [name, schema] of Object.entries(SCHEMAS)) {
  const json = z.toJSONSchema(schema, { io: "input", target: "draft-7", override: spellOutClasses });
  writeFileSync(join(folder, `${name}.json`), `${JSON.stringify(json, null, 2)}\n`);
}
chmodSync(join(PACKAGE_ROOT, "dist/cli/main.js"), 0o755);
