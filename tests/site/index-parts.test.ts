import { expect, test } from "vitest";
import { indexParts } from "../../scripts/pages/search/records.ts";

test.each([
  [0, [0]],
  [1000, [1000]],
  [1200, [1000, 200]],
  [3001, [1501, 1500]],
  [9000, [4000, 4000, 1000]],
])("%i verdicts are indexed in parts of %j", (count, sizes) => {
  const verdicts = Array.from({ length: count }, (_, number) => number);
  const parts = indexParts({ verdicts });
  expect(parts.map((part) => part.verdicts.length)).toEqual(sizes);
  expect(parts.flatMap((part) => part.verdicts)).toEqual(verdicts);
});
