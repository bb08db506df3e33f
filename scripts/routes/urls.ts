import { type Lang, MAIN_LANG, OTHER_LANGS } from "../i18n/index.ts";

// Every path of the site. People cite these, so each follows from its own record entry alone.
// Paths here have no prefix, language or percent-encoding: `Addresses` adds those.

export const PATHS = {
  home: "/",
  docket: "/docket/",
  editions: "/editions/",
  rulings: "/rulings/",
  cases: "/cases/",
  respondents: "/respondents/",
  reports: "/reports/",
  runs: "/runs/",
  disputes: "/disputes/",
  appeals: "/appeals/",
  glossary: "/glossary/",
  method: "/method/",
  transparency: "/transparency/",
  rules: "/rules/",
  essays: "/essays/",
  updates: "/updates/",
  judge: "/judge/",
  search: "/search/",
  data: "/data/",
} as const;

export type Section = keyof typeof PATHS;

export const FILES = {
  notFound: "/404.html",
  sitemap: "/sitemap.xml",
  robots: "/robots.txt",
  feed: "/feed.xml",
  boards: "/data/docket.json",
  verdictsCsv: "/data/verdicts.csv",
  verdictsJson: "/data/verdicts.json",
  checksums: "/data/SHA256SUMS",
  ledger: "/data/ledger.json",
  notices: "/data/notices.json",
  assets: "/assets/",
  searchIndex: "/pagefind/",
} as const;

/** Where no `url` is configured. */
export const LOCAL_URL = "http://localhost:8080";

export function modelSlug(model: string): string {
  return model.replace(/[^\p{L}\p{N}._-]/gu, "-");
}

export function runSlug(runId: string): string {
  return runId.replaceAll(":", "-");
}

export const rulingPath = (id: string): string => `${PATHS.rulings}${id.toLowerCase()}/`;
export const casePath = (id: string): string => `${PATHS.cases}${id}/`;
export const respondentPath = (slug: string): string => `${PATHS.respondents}${slug}/`;
export const reportPath = (name: string): string => `${PATHS.reports}${name}/`;
export const editionPath = (id: string): string => `${PATHS.editions}${id}/`;
export const editionFilePath = (id: string): string => `${editionPath(id)}docket.json`;
export const feedPath = (page: string): string => `${page}feed.xml`;
export const termPath = (slug: string): string => `${PATHS.glossary}${slug}/`;
export const runPath = (runId: string): string => `${PATHS.runs}${runSlug(runId)}/`;
export const verdictPath = (runId: string, caseKey: string): string => `${runPath(runId)}${caseKey}/`;
export const runFilePath = (runId: string): string => `${runPath(runId)}run.json`;
export const manifestFilePath = (runId: string): string => `${runPath(runId)}manifest.json`;
export const corpusFilePath = (hash: string): string => `${PATHS.data}corpus/${hash}.json`;
export const packFilePath = (hash: string): string => `${PATHS.data}packs/${hash}.json`;
export const imagePath = (file: string): string => `/media/${file}`;
export const prosePath = (file: string): string => `/${file.toLowerCase().replace(/^content\/|\.md$/g, "")}/`;
export const sitemapPartPath = (part: number): string => `/sitemap-${part}.xml`;

export const SEALED_TEXT = "sealed.txt";
export const hasOwnPage = (kind: string): boolean => ["run", "report", "ruling", "update", "edition"].includes(kind);

/** Where the bytes behind a seal's digest are. An entry that shares a page or a folder gets a subfolder. */
export function sealedTextPath({ kind, url, sha256 }: { kind: string; url: string; sha256: string }): string {
  if (kind === "image") return url;
  if (hasOwnPage(kind)) return url + SEALED_TEXT;
  return `${url.slice(0, url.lastIndexOf("/") + 1)}${kind}-${sha256.slice(0, 12)}/${SEALED_TEXT}`;
}

/** Page 1 of a long list keeps the list's own path. */
export function listPagePath(path: string, page: number): string {
  return page === 1 ? path : `${path}page/${page}/`;
}

/** The first page of the list that this is a later page of. */
export function listOfPage(path: string): string | undefined {
  return /^(.*\/)page\/\d+\/$/.exec(path)?.[1];
}

export function inLanguage(lang: Lang, path: string): string {
  return lang === MAIN_LANG ? path : `/${lang}${path}`;
}

/** The reverse of `inLanguage`. */
export function splitLanguage(address: string): { lang: Lang; path: string } {
  const lang = OTHER_LANGS.find((code) => address.startsWith(inLanguage(code, "/")));
  return lang ? { lang, path: address.slice(`/${lang}`.length) } : { lang: MAIN_LANG, path: address };
}

/** Windows and GitHub's artifacts refuse these characters in a file's name. `browser/not-found.ts` repeats them. */
export function portablePath(path: string): string {
  return path.replace(/["*:<>?\\|\p{Cc}]/gu, "-");
}

/** The file that serves a path, relative to the output folder. */
export function outputFile(path: string): string {
  return portablePath(path.slice(1)) + (path.endsWith("/") ? "index.html" : "");
}

export function encodeFragment(text: string): string {
  return /^[\w./-]*$/.test(text) ? text : text.split("/").map(encodeURIComponent).join("/");
}

export function encodePath(path: string): string {
  return encodeFragment(portablePath(path));
}

export interface Addresses {
  origin: string;
  /** Empty at a host's root, else like `/docket`. */
  prefix: string;
  href(path: string, fragment?: string): string;
  absolute(path: string, fragment?: string): string;
}

export function addresses(siteUrl: string): Addresses {
  const { origin, pathname } = new URL(siteUrl);
  const prefix = pathname.replace(/\/+$/, "");
  const href = (path: string, fragment?: string): string =>
    `${prefix}${encodePath(path)}${fragment ? `#${encodeFragment(fragment)}` : ""}`;
  return { origin, prefix, href, absolute: (path, fragment) => origin + href(path, fragment) };
}

export function isExternal(reference: string): boolean {
  return /^(?:[a-z][a-z\d+.-]*:|\/\/)/i.test(reference);
}

export function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
