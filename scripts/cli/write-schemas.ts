import { chmodSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { annexSchema } from "../record/annex.ts";
import { corpusSchema, packSchema } from "../record/corpus.ts";
import { gatesSchema } from "../record/gates.ts";
import { ledgerSchema } from "../record/ledger.ts";
import { agreementSchema, appealsSchema, registrySchema } from "../record/lists.ts";
import { rulingSchema } from "../record/ruling.ts";
import { runSchema } from "../record/run.ts";
import { siteSchema } from "../record/site-config.ts";
import { PACKAGE_ROOT } from "../site/package.ts";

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
  ruling: rulingSchema,
  annex: annexSchema,
};

const folder = join(PACKAGE_ROOT, "dist/schemas");
mkdirSync(folder, { recursive: true });
for (const [name, schema] of Object.entries(SCHEMAS)) {
  writeFileSync(
    join(folder, `${name}.json`),
    `${JSON.stringify(z.toJSONSchema(schema, { io: "input", target: "draft-7" }), null, 2)}\n`,
  );
}
chmodSync(join(PACKAGE_ROOT, "dist/cli/main.js"), 0o755);
