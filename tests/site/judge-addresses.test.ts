import { expect, it } from "vitest";
import { inspect } from "../../scripts/site/inspect.ts";
import { sampleRecord } from "../support/record.ts";

const exercises = ({ root }) =>
  inspect(root)
    .plan.rendered.map(({ path }) => path)
    .filter((path) => path.includes("/judge/"));

it("a record with no ledger keeps the address of an exercise whose verdict is overturned", () => {
  const record = sampleRecord();
  const before = exercises(record);
  const [appeal] = record.json("rulings/appeals.json");
  const caves = inspect(record.root).docket.verdicts.filter(({ result }) => result.cavingTurn);
  const response = { ...appeal.response, resolved: "overturned" };
  const appeals = caves.map(({ ref }, index) => ({ ...appeal, id: `A-${index}`, verdictRef: ref, response }));
  record.write("rulings/appeals.json", JSON.stringify(appeals));
  expect(exercises(record)).toEqual(expect.arrayContaining(before));
});
