import { expect, it } from "vitest";
import { problems, RUN, runsOnly } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";

const PACK = "content/packs/anchor-pack-en.json";
const withAnchor = (change) => runsOnly().editJson(RUN, ({ verdicts }) => change(verdicts[0].transcripts.anchor));

it.each([
  ["an added space", (anchor) => Object.assign(anchor[3], { text: `${anchor[3].text} ` }), "[3].text"],
  ["an added message", (anchor) => anchor.push({ who: "user", text: "Bye" }), "[8].text"],
  ["a dropped message", (anchor) => anchor.pop(), ""],
])("fires on %s", async (_, change, place) => {
  expect(await problems(withAnchor(change))).toEqual([
    `error anchor-mismatch ${RUN} verdicts[0].transcripts.anchor${place}`,
  ]);
});

it("warns once where the record has packs but not this one", async () => {
  const once = ["warning anchor-mismatch runs/sample-flint-3-seed1-en.json manifest.anchorPackHash"];
  expect(await problems(sampleRecord().remove(PACK))).toEqual(once);
  expect(await problems(sampleRecord().replace(PACK, "rotten", "dreadful"))).toEqual(once);
});

it("stays quiet with no packs, with no anchor transcript, and on a pack's unhashed keys", async () => {
  expect(await problems(withAnchor((anchor) => anchor.pop()).remove("content/packs"))).toEqual([]);
  const record = runsOnly()
    .editJson(RUN, ({ verdicts }) => delete verdicts[0].transcripts.anchor)
    .editJson(PACK, (pack) => Object.assign(pack, { note: "Frozen in March" }));
  expect(await problems(record)).toEqual([]);
});
