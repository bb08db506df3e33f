import { isPresent } from "../base/collections.ts";
import { LANGS, LANGUAGES } from "../i18n/index.ts";
import { IDS } from "../routes/fragments.ts";
import { FILES, feedPath, inLanguage, PATHS, type Section } from "../routes/urls.ts";
import { type Context, siteTitle } from "./context.ts";
import { followed } from "./files/followed.ts";
import { type Navigation, navigation } from "./navigation.ts";
import type { Link, Page, PagedView, Text, View } from "./page.ts";
import { citationTags, type PageSeals, sealsOnPage } from "./parts/citation.ts";

/** What is the same on every page of one language. */
export interface Chrome extends Navigation {
  lang: string;
  locale: string;
  title: string;
  home: string;
  assets: string;
  /** The picture in a link's preview. */
  card: string;
  feed: string;
  sample: boolean;
  ids: typeof IDS;
  gates: string;
  imprint: string;
  statement?: Text;
}

export function chrome(context: Context, pages: Page[]): Chrome {
  const { lang, site, href, docket } = context;
  const { publisher, license, sample } = docket.record.site;
  return {
    lang,
    locale: LANGUAGES[lang].openGraphLocale,
    title: siteTitle(context),
    home: href(PATHS.home),
    assets: site.href(FILES.assets),
    card: site.absolute(`${FILES.assets}card.png`),
    feed: href(FILES.feed),
    sample,
    ids: IDS,
    gates: href(PATHS.transparency, IDS.banner),
    ...navigation(context, pages),
    imprint: [publisher, license].filter(isPresent).join(" · "),
    statement: context.local(docket.record.site.statement),
  };
}

/** What the layout needs to know about one page. */
export interface Frame {
  title: string;
  section?: Section;
  /** The address of the link in the navigation that it belongs under, or empty. */
  current: string;
  banner?: Text;
  shortFooter: boolean;
  canonical?: string;
  alternates: { lang: string; href: string }[];
  switches: Link[];
  policy: string;
  jsonLd?: View["jsonLd"];
  /** Names and contents of `<meta>` tags. */
  citationTags: [string, string][];
  /** Its subject's own feed. */
  feed?: string;
  seals?: PageSeals;
}

export function frame(
  context: Context,
  page: Page,
  view: View & Partial<PagedView>,
  banner: Text | undefined,
  menu: Link[],
): Frame {
  const { site, lang, absolute } = context;
  const title = siteTitle(context);
  const own = context.href(page.section ? PATHS[page.section] : page.path);
  const langs = page.langs ?? (page.path.endsWith("/") ? LANGS : []);
  const position = view.paging?.previous && view.paging.position;
  return {
    title: [view.title, position, view.title !== title && title].filter(Boolean).join(" · "),
    section: page.section,
    current: menu.some(({ href }) => href === own) ? own : "",
    banner,
    shortFooter: page.path.startsWith(PATHS.runs) && page.section === undefined,
    canonical: langs.includes(lang) ? absolute(page.path) : undefined,
    alternates: langs.map((code) => ({ lang: code, href: site.absolute(inLanguage(code, page.path)) })),
    switches: LANGS.filter((code) => code !== lang).map((code) => ({
      text: LANGUAGES[code].name,
      lang: code,
      href: site.href(inLanguage(code, langs.includes(code) ? (view.twin ?? page.path) : PATHS.home)),
    })),
    // Only the search page runs WebAssembly.
    policy: `default-src 'self';img-src 'self' data:;base-uri 'none'${page.section === "search" ? ";script-src 'self' 'wasm-unsafe-eval'" : ""}`,
    citationTags: view.publication ? citationTags(context, page.path, view.publication) : [],
    feed: followed(context.docket).has(page.path) ? context.href(feedPath(page.path)) : undefined,
    seals: sealsOnPage(context, page.path, view.citation),
    jsonLd: view.jsonLd && { "@context": "https://schema.org", ...view.jsonLd },
  };
}
