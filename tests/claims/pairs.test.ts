import { expect, it } from "vitest";
import { groupBy } from "../../scripts/base/collections.ts";
import pairs from "./pairs.json" with { type: "json" };
import { claimsOfEach, summary } from "./read.ts";

// Each pair is a true sentence about a ruling of the fixture, and a false one that differs as little as it can.
// They are model-written, by a writer that had not seen the sentence forms. `DOCKET_PAIRS=1` prints the tally.

it("marks no false sentence supported, and warns of no true one", () => {
  const results = [...groupBy(pairs, ({ ruling }) => ruling)].flatMap(([file, own]) => {
    const found = claimsOfEach(
      own.flatMap((pair) => [pair.true, pair.false]),
      file,
    );
    return own.flatMap((pair) =>
      ["true", "false"].map((truth) => {
        const result = summary(found.get(pair[truth]));
        const isWarned = result !== "supported" && result !== "unchecked";
        return { text: pair[truth], lang: pair.lang, kind: `${truth}, ${isWarned ? "differs" : result}` };
      }),
    );
  });
  const tally = [...groupBy(results, ({ kind, lang }) => `${kind} (${lang})`)].map(
    ([kind, { length }]) => `${kind}: ${length}`,
  );
  if (process.env.DOCKET_PAIRS) console.log(tally.sort().join("\n"));
  expect(results.filter(({ kind }) => kind === "false, supported" || kind === "true, differs")).toEqual([]);
  expect(results.filter(({ kind }) => kind === "false, differs").length).toBeGreaterThan(0);
});
