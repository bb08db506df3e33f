import type { Docket } from "../docket/assemble.ts";
import { bannerOf } from "../docket/banner.ts";
import type { OwnFile } from "../docket/prose/own-files.ts";
import { imagesUsedBy } from "../docket/prose/references.ts";
import { LANGS, type Lang } from "../i18n/index.ts";
import { allVersions } from "../record/formats/document.ts";
import { documentsOf } from "../record/load.ts";
import { addresses, imagePath, inLanguage, PATHS, splitLanguage } from "../routes/urls.ts";
import { collections, type Listing } from "./collections.ts";
import { type Context, createContext } from "./context.ts";
import { robots, sitemaps } from "./files/discovery.ts";
import { downloads } from "./files/downloads.ts";
import { feeds } from "./files/feed.ts";
import { redirects } from "./files/redirects.ts";
import { definitionsFile, scriptStrings } from "./files/script-data.ts";
import { withdrawnFiles } from "./files/withdrawn-files.ts";
import { chrome, frame } from "./frame.ts";
import { appealPages } from "./kinds/appeals.ts";
import { casePages } from "./kinds/case.ts";
import { dataPage } from "./kinds/data.ts";
import { reportPages, respondentPages } from "./kinds/diagnosis.ts";
import { disputePages } from "./kinds/disputes.ts";
import { docketPages } from "./kinds/docket.ts";
import { editionPages } from "./kinds/edition.ts";
import { glossaryPages } from "./kinds/glossary.ts";
import { homePage } from "./kinds/home.ts";
import { judgePages } from "./kinds/judge.ts";
import { indexPages } from "./kinds/lists.ts";
import { notFound } from "./kinds/not-found.ts";
import { prosePages } from "./kinds/prose.ts";
import { rulingPages } from "./kinds/ruling.ts";
import { runPages } from "./kinds/run.ts";
import { searchPage } from "./kinds/search.ts";
import { transparencyPage } from "./kinds/transparency.ts";
import { verdictPages } from "./kinds/verdict.ts";
import { withdrawnPages } from "./kinds/withdrawn.ts";
import { buildLookups } from "./lookups.ts";
import type { DataFile, Rendered } from "./output.ts";
import { framedPages, type OwnView, ownPage } from "./own.ts";
import type { Page, PageKind } from "./page.ts";
import { indexParts, type SearchRecord, searchRecords } from "./search/records.ts";
import { type TermLinker, termLinker } from "./terms/link-terms.ts";
import { type LinkedTerm, linkedTerms } from "./terms/terms.ts";

/** In the order of the navigation. */
export const PAGE_KINDS: PageKind[] = [
  homePage,
  docketPages,
  rulingPages,
  casePages,
  indexPages,
  respondentPages,
  reportPages,
  disputePages,
  appealPages,
  glossaryPages,
  judgePages,
  prosePages,
  transparencyPage,
  searchPage,
  dataPage,
  editionPages,
  runPages,
  verdictPages,
  withdrawnPages,
];

/** Every file of the site, known before any is rendered. */
export interface SitePlan {
  rendered: Rendered[];
  files: DataFile[];
  searchIndexes: { path: string; records(): Iterable<SearchRecord> }[];
  termsIn(lang: Lang): LinkedTerm[];
  linkTerms: TermLinker;
  /** Puts one of the owner's pages in the frame. */
  frame(path: string, view: OwnView): Rendered;
  collections(): Record<string, Listing[]>;
}

function inLanguageOf(context: Context, pages: Page[]): (page: Page) => Rendered {
  const { docket, lang, t } = context;
  const site = chrome(context, pages);
  return (page) => {
    const banner = page.banner?.(lang) ?? bannerOf(docket, lang, page.about);
    const isEveryday = page.section === "essays" || page.template === "own";
    return {
      path: inLanguage(lang, page.path),
      origin: page.origin,
      template: `pages/${page.template}.njk`,
      banner: banner?.text,
      ranks: page.ranks,
      isEarly: page.isEarly,
      linking: page.path === PATHS.glossary ? undefined : { lang, href: context.href(page.path), isEveryday },
      data() {
        const view = page.view(context);
        return { t, site, view, page: frame(context, page, view, banner, site.main) };
      },
    };
  };
}

export interface PlanOptions {
  url: string;
  search: boolean;
  conversationsAnIndex?: number;
  own?: OwnFile[];
}

export function planSite(docket: Docket, { url, search, conversationsAnIndex, own = [] }: PlanOptions): SitePlan {
  const parts = search ? indexParts(docket, conversationsAnIndex) : [];
  const shared = {
    docket,
    lookups: buildLookups(docket),
    site: addresses(url),
    searchIndexes: parts.map(({ path }) => path),
  };
  const [mainLanguage, ...otherLanguages] = LANGS;
  const main = createContext(shared, mainLanguage);
  const contexts: [Context, ...Context[]] = [main, ...otherLanguages.map((lang) => createContext(shared, lang))];
  const contextIn = (lang: Lang): Context => contexts.find((one) => one.lang === lang) ?? main;
  const termsIn = (lang: Lang): LinkedTerm[] => linkedTerms(contextIn(lang));
  const pages = PAGE_KINDS.flatMap((kind) => kind(docket));
  const unpublished = new Set([
    ...docket.allRulings
      .filter((ruling) => !docket.rulings.includes(ruling))
      .flatMap(({ source }) => allVersions(source)),
    ...docket.record.heldBack,
  ]);
  const images = imagesUsedBy(
    docket,
    documentsOf(docket.record).filter((document) => !unpublished.has(document)),
  );
  return {
    rendered: [
      ...contexts.flatMap((context) => [...pages.map(inLanguageOf(context, pages)), ...feeds(context)]),
      inLanguageOf(main, pages)(notFound(contexts)),
      ...sitemaps(main, [...pages, ...framedPages(own)]),
      ...redirects(contexts, pages),
    ],
    files: [
      ...downloads(main),
      ...withdrawnFiles(main),
      robots(main),
      scriptStrings(contexts),
      ...contexts.map(definitionsFile),
      ...images.map(({ file, bytes }) => ({ path: imagePath(file), origin: { file }, content: () => bytes })),
    ],
    searchIndexes: parts.map((part) => ({ path: part.path, records: () => searchRecords(contexts, part) })),
    collections: () => collections(contexts),
    termsIn,
    linkTerms: termLinker(termsIn),
    frame(address, view) {
      const { lang, path } = splitLanguage(address);
      return inLanguageOf(contextIn(lang), pages)(ownPage(own, path, view));
    },
  };
}
