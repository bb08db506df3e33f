import { posix } from "node:path";
import { indexBy } from "../../base/collections.ts";
import { LANGS, MAIN_LANG } from "../../i18n/index.ts";
import { translationName, translationOf } from "../../record/classify.ts";
import { allVersions, type Document, type Translatable } from "../../record/formats/document.ts";
import { type DocketRecord, documentsOf, lacksCorpus } from "../../record/load.ts";
import { blocksOf, locatedTokens } from "../../record/read/markdown.ts";
import {
  corpusFilePath,
  decode,
  imagePath,
  inLanguage,
  isExternal,
  PATHS,
  packFilePath,
  runPath,
  splitLanguage,
} from "../../routes/urls.ts";
import type { Entry } from "../entries/entry.ts";
import { rulesOfSealed } from "../entries/index.ts";
import { addedByWriteUp } from "../evidence/cases.ts";
import type { Joined } from "../joined.ts";
import { sealedEarlier } from "../standing/earlier-seals.ts";
import { inPlaceOfHeading, partWithId, summaryLanguage } from "./sections.ts";

export interface Target {
  path: string;
  fragment?: string;
  /** With its `?`. */
  query?: string;
  /** The record's file or folder that the reference names, in lower case. A path of the site has none. */
  source?: string;
  /** A page has a twin in each language; a file or image is written once. */
  kind: "page" | "file" | "image" | "draft" | "unreadable";
}

export type Resolver = (fromFile: string, reference: string) => Target | undefined;

const FOLDER_PAGES: Record<string, string> = {
  ".": PATHS.home,
  content: PATHS.home,
  "content/docket": PATHS.cases,
  "content/rules": PATHS.rules,
  "content/essays": PATHS.essays,
  "content/updates": PATHS.updates,
  "content/corpus": PATHS.data,
  "content/packs": PATHS.data,
  reports: PATHS.reports,
  rulings: PATHS.rulings,
  "rulings/annexes": PATHS.rulings,
  runs: PATHS.runs,
};

function targetsOf({ record, cases, withdrawals }: Joined, entries: Entry[]): Map<string, Target> {
  const targets = new Map<string, Target>();
  const add = (file: string, path: string, kind: Target["kind"] = "page", fragment?: string): void => {
    targets.set(file.toLowerCase(), { path, kind, fragment, source: file.toLowerCase() });
  };
  const addAll = (source: Translatable | undefined, path: string, kind?: Target["kind"], fragment?: string): void => {
    for (const { file } of source ? allVersions(source) : []) add(file, path, kind, fragment);
  };
  for (const [folder, path] of Object.entries(FOLDER_PAGES)) add(folder, path);
  for (const { file, url } of withdrawals.flatMap(({ subjects }) => subjects)) {
    add(file, url.endsWith("/") ? url : PATHS.transparency);
  }
  // If one of these has no page, another check has already reported why.
  for (const { file } of record.gaps) {
    for (const name of LANGS.map((lang) => translationName(file, lang))) add(name, PATHS.home, "unreadable");
  }
  for (const annex of record.annexes) addAll(annex, PATHS.home, "unreadable");
  for (const writeUp of lacksCorpus(record) ? record.writeUps : []) {
    add(posix.dirname(writeUp.document.file), PATHS.home, "unreadable");
    addAll(writeUp, PATHS.home, "unreadable");
  }
  add(record.gates.file, PATHS.transparency);
  add(record.agreement.file, PATHS.transparency);
  add(record.registry.file, PATHS.disputes);
  add(record.appeals.file, PATHS.appeals);
  for (const { file, path, fragment, text, draft, kind } of entries) {
    if (text) addAll(text, path, draft ? "draft" : "page", fragment);
    else if (!rulesOfSealed(kind)?.sharesFile) add(file, path, path.endsWith("/") ? "page" : "file", fragment);
  }
  // A copy of a data file leads where the published one does.
  for (const { file, manifest } of record.runs) add(file, runPath(manifest.runId));
  for (const { file, hash } of record.corpora) add(file, corpusFilePath(hash), "file");
  for (const { file, hash } of record.packs) add(file, packFilePath(hash), "file");
  for (const { file } of record.images) add(file, imagePath(file), "image");
  for (const { id, path } of cases.values()) add(`content/docket/${id}`, path);
  for (const { file } of record.heldBack) add(file, PATHS.home, "draft");
  return targets;
}

