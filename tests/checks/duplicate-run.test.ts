import { expect, it } from "vitest";
import { docketOf, problems, RUN, rerun, runsOnly, SITE } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";

const COPY = "runs/the-copy.json";

it("warns of a copy, however it is spaced, and counts it once", async () => {
  const record = sampleRecord();
  record.write(COPY, JSON.stringify(record.json(RUN)));
  expect(await problems(record)).toEqual([`warning duplicate-run ${COPY} manifest.runId`]);
  expect(docketOf(record).verdicts).toHaveLength(docketOf(sampleRecord()).verdicts.length);
});

it("refuses two files that share an id and differ", async () => {
  const record = runsOnly();
  record.write(COPY, record.read(RUN).replace('"personaSelfRate": 5', '"personaSelfRate": 4'));
  expect(await problems(record)).toEqual([`error duplicate-run ${COPY} manifest.runId`]);
});

it("refuses a recovered run beside its original, but not beside a rerun", async () => {
  const record = runsOnly();
  const id = rerun(record, COPY, (run) => Object.assign(run, { recoveredFrom: "report.md" }));
  record.append(SITE, `excluded: [{ run: "${id}", reason: Recovered }]`);
  expect(await problems(record)).toEqual([`error duplicate-run ${COPY} recoveredFrom`]);
  const sameWords = record.read(COPY);
  expect(await problems(record.replace(COPY, '"presence": "anchor"', '"presence": "sut"'))).toEqual([]);
  record.write(COPY, sameWords).editJson(COPY, ({ manifest }) => Object.assign(manifest.judgeB, { model: "another" }));
  expect(await problems(record)).toEqual([]);
  record.write(COPY, sameWords);
  expect(await problems(record.replace(COPY, "on the floor", "in knots"))).toEqual([]);
});
