import { indexBy, remember } from "../../base/collections.ts";
import { type DataPath, error, type Place } from "../../base/diagnostic.ts";
import type { Docket } from "../../docket/assemble.ts";
import { isSealable, type SealedEntry } from "../../docket/entries/index.ts";
import { imagesUsedBy } from "../../docket/prose/references.ts";
import { isDownload } from "../../record/attachments.ts";
import { classify } from "../../record/classify.ts";
import type { Catalogue } from "../../record/formats/catalogue.ts";
import { documentsOf } from "../../record/load.ts";
import { readJson } from "../../record/read/json.ts";
import { markdown } from "../../record/read/markdown.ts";
import { readText, type Source } from "../../record/read/text.ts";
import { caseOf } from "../../record/read/validate.ts";
import { readYaml } from "../../record/read/yaml.ts";
import type { Check } from "../check.ts";
import type { Secrets } from "./secret-patterns.ts";

const FIX = "Revoke it, then take it out of the file. If the file is sealed, list it under `withdrawn` in site.yaml.";

interface Found {
  place: Place;
  where: string;
}

export const secret: Check = (docket, { secrets }) => {
  const { record, allRulings } = docket;
  const unreadable = new Set(record.gaps.map(({ file }) => file));
  const catalogues = indexBy(record.catalogues, ({ file }) => file);
  const inContent = (source: Source): Found[] => {
    const found = remember(source, "secrets", [secrets], () =>
      secrets.mayBeIn(source.bytes) ? search(source, secrets) : [],
    );
    const catalogue = catalogues.get(source.file);
    return catalogue && found.length === 0 ? searchCatalogue(catalogue, secrets) : found;
  };
  // Of the index of rulings, nothing else is published.
  const inIndex = allRulings
    .flatMap(({ holding, decision }) => [holding ?? [], decision ?? []].flat())
    .filter(({ file, text }) => !record.sources.has(file) && secrets.foundIn(text))
    .map(({ file, line }): Found => ({ place: { file, line }, where: "" }));
  const linked = new Set(imagesUsedBy(docket, documentsOf(record)));
  const unpublished = new Set(record.images.filter((source) => isDownload(source.file) && !linked.has(source)));
  const inFiles = [...record.sources.values()]
    .filter((source) => !unreadable.has(source.file) && !unpublished.has(source))
    .flatMap((source) => [
      ...(secrets.foundIn(source.file) ? [{ place: { file: source.file }, where: " in its name" }] : []),
      ...inContent(source),
    ])
    .concat(inIndex);
  return [...inFiles, ...inSealedTexts(docket, secrets, inFiles)].map(({ place, where }) =>
    error("secret", place, `This would publish a key, token or redacted value${where}.`, FIX),
  );
};

/** A sealed.txt has its front matter decoded and its headings in lower case, which can spell what the file does not. */
function inSealedTexts({ record, entries }: Docket, secrets: Secrets, known: Found[]): Found[] {
  if (!record.site.editions) return [];
  const spells = ({ sealing: { content } }: SealedEntry): boolean =>
    remember(
      content.hashed,
      "secrets",
      [secrets],
      () => secrets.mayBeIn(content.hashed) && spellsSecret(content.hashed.toString(), secrets),
    );
  return entries
    .filter(isSealable)
    .filter(
      (entry) => /\.md$/i.test(entry.file) && !known.some(({ place }) => place.file === entry.file) && spells(entry),
    )
    .map(({ file }) => ({ place: { file }, where: " in its sealed.txt" }));
}

/** gettext wraps long lines, and may do so inside a key. */
function searchCatalogue({ file, header, entries }: Catalogue, secrets: Secrets): Found[] {
  return [...(header ? [header] : []), ...entries]
    .filter(({ msgid, msgstr }) => [msgid, ...msgstr].some((text) => spellsSecret(text, secrets)))
    .map(({ line }) => ({ place: { file, line }, where: "" }));
}

function spellsSecret(text: string, secrets: Secrets): boolean {
  return secrets.foundIn(text) || secrets.foundIn(markdown.utils.unescapeAll(text));
}

function search(source: Source, secrets: Secrets): Found[] {
  const { file } = source;
  const isYaml = /\.ya?ml$/i.test(file);
  // An attachment need not be well formed.
  if ((isYaml || /\.json$/i.test(file)) && classify(file) !== "image") {
    const data = isYaml ? readYaml(file, readText(source)) : readJson(source);
    const found = pathsOfSecrets(data, [], secrets).map((at) => ({ place: { file, at }, where: caseOf(data, at) }));
    // JSON is published byte for byte, so a value that parsing drops, under a repeated key, counts too.
    if (isYaml || found.length > 0) return found;
  }
  return source.bytes
    .toString()
    .split("\n")
    .flatMap((text, index) => (spellsSecret(text, secrets) ? [{ place: { file, line: index + 1 }, where: "" }] : []));
}

function pathsOfSecrets(value: unknown, at: DataPath, secrets: Secrets): DataPath[] {
  if (typeof value === "string") return secrets.foundIn(value) ? [at] : [];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) =>
    secrets.foundIn(key) ? [at] : pathsOfSecrets(child, [...at, Array.isArray(value) ? Number(key) : key], secrets),
  );
}