/** Sends a link to a heading that is in the file, but not on its page, to the nearest place that is. */
function headingFinder({ record, cases }: Joined): (target: Target, fragment: string) => Target {
  const documents = indexBy(documentsOf(record), ({ file }) => file.toLowerCase());
  const annexes = new Set(record.annexes.flatMap(allVersions));
  const specs = new Map(
    [...cases.values()].flatMap(({ writeUp, spec }) =>
      (writeUp ? allVersions(writeUp) : []).map((document) => [document, spec] as const),
    ),
  );
  return (target, fragment) => {
    const document = documents.get(target.source ?? "");
    // A browser takes `#top` for the top of any page that has no such id.
    if (/^top$/i.test(fragment) && target.kind !== "image" && !(document && partWithId(document, fragment)))
      return target;
    if (!document || target.kind !== "page") return { ...target, fragment };
    const spec = specs.get(document);
    const shown = annexes.has(document) ? [] : spec ? addedByWriteUp(document, spec) : document.parts;
    const place = inPlaceOfHeading(document, shown, fragment);
    const summarisedIn = place === "summary" && summaryLanguage(document);
    if (summarisedIn) return { ...target, path: inLanguage(summarisedIn, target.path), kind: "file" };
    return place === "top" ? target : { ...target, fragment };
  };
}

/** A folder's index, in any language, stands for the folder. */
function withoutIndex(place: string): string {
  const lower = place.toLowerCase();
  const isIndex = /(?:^|\/)(?:index|readme)\.md$/.test(translationOf(lower)?.original ?? lower);
  return isIndex ? posix.dirname(lower) : lower.replace(/\/$/, "") || ".";
}

/** Resolves a reference beside its file, or else as if the contents of `content/` lay at the record's root. */
export function resolver(docket: Joined, entries: Entry[]): Resolver {
  const targets = targetsOf(docket, entries);
  const atHeading = headingFinder(docket);
  const redirects = new Set(Object.keys(docket.record.site.redirects).map((from) => sitePath(from).path));
  // A redirect is written once, with no twin.
  const inSite = (target: Target): Target => (redirects.has(target.path) ? { ...target, kind: "file" } : target);
  return (fromFile, reference) => {
    const [, typed = "", query, fragment] = /^([^?#]*)([^#]*)(?:#(.*))?$/s.exec(reference) ?? [];
    const name = decode(typed).normalize("NFC").replaceAll("\\", "/");
    const beside = (file: string): string =>
      name === "" ? file : posix.join(name.startsWith("/") ? "." : posix.dirname(file), name);
    const flattened = beside(fromFile.replace(/^content\//, ""));
    const places = [beside(fromFile), posix.join("content", flattened), flattened].map(withoutIndex);
    const found = places.map((place) => targets.get(place)).find((target) => target !== undefined);
    const target = found ?? (name.startsWith("/") ? inSite(sitePath(name)) : undefined);
    return target && { ...(fragment ? atHeading(target, decode(fragment)) : target), query: query || undefined };
  };
}

/** A path of the site itself, such as `/cases/`. Whether it exists is for the link check to say. */
export function sitePath(path: string): Target {
  const bare = path.replace(/\/index\.html$/, "/");
  if (/\.(?:json|csv|xml|txt|html)$|\/SHA256SUMS$/.test(bare)) return { path: bare, kind: "file" };
  const folder = bare.endsWith("/") ? bare : `${bare}/`;
  return { path: folder, kind: splitLanguage(folder).lang === MAIN_LANG ? "page" : "file" };
}

export interface WrittenLink {
  file: string;
  line: number;
  reference: string;
}

/** A document's Markdown links and images that point into the record or the site. */
export function linksIn({ file, parts }: Pick<Document, "file" | "parts">): WrittenLink[] {
  return blocksOf(parts)
    .flatMap(locatedTokens)
    .flatMap(({ token, line }) => {
      const reference =
        token.type === "link_open" ? token.attrGet("href") : token.type === "image" ? token.attrGet("src") : null;
      return reference === null || isExternal(String(reference)) ? [] : [{ file, line, reference: String(reference) }];
    });
}

/** Earlier versions showed unused footnotes, and a file that one of them linked to keeps its address. */
export function publishingLinks({ ledger }: DocketRecord, { file, parts, unusedNotes }: Document): WrittenLink[] {
  const wereShown = unusedNotes.length > 0 && sealedEarlier(ledger, translationOf(file)?.original ?? file);
  return linksIn({ file, parts: wereShown ? [...parts, ...unusedNotes] : parts });
}

/** The attachments that these documents show or link to. No other is published. */
export function imagesUsedBy(
  docket: { record: DocketRecord; resolve: Resolver },
  documents: Document[],
): DocketRecord["images"] {
  if (docket.record.images.length === 0) return [];
  const evidence = Object.values(docket.record.gates.gates).map((gate) => ({
    file: docket.record.gates.file,
    reference: gate.evidence ?? "",
  }));
  const used = indexBy(
    [...documents.flatMap((document) => publishingLinks(docket.record, document)), ...evidence],
    ({ file, reference }) => docket.resolve(file, reference)?.path,
  );
  return docket.record.images.filter(({ file }) => used.has(imagePath(file)));
}
