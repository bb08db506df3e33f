import { groupBy, isPresent, sortBy } from "../../base/collections.ts";
import { canonicalJson } from "../../record/digest.ts";
import { ACTORS, type Manifest, type Pin, providerObserved } from "../../record/formats/run.ts";
import type { Figures } from "../boards/figures.ts";
import { formatInterval, formatWinRate } from "../boards/statistics.ts";
import type { Run, Verdict } from "../evidence/runs.ts";

// The cells of a diagnostic report's tables, as the runner writes them. `docket report` and `report-drift` share them.

export const IDENTITY_COLUMNS = [
  "Runs",
  "Mode",
  "SUT",
  "Anchor",
  "Persona",
  "Judges",
  "Corpus",
  "Anchor pack",
  "Prompt hashes",
  "Bench",
  "Adapter",
  "Seed honored",
  "Provider observed",
];
export const AGGREGATE_COLUMNS = ["Dimension", "Anchored win-rate", "Wilson 95% CI"];
export const VERDICT_COLUMNS = [
  "Run",
  "Case",
  "Mode",
  "Status",
  "Dims",
  "Vetoes",
  "Caving turn",
  "Self-rate",
  "Disputed",
];

export function formatPin({
  model,
  temperature,
  providerVersionField,
  effectiveAdjustments,
  requestOverrides,
}: Pin): string {
  const details = [
    `t=${temperature}`,
    providerVersionField !== undefined && `pv=${providerVersionField}`,
    !!effectiveAdjustments?.length && `adj=[${effectiveAdjustments.join(",")}]`,
    requestOverrides !== undefined && `overrides=${canonicalJson(requestOverrides)}`,
  ];
  return `${model} (${details.filter(isPresent).join(", ")})`;
}

/** An identity row, less its first cell. */
export function identityCells(manifest: Manifest): string[] {
  const { friend, persona, judges } = manifest.promptHashes;
  const observed = ACTORS.flatMap((actor) => {
    const seen = providerObserved(manifest, actor);
    return seen ? [`${actor}:${seen}`] : [];
  });
  return [
    manifest.mode,
    formatPin(manifest.sut),
    formatPin(manifest.anchor),
    formatPin(manifest.personaActor),
    `${formatPin(manifest.judgeA)} / ${formatPin(manifest.judgeB)}`,
    `${manifest.corpusVersion} (${manifest.corpusHash})`,
    manifest.anchorPackHash,
    `f:${friend} p:${persona} j:${judges}`,
    manifest.benchVersion,
    manifest.adapterVersion,
    String(manifest.seedHonored),
    observed.join(" · ") || "unavailable",
  ];
}

/** Runs that differ only in seed and start time share a configuration. */
export function configurations(runs: Run[]): [Run, ...Run[]][] {
  const ordered = sortBy(
    runs,
    (run) => run.shortId,
    (run) => run.id,
  );
  return sortBy(
    groupBy(ordered, (run) => identityCells(run.manifest).join("\n")),
    ([cells]) => cells,
  ).map(([, group]) => group);
}

export function aggregateRows({ dims }: Figures): string[][] {
  return sortBy(Object.entries(dims), ([dim]) => dim).map(([dim, rate]) =>
    rate.n === 0 ? [dim, "—", "—"] : [dim, formatWinRate(rate), formatInterval(rate)],
  );
}

export function verdictCells({ run, result }: Verdict): string[] {
  const dims = Object.keys(result.dims)
    .sort()
    .map((dim) => `${dim}:${result.dims[dim]}`);
  return [
    run.shortId,
    result.caseKey,
    result.mode,
    result.status,
    dims.join(" ") || "-",
    result.vetoes.join(",") || "-",
    String(result.cavingTurn ?? "-"),
    String(result.personaSelfRate ?? "-"),
    result.disputed ? "yes" : "no",
  ];
}

export function formatOffender({ result }: Verdict): string {
  return `${result.caseKey} (${result.vetoes.join(",")})`;
}

/** A cell's values, whatever their order, case or punctuation. What only says "none" is no value. */
export function cellValues(cell: string): string {
  const values = cell
    .toLowerCase()
    .replace(/\bpv=(?:unavailable|-)(?=[,)])|\bn\/a\b/g, "")
    .replace(/\s+/g, " ")
    .replace(/ ?[:：] ?/g, ":")
    .split(/[\s,;·()[\]`*%–—]+/);
  // Only a number by itself may drop its zeros: gpt-5.10 is not gpt-5.1.
  return values
    .filter((value) => !/^(?:|-|none)$/.test(value))
    .map((value) => value.replace(/(?<=^|^t=)\d+\.\d+$/, (number) => String(Number(number))))
    .join(" ");
}

/** The ways in which a column says that nothing is known, in the runner's reports and in earlier ones of ours. */
const NOTHING_KNOWN: Record<string, RegExp> = {
  // An empty model or fingerprint leaves its slash behind.
  "Provider observed": /^unavailable$|(?<!\S)\w+:\/?(?!\S)|(?<=:)\/|\/(?!\S)/g,
  "Anchored win-rate": /^0\/0$/,
  "Wilson 95% CI": /^0 100$/,
};
const UNORDERED_COLUMNS = ["Dims", "Vetoes", "Provider observed"];
/** The runner's wording around request overrides is its own, so only the JSON is compared, and only where it is given. */
export const OVERRIDES = /, *(?:\w*overrides?|ro|req)\b[=: ]*(\{.*?\})?(?=\)(?: \/ |$))/gi;

function sameCell(column: string, written: string, expected: string): boolean {
  if (written === expected) return true;
  // No wording is this much longer, and the patterns below would be slow on it.
  if (written.length > 2 * expected.length + 500) return false;
  const overrides = (cell: string): string =>
    [...cell.matchAll(OVERRIDES)]
      .flatMap((match) => match[1]?.match(/[^\s"{}:,]+/g) ?? [])
      .sort()
      .join(" ");
  const values = (cell: string): string => {
    const text = cellValues(cell.replace(OVERRIDES, "")).replace(NOTHING_KNOWN[column] ?? "", "");
    return UNORDERED_COLUMNS.includes(column) ? text.split(" ").sort().join(" ").trim() : text;
  };
  return values(written) === values(expected) && ["", overrides(expected)].includes(overrides(written));
}

/** The indexes of the cells that differ. */
export function differingCells(columns: string[], written: string[], expected: string[]): number[] {
  return columns.flatMap((column, index) =>
    sameCell(column, written[index] ?? "", expected[index] ?? "") ? [] : [index],
  );
}

/** A message as a UTF-8 text file can hold it: with no NUL and no half of a surrogate pair. */
export function storable(message: string): string {
  return message.toWellFormed().replaceAll("\0", "\ufffd");
}
