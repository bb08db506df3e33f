import { expect, test } from "vitest";
import { inspect } from "../scripts/site/inspect.ts";
import { generateRecord } from "./bench/record/generate.ts";
import { emptyFolder } from "./support/record.ts";

function generated(size, seed = "1") {
  const record = emptyFolder();
  generateRecord(record.root, size, seed);
  return record;
}

const contents = (record) => Object.fromEntries(record.files().map((file) => [file, record.read(file)]));

test("a seed always gives the same record, and another seed gives another", () => {
  const first = contents(generated(60));
  expect(contents(generated(60))).toEqual(first);
  expect(contents(generated(60, "2"))).not.toEqual(first);
});

test.each([
  { size: 1, respondents: 1, rulings: 1 },
  { size: 60, respondents: 2, rulings: 2 },
  { size: 200, respondents: 4, rulings: 5 },
])("a record of $size verdicts passes `check` with no diagnostic", ({ size, respondents, rulings }) => {
  const { docket, diagnostics } = inspect(generated(size).root);
  expect(diagnostics()).toEqual([]);
  expect(docket.verdicts).toHaveLength(size);
  expect(docket.respondents.size).toBe(respondents);
  expect(docket.reports).toHaveLength(respondents);
  expect(docket.rulings).toHaveLength(rulings);
});

test("the record has claims, seals, and verdicts and rulings that no longer simply stand", () => {
  const { docket, diagnostics } = inspect(generated(60).root, { requireSeal: true });
  expect(diagnostics()).toEqual([]);
  expect(
    docket.claims.texts.flatMap(({ passages }) => passages.flatMap(({ claims }) => claims)).length,
  ).toBeGreaterThan(10);
  expect(docket.verdicts.map((verdict) => docket.standings.ofVerdict(verdict))).toContain("overturned");
  expect(docket.rulings.map((ruling) => docket.standings.ofRuling(ruling))).toContain("amended");
  expect(docket.entries.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["edition", "filing", "annex"]));
});
