import { describe, expect, it } from "vitest";
import { claims } from "../../scripts/checks/prose/claims.ts";
import { assemble } from "../../scripts/docket/assemble.ts";
import { parseRuling } from "../../scripts/record/formats/ruling.ts";
import { loadRecord } from "../../scripts/record/load.ts";
import { seeded } from "../bench/record/random.ts";
import { FIXTURE, hasShared, REAL } from "../support/paths.ts";
import { folderAt } from "../support/record.ts";
import { FIXTURE_LABELS, REAL_LABELS } from "./labels.ts";
import { mutantsOf } from "./mutants.ts";

// `DOCKET_MUTANTS=all` tries every mutant and prints those that are missed. `DOCKET_MUTANT_SEED` picks others.
const everyMutant = process.env.DOCKET_MUTANTS === "all";
const seed = process.env.DOCKET_MUTANT_SEED ?? "docket";

/** Changes one thing at a time, and gives the share of the changes that bring a new finding. */
function caughtShare(root, labels, sampleSize) {
  const [folder, record] = [folderAt(root), loadRecord(root)];
  const runs = folder.files("runs").map(folder.json);
  const corpus = folder.files("content/corpus").map(folder.read).join(" ");
  const alone = { ...record, reports: [], annexes: [], prose: [], ledger: undefined };
  const findings = (file, markdown) => {
    const ruling = parseRuling({ ...record.sources.get(file), file, bytes: Buffer.from(markdown) });
    const found = claims(assemble({ ...alone, rulings: [ruling] }), { secrets: { foundIn: () => false } });
    return found
      .filter((finding) => finding.file === file)
      .map(({ line, code, message }) => `${line} ${code} ${message}`);
  };
  const before = new Map(Object.keys(labels).map((file) => [file, new Set(findings(file, folder.read(file)))]));
  const all = Object.entries(labels).flatMap(([file, ofFile]) => {
    const markdown = folder.read(file);
    const cited = runs.filter(({ manifest }) => markdown.includes(manifest.runId.slice(-12)));
    return mutantsOf(file, markdown, { runs: cited, corpus }, ofFile, seed);
  });
  const random = seeded(seed);
  const mutants = all.filter(() => everyMutant || random.chance(sampleSize / all.length));
  const missed = mutants.filter(({ file, markdown }) =>
    findings(file, markdown).every((one) => before.get(file).has(one)),
  );
  if (everyMutant) {
    const tally = (kind) => [mutants, missed].map((list) => list.filter((one) => one.kind === kind).length);
    const kinds = [...new Set(mutants.map(({ kind }) => kind))].map((kind) => `${kind}: tried, missed ${tally(kind)}`);
    const misses = missed.map(({ file, line, key, value, context }) => `${file}:${line} ${key} → ${value}: ${context}`);
    console.log([...misses, ...kinds, `caught ${mutants.length - missed.length} of ${mutants.length}`].join("\n"));
  }
  expect(mutants.length).toBeGreaterThan(sampleSize / 2);
  return 1 - missed.length / mutants.length;
}

describe("changing one number, veto, seed or quoted word", () => {
  const timeout = everyMutant ? 900_000 : 120_000;

  it("is caught in the fixture's rulings", { timeout }, () => {
    expect(caughtShare(FIXTURE, FIXTURE_LABELS, 60)).toBeGreaterThanOrEqual(0.75);
  });

  it.skipIf(!hasShared)("is caught nine times in ten in the real rulings (needs ../shared)", { timeout }, () => {
    expect(caughtShare(REAL, REAL_LABELS, 100)).toBeGreaterThanOrEqual(0.9);
  });
});
