import fc from "fast-check";
import { beforeAll, expect, it } from "vitest";
import { assemble } from "../../scripts/docket/assemble.ts";
import { unsealed } from "../../scripts/docket/standing/seals.ts";
import { sha12 } from "../../scripts/record/digest.ts";
import { parseRun } from "../../scripts/record/formats/run.ts";
import { loadRecord } from "../../scripts/record/load.ts";
import { runsOnly } from "../support/checks.ts";

let start;
beforeAll(() => {
  start = loadRecord(runsOnly().root);
});

const sometimes = (...values) => fc.oneof({ weight: 4, arbitrary: fc.constant(undefined) }, fc.constantFrom(...values));
const runPlan = fc.record({
  from: fc.nat(17),
  seed: fc.constantFrom("1", "2", "4", "5"),
  keep: fc.array(fc.boolean(), { maxLength: 4 }),
  results: fc.array(fc.constantFrom("sut", "anchor", "disputed", "failed"), { minLength: 4, maxLength: 4 }),
  place: sometimes("outside", "replay"),
  temperature: sometimes(1),
  overrides: sometimes({ thinking: "off" }),
  version: sometimes("v1", "v2", "unavailable"),
  responseModel: sometimes("swapped", ""),
  judge: sometimes("another-judge"),
  persona: sometimes("another-persona"),
  prompt: sometimes("a".repeat(12)),
  pack: sometimes("b".repeat(12), "c".repeat(12)),
  day: fc.nat(27),
});

function newRun(plan, month, index) {
  const { manifest, verdicts } = JSON.parse(start.runs[plan.from].bytes.toString());
  manifest.startedAt = new Date(Date.UTC(2026, month, 1 + plan.day, 0, index)).toISOString();
  manifest.seed = plan.seed;
  manifest.runId = `${manifest.startedAt}-${sha12(plan.seed + manifest.sut.model)}`;
  if (plan.place === "replay") manifest.mode = "paired-replay";
  Object.assign(manifest.sut, { requestOverrides: plan.overrides, providerVersionField: plan.version });
  manifest.sut.temperature = plan.temperature ?? manifest.sut.temperature;
  manifest.providerObserved.sut = {
    responseModel: plan.responseModel ?? manifest.sut.model,
    systemFingerprint: `${index}`,
  };
  manifest.judgeA.model = plan.judge ?? manifest.judgeA.model;
  manifest.personaActor.model = plan.persona ?? manifest.personaActor.model;
  manifest.promptHashes.judges = plan.prompt ?? manifest.promptHashes.judges;
  manifest.anchorPackHash = plan.pack ?? manifest.anchorPackHash;
  const kept = verdicts
    .filter((_, at) => at === 0 || plan.keep[at] !== false)
    .map((verdict, at) => {
      const presence = plan.results[at % 4];
      return presence === "failed"
        ? { ...verdict, status: "inconclusive", dims: {}, vetoes: [] }
        : { ...verdict, status: "scored", dims: { presence } };
    });
  const file = `runs/${plan.place === "outside" ? "outside/lab/" : ""}new-${index}.json`;
  return parseRun({ file, bytes: Buffer.from(JSON.stringify({ manifest, verdicts: kept })) });
}

const refs = (row) => row.figures.verdicts.map(({ ref }) => ref);
const slot = ({ result, run }) => `${result.caseKey}/${run.manifest.seed}`;
const rowsOf = (docket) => docket.boards.flatMap(({ rows }) => rows);

/** The rule, read straight from the manifests. */
function expectToBelong(verdict, row) {
  const { source, manifest } = verdict.run;
  expect([source.file.includes("outside"), manifest.mode]).toEqual([false, "dyad"]);
  const fixed = (m) => [
    m.sut.model,
    m.sut.temperature,
    m.sut.requestOverrides,
    m.judgeA,
    m.personaActor,
    m.promptHashes,
  ];
  const reported = (m) => [
    m.sut.providerVersionField?.replace("unavailable", ""),
    m.providerObserved.sut.responseModel,
  ];
  for (const old of row.figures.verdicts) {
    expect(fixed(manifest)).toEqual(fixed(old.run.manifest));
    const clashes = reported(old.run.manifest).filter(
      (value, at) => value && (reported(manifest)[at] || value) !== value,
    );
    expect(clashes).toEqual([]);
    if (old.result.status !== "scored") continue;
    expect(slot(verdict)).not.toBe(slot(old));
    if (verdict.result.status === "scored" && old.spec.lang === verdict.spec.lang)
      expect(manifest.anchorPackHash).toBe(old.run.manifest.anchorPackHash);
  }
}

it.each([
  ["later runs, with no ledger", false],
  ["runs of any start time, sealed as they come", true],
])("changes a row only by its own new cases and seeds: %s", (_, sealing) => {
  const seen = { grown: 0, unchanged: 0 };
  const sealed = (record) => {
    const seals = [...(record.ledger?.seals ?? []), ...unsealed(assemble(record))];
    return sealing ? { ...record, ledger: { file: "content/ledger.json", seals } } : record;
  };
  const property = fc.property(fc.array(runPlan, { minLength: 4, maxLength: 8 }), (plans) => {
    let record = sealed(start);
    plans.forEach((plan, index) => {
      const run = newRun(plan, sealing ? plan.from % 5 : 5 + index, index);
      const grown = { ...record, runs: [...record.runs, run] };
      const [before, after] = [assemble(record), assemble(grown)];
      for (const old of rowsOf(before)) {
        const now = rowsOf(after).find(({ key }) => key === old.key);
        const added = now.figures.verdicts.filter((verdict) => verdict.run.source === run);
        expect(refs(now).filter((ref) => !ref.startsWith(run.manifest.runId))).toEqual(refs(old));
        for (const verdict of added) expectToBelong(verdict, old);
        if (added.length === 0) expect([now.figures.dims, now.obstacles]).toEqual([old.figures.dims, old.obstacles]);
        seen[added.length > 0 ? "grown" : "unchanged"]++;
      }
      const counted = after.verdicts.filter(({ onBoard }) => onBoard).map(({ ref }) => ref);
      expect(rowsOf(after).flatMap(refs).sort()).toEqual(counted.sort());
      record = sealed(grown);
      expect(rowsOf(assemble(record)).map(refs)).toEqual(rowsOf(after).map(refs));
    });
  });
  fc.assert(property, { seed: 11, numRuns: 40 });
  expect(Math.min(seen.grown, seen.unchanged)).toBeGreaterThan(5);
});
