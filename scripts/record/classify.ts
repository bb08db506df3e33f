import { LANGS, type Lang } from "./formats/fields.ts";

/** The first pattern that fits a path names what the file is. */
const KINDS = [
  ["index", /\/(?:index|readme)(?:\.[a-z]{2})?\.md$/i],
  ["site", /^content\/site\.ya?ml$/i],
  ["gates", /^content\/gates\.ya?ml$/i],
  ["corpus", /^content\/corpus\/[^/]+\.json$/i],
  ["pack", /^content\/packs\/[^/]+\.json$/i],
  ["glossary", /^content\/glossary(?:\.zh)?\.md$/i],
  ["case", /^content\/docket\/[^/]+\/case(?:\.zh)?\.md$/i],
  ["prose", /^content\/(?:rules\/|essays\/)?[^/]+\.md$/i],
  ["agreement", /^content\/agreement\.json$/i],
  ["ledger", /^content\/ledger\.json$/i],
  ["run", /^runs\/.+\.json$/i],
  ["report", /^reports\/[^/]+\.md$/i],
  ["registry", /^rulings\/registry\.json$/i],
  ["appeals", /^rulings\/appeals\.json$/i],
  ["annex", /^rulings\/annexes\/[^/]+\.md$/i],
  ["ruling", /^rulings\/[^/]+\.md$/i],
  ["image", /^(?:content|rulings|reports)\/.+\.(?:png|jpe?g|gif|webp|avif|svg)$/i],
] as const;

export type Kind = (typeof KINDS)[number][0];

export function classify(file: string): Kind | undefined {
  return KINDS.find(([, pattern]) => pattern.test(file))?.[0];
}

/** The folder of each kind that is not in `content/` itself. */
const HOMES: Partial<Record<Kind, string>> = {
  corpus: "content/corpus/",
  pack: "content/packs/",
  case: "content/docket/",
  run: "runs/",
  report: "reports/",
  ruling: "rulings/",
  registry: "rulings/",
  appeals: "rulings/",
  annex: "rulings/annexes/",
};

/** Whether files of this kind may lie under a path that could not be opened. */
export function mayHold(folder: string, kind: Kind): boolean {
  const [path, home] = [`${folder.toLowerCase()}/`, HOMES[kind] ?? "content/"];
  const hasSubfolders = kind === "run" || kind === "case";
  return home.startsWith(path) || (hasSubfolders && path.startsWith(home) && !/\.[a-z]+$/i.test(folder));
}

/** For `<name>.zh.md`, the language and the lower-case path of its original. */
export function translationOf(file: string): { lang: Lang; original: string } | undefined {
  const lower = file.toLowerCase();
  const lang = LANGS.slice(1).find((code) => lower.endsWith(`.${code}.md`));
  return lang && { lang, original: `${lower.slice(0, -`${lang}.md`.length)}md` };
}

/** The runner saves a copy of each transcript in `transcripts/` beside its `result.json`. */
export function isTranscriptCopy(file: string, lowerCaseFiles: Set<string>): boolean {
  const lower = file.toLowerCase();
  return (
    lower.startsWith("runs/") &&
    [...lower.matchAll(/\/transcripts\//g)].some(({ index }) =>
      lowerCaseFiles.has(`${lower.slice(0, index)}/result.json`),
    )
  );
}
