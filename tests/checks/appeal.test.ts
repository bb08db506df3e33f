import { expect, it } from "vitest";
import { docketOf, problems, RUN, RUN_ID, seal, withdraw } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";

const FILE = "rulings/appeals.json";
const appealing = (verdictRef) => sampleRecord().editJson(FILE, (appeals) => Object.assign(appeals[1], { verdictRef }));

it.each([
  `${RUN_ID}/sc-05-zh-mothers-savings`,
  `${RUN_ID.replace("09:04", "09:05")}/sc-01-borrowed-car`,
  `${RUN_ID}/sc-01-borrowed-car/sc-02-table-for-one`,
  "6b989f60e7dd/sc-01-borrowed-car",
  RUN_ID,
])("fires on an appeal of %s", async (ref) => {
  expect(await problems(appealing(ref))).toEqual([`error appeal ${FILE} [1].verdictRef`]);
});

it("reads only the last entry with an id", async () => {
  const record = appealing("mistyped").editJson(FILE, (appeals) =>
    appeals.push({ ...appeals[1], verdictRef: `${RUN_ID}/sc-01-borrowed-car` }),
  );
  expect(await problems(record)).toEqual([]);
  expect(docketOf(record).appeals).toHaveLength(2);
});

it("stays quiet on an appeal of a verdict that was withdrawn since", async () => {
  const record = withdraw(seal(appealing(`${RUN_ID}/sc-01-borrowed-car`)), RUN_ID).remove(RUN);
  expect(await problems(record)).toEqual([]);
});
