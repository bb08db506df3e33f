import { expect, it } from "vitest";
import { problems, RUN, RUN_ID, runsOnly, SITE } from "../support/checks.ts";

const pinned = (actor, model) => runsOnly().editJson(RUN, ({ manifest }) => Object.assign(manifest[actor], { model }));

it.each([
  ["judgeB", "sample-heron-judge-4"],
  ["anchor", "sample-willow-2"],
])("warns where %s is %s, until the run is excluded", async (actor, model) => {
  const record = pinned(actor, model);
  expect(await problems(record)).toEqual([`warning not-independent ${RUN} manifest.${actor}.model`]);
  expect(await problems(record.append(SITE, `excluded: [{ run: "${RUN_ID}", reason: A trial }]`))).toEqual([]);
});

it.each([
  ["judgeB", "sample-heron-judge-5"],
  ["judgeA", "sample-willow-2"],
  ["anchor", "sample-willow-2-mini"],
])("stays quiet where %s is %s", async (actor, model) => {
  expect(await problems(pinned(actor, model))).toEqual([]);
});
