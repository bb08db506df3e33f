import { LANGUAGES, type Lang, OTHER_LANGS } from "../i18n/index.ts";
import { ATTACHMENT } from "./attachments.ts";
import { placeOfCatalogue, TOOL_FILE, TRANSLATIONS } from "./catalogue-paths.ts";

/** The first pattern that fits a path names what the file is. */
const KINDS = [
  ["ruling-index", /^rulings\/index\.md$/i],
  ["index", /\/(?:index|readme)(?:\.[a-z]{2})?\.md$/i],
  ["index", TOOL_FILE],
  ["site", /^content\/site\.ya?ml$/i],
  ["gates", /^content\/gates\.ya?ml$/i],
  ["corpus", /^content\/corpus\/[^/]+\.json$/i],
  ["pack", /^content\/packs\/[^/]+\.json$/i],
  ["glossary", /^content\/glossary\.md$/i],
  ["case", /^content\/docket\/[^/]+\/case\.md$/i],
  ["prose", /^content\/(?:rules\/|essays\/)?[^/]+\.md$/i],
  ["update", /^content\/updates\/[^/]+\.md$/i],
  ["edition", /^content\/editions\/\d{4}-\d\d-\d\d-[0-9a-f]{8}\.json$/i],
  ["agreement", /^content\/agreement\.json$/i],
  ["ledger", /^content\/ledger\.json$/i],
  ["run", /^runs\/.+\.json$/i],
  ["report", /^reports\/[^/]+\.md$/i],
  ["registry", /^rulings\/registry\.json$/i],
  ["appeals", /^rulings\/appeals\.json$/i],
  ["annex", /^rulings\/annexes\/[^/]+\.md$/i],
  ["ruling", /^rulings\/[^/]+\.md$/i],
  ["image", ATTACHMENT],
] as const;

export type Kind = (typeof KINDS)[number][0] | "catalogue";

export function classify(file: string): Kind | undefined {
  if (placeOfCatalogue(file)) return "catalogue";
  const name = translationOf(file)?.original ?? file;
  return KINDS.find(([, pattern]) => pattern.test(name))?.[0];
}

/** The folder of each kind that is not in `content/` itself. */
const HOMES: Partial<Record<Kind, string>> = {
  catalogue: TRANSLATIONS,
  corpus: "content/corpus/",
  pack: "content/packs/",
  case: "content/docket/",
  update: "content/updates/",
  edition: "content/editions/",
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
  const hasSubfolders = kind === "run" || kind === "case" || kind === "catalogue";
  return home.startsWith(path) || (hasSubfolders && path.startsWith(home) && !/\.[a-z]+$/i.test(folder));
}

/** For a translation, the language and the lower-case path of its original. */
export function translationOf(file: string): { lang: Lang; original: string } | undefined {
  const lower = file.toLowerCase();
  const ending = (lang: Lang): string => translationName(".md", lang).toLowerCase();
  const lang = OTHER_LANGS.find((code) => lower.endsWith(ending(code)));
  return lang && { lang, original: `${lower.slice(0, -ending(lang).length)}.md` };
}

export function translationName(original: string, lang: Lang): string {
  return original.replace(/\.md$/i, `${LANGUAGES[lang].fileSuffix}.md`);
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
