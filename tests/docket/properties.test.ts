import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { draftRuling } from "../../scripts/authoring/draft.ts";
import { rankIntervals } from "../../scripts/docket/boards/ranks.ts";
import { wilson } from "../../scripts/docket/boards/statistics.ts";
import {
  CORPUS,
  diagnose,
  docketOf,
  GATES,
  LABELLED,
  REPORT,
  RULING,
  RUN,
  SITE,
  writeReports,
} from "../support/checks.ts";
import { emptyFolder, sampleRecord } from "../support/record.ts";
import { ALL_GATES_PASSED } from "../support/site.ts";

const seed = 20260311;
/** Pieces that mean something to one of the parsers. */
const MARKUP = [
  ..."\n\r\t\0 \\`*_~|#>-[](){}<\"':/…好💛\ud83d\u2028\ufeff\u0301",
  ...["\n\n", "\r\n", "```", "```text\n", "---", "\n## ", " / ", "...", "&amp;", "word", "turn 9", "\n<<<<<<< a"],
  ...["**user:**", "\n**companion:** ", "#### anchor transcript", "</details>", "\n<details><summary>a (b)</summary>"],
  ...["\n> **respondent:** ", "`0123456789ab`", "](", "%", "null", "__proto__", "presence 1.0% (1/99)", "[To write:"],
];
const markup = fc.array(fc.constantFrom(...MARKUP), { maxLength: 8 }).map((pieces) => pieces.join(""));
const text = fc.oneof(markup, markup, fc.string({ unit: "binary" }));

it("gives different ranks only to intervals that do not overlap, in any order", () => {
  const interval = fc.tuple(fc.nat(60), fc.nat(60)).map(([wins, losses]) => wilson(wins, wins + losses));
  const property = fc.property(fc.array(interval, { minLength: 1, maxLength: 8 }), (intervals) => {
    const ranks = rankIntervals(intervals);
    for (const [a, rank] of ranks) {
      for (const [b, other] of ranks) if (rank < other) expect(a.lo).toBeGreaterThan(b.hi);
    }
    expect(new Set(ranks.values()).size).toBe(Math.max(...ranks.values()));
    expect(intervals.map((one) => rankIntervals(intervals.toReversed()).get(one))).toEqual(
      intervals.map((one) => ranks.get(one)),
    );
  });
  fc.assert(property, { seed, numRuns: 200 });
});

it("computes the same docket whatever the run files are called", () => {
  const summary = (record) => {
    const { boards, verdicts, rulings, reports } = docketOf(record.write(GATES, ALL_GATES_PASSED));
    return [
      boards.flatMap(({ rows }) => rows.map(({ model, rank, seeds, figures }) => [model, rank, seeds, figures.dims])),
      verdicts.map(({ ref }) => ref),
      rulings.flatMap(({ excerpts }) => excerpts.map(({ source }) => source.verdict.path + source.message.id)),
      reports.map(({ runs }) => runs.map(({ id }) => id)),
    ];
  };
  const [before, files] = [summary(sampleRecord()), sampleRecord().files("runs")];
  const property = fc.property(fc.shuffledSubarray(files, { minLength: files.length }), (order) => {
    const record = sampleRecord();
    for (const [index, file] of order.entries()) record.move(file, `runs/${index % 3}/${index}.json`);
    expect(summary(record)).toEqual(before);
  });
  fc.assert(property, { seed, numRuns: 8 });
});

describe("any mutation gives diagnostics, never a crash", () => {
  async function survives(file, mutations, mutate) {
    const record = sampleRecord();
    const original = record.read(file);
    const property = fc.asyncProperty(mutations, async (mutation) => {
      for (const diagnostic of await diagnose(record.write(file, mutate(original, mutation)))) {
        expect(diagnostic).toMatchObject({ message: expect.stringMatching(/\S/), fix: expect.stringMatching(/\S/) });
        expect(record.has(diagnostic.file)).toBe(true);
      }
    });
    await fc.assert(property, { seed, numRuns: 15 });
  }

  it.each([RULING, LABELLED, REPORT, RUN])("of the text of %s", (file) => {
    // Nearly all that is parsed stands in a file's first few thousand characters.
    const edit = fc.tuple(fc.noBias(fc.nat(4000)), fc.nat(60), markup);
    return survives(file, fc.array(edit, { minLength: 1, maxLength: 4 }), (original, edits) =>
      edits.reduce((now, [at, cut, added]) => now.slice(0, at) + added + now.slice(at + cut), original),
    );
  });

  it("of a run's values", () => {
    const value = fc.oneof(text, text, fc.jsonValue({ maxDepth: 2 }), fc.constant(undefined));
    return survives(RUN, fc.tuple(fc.noBias(fc.integer({ min: 2, max: 80 })), value), (original, [target, added]) => {
      let seen = 0;
      return JSON.stringify(JSON.parse(original), (_, old) => (++seen === target ? added : old));
    });
  });
});

it("writes a report and a draft that pass the checks, whatever the messages say", async () => {
  const record = emptyFolder()
    .write(SITE, "title: One run\nrespondents: { sample-willow-2: { track: base-model } }")
    .write(CORPUS, sampleRecord().read(CORPUS));
  const original = sampleRecord().read(RUN);
  const property = fc.asyncProperty(fc.array(text, { minLength: 64, maxLength: 64 }), async (texts) => {
    const run = JSON.parse(original);
    const messages = run.verdicts.flatMap(({ transcripts }) => [...transcripts.sut, ...transcripts.anchor]);
    for (const [index, message] of messages.entries()) message.text = texts[index];
    const [report] = writeReports(record.write(RUN, JSON.stringify(run)));
    const assembled = docketOf(record);
    for (const { id, verdicts } of [...assembled.cases.values()].slice(0, 4)) {
      const { content } = draftRuling(assembled, assembled.cases.get(id), verdicts, "2026-06-01");
      record.write(`rulings/${id}.md`, content.replace(/^id: .*/m, `id: ${id}`));
    }
    const found = await diagnose(record);
    record.remove(report, "rulings");
    expect(found).toEqual([]);
  });
  await fc.assert(property, { seed, numRuns: 30, endOnFailure: true });
});
