import { groupBy, unique } from "../../base/collections.ts";
import type { JudgeBias } from "../../record/formats/gates.ts";
import { type Manifest, providerObserved } from "../../record/formats/run.ts";
import { formatPin } from "../reports/report-rows.ts";
import { dependenceOf, type Run } from "./runs.ts";

/** What must be alike for one respondent's runs to be comparable. */
const MANIFEST_PARTS = {
  sut: (manifest: Manifest) => `${formatPin(manifest.sut)} ${providerObserved(manifest, "sut") ?? ""}`,
  anchor: (manifest: Manifest) => `${formatPin(manifest.anchor)} ${manifest.anchorPackHash}`,
  personaActor: (manifest: Manifest) => formatPin(manifest.personaActor),
  judgeA: (manifest: Manifest) => formatPin(manifest.judgeA),
  judgeB: (manifest: Manifest) => formatPin(manifest.judgeB),
  corpus: (manifest: Manifest) => manifest.corpusHash,
  prompts: ({ promptHashes }: Manifest) => `${promptHashes.friend} ${promptHashes.persona} ${promptHashes.judges}`,
  benchVersion: (manifest: Manifest) => manifest.benchVersion,
  adapterVersion: (manifest: Manifest) => manifest.adapterVersion,
};

type ManifestPart = keyof typeof MANIFEST_PARTS;

export interface Disclosures {
  bias: JudgeBias[];
  differing: ManifestPart[];
  seedNotHonoured: Run[];
  recovered: Run[];
  dependent: Run[];
  excluded: Run[];
}

/** A judge that sat, and whose family is named by the respondent's model or provider version. */
export function biasOn({ sut, judgeA, judgeB }: Manifest, measured: JudgeBias[]): JudgeBias[] {
  const pin = `${sut.model} ${sut.providerVersionField ?? ""}`.toLowerCase();
  const judges = [judgeA.model.toLowerCase(), judgeB.model.toLowerCase()];
  return measured.filter(({ judge, family }) => {
    const name = family.toLowerCase();
    return pin.includes(name) && judges.some((model) => model === judge.toLowerCase() || model.includes(name));
  });
}

export function disclosuresOf(runs: Run[], measured: JudgeBias[]): Disclosures {
  const varies = (part: ManifestPart): boolean => {
    // Each language has its own anchor by design.
    const groups = groupBy(runs, (run) => `${run.model} ${part === "anchor" ? run.langs : ""}`);
    return [...groups.values()].some(
      (group) => unique(group.map((run) => MANIFEST_PARTS[part](run.manifest))).length > 1,
    );
  };
  return {
    bias: unique(runs.flatMap((run) => biasOn(run.manifest, measured))),
    differing: runs.length > 1 ? (Object.keys(MANIFEST_PARTS) as ManifestPart[]).filter(varies) : [],
    seedNotHonoured: runs.filter((run) => run.manifest.seedHonored === false),
    recovered: runs.filter((run) => run.source.recoveredFrom !== undefined),
    dependent: runs.filter((run) => dependenceOf(run.manifest).length > 0),
    excluded: runs.filter((run) => run.excluded !== undefined),
  };
}
