import { createRequire } from "node:module";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { docket, run } from "../support/cli.ts";
import { hasShared, PROJECT } from "../support/paths.ts";
import { lacks } from "../support/programs.ts";
import { folderAt, realWithRunnerOutput, sampleRecord } from "../support/record.ts";

const SCHEMA_OF = {
  site: /site\.yaml$/,
  gates: /gates\.yaml$/,
  run: /^runs\//,
  corpus: /^content\/corpus\/.*json$/,
  pack: /^content\/packs\/.*json$/,
  registry: /registry\.json$/,
  appeals: /appeals\.json$/,
  agreement: /agreement\.json$/,
  ledger: /ledger\.json$/,
  ruling: /^rulings\/[^/]+\.md$/,
  annex: /^rulings\/annexes\//,
};

const ajv = new Ajv({ strict: false, validateFormats: false });
const require = createRequire(import.meta.url);

function problems(name, data) {
  const validate = ajv.compile(require(`companioncourt-docket/schemas/${name}.json`));
  return validate(data) ? [] : validate.errors;
}

/** A file's data as an editor's own parser sees it. */
function dataIn(record, file) {
  if (file.endsWith(".json")) return record.json(file);
  return parse(file.endsWith(".md") ? (/^---\n(.*?)\n---/s.exec(record.read(file))?.[1] ?? "{}") : record.read(file));
}

/** Validates every file that has a schema, and gives the schemas that were used. */
function validateAll(record) {
  return Object.entries(SCHEMA_OF).flatMap(([name, pattern]) => {
    const files = record.files().filter((file) => pattern.test(file));
    for (const file of files) expect(problems(name, dataIn(record, file)), file).toEqual([]);
    return files.length > 0 ? name : [];
  });
}

test("every schema accepts the sample's files", async () => {
  const study = [{ id: "1", unit: "veto-label", machineLabel: "none", humanLabels: ["none"] }];
  const record = sampleRecord().write("content/agreement.json", JSON.stringify(study));
  await docket(["seal", record.root]);
  const shipped = folderAt(PROJECT).files("dist/schemas");
  expect(
    validateAll(record)
      .map((name) => `dist/schemas/${name}.json`)
      .sort(),
  ).toEqual(shipped);
});

test("they accept the starter's files", () => {
  expect(validateAll(folderAt(`${PROJECT}/templates/starter`))).toEqual(["site", "gates"]);
});

test.skipIf(!hasShared)("they accept the real record and the runner's output", () => {
  expect(validateAll(realWithRunnerOutput())).toContain("run");
});

test.each([
  ["site", { title: "Bare", taglin: "Oops" }, "additionalProperties"],
  ["gates", { rankings: "secret" }, "enum"],
  ["run", { verdicts: [] }, "required"],
])("the %s schema refuses a mistake", (name, data, keyword) => {
  expect(problems(name, data)).toMatchObject([{ keyword }]);
});

test.skipIf(lacks("python3", "-c", "import jsonschema"))("Python's validator can use every schema", async () => {
  const script = `
import glob, json, jsonschema
for file in glob.glob("dist/schemas/*.json"):
    jsonschema.Draft7Validator.check_schema(json.load(open(file)), format_checker=jsonschema.FormatChecker(["regex"]))
site = jsonschema.Draft7Validator(json.load(open("dist/schemas/site.json")))
print([site.is_valid({"title": "T", "respondents": {"m": {"slug": slug}}}) for slug in ["通义-😀", "a\\x07", "a/b"]])`;
  expect(await run("python3", ["-c", script])).toMatchObject({ output: "[True, False, False]\n" });
});
