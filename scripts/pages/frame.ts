import { isPresent } from "../base/collections.ts";
import { LANGS, LANGUAGES } from "../i18n/index.ts";
import { FILES, inLanguage, PATHS, type Section } from "../routes/urls.ts";
import { bannerText, type Context, siteTitle } from "./context.ts";
import type { Link, Page, Text, View } from "./page.ts";
import { sectionLink } from "./parts/links.ts";

const MAIN_SECTIONS: Section[] = ["docket", "rulings", "cases", "judge", "method", "search"];
const FOOTER_SECTIONS: Section[] = [
  "respondents",
  "reports",
  "disputes",
  "appeals",
  "glossary",
  "rules",
  "essays",
  "transparency",
  "data",
];

/** What is the same on every page of one language. */
export interface Chrome {
  lang: string;
  locale: string;
  title: string;
  home: string;
  assets: string;
  feed: string;
  sample: boolean;
  banner: Text;
  gates: string;
  main: (Link & { section: Section })[];
  footer: Link[];
  /** For runs and verdicts, whose footers repeat by the thousand. */
  shortFooter: Link[];
  imprint: string;
}

export function chrome(context: Context): Chrome {
  const { t, lang, site, href, docket } = context;
  const { repository, publisher, license, sample } = docket.record.site;
  return {
    lang,
    locale: LANGUAGES[lang].openGraphLocale,
    title: siteTitle(context),
    home: href(PATHS.home),
    assets: site.href(FILES.assets),
    feed: href(FILES.feed),
    sample,
    banner: bannerText(context),
    gates: href(PATHS.transparency),
    main: MAIN_SECTIONS.map((section) => ({
      ...sectionLink(context, section),
      section,
      ...(section === "judge" && { text: t.judgeTab }),
    })),
    footer: [
      ...FOOTER_SECTIONS.map((section) => sectionLink(context, section)),
      ...(repository ? [{ text: t.repository, href: repository }] : []),
    ],
    shortFooter: (["glossary", "appeals", "data"] as const).map((section) => sectionLink(context, section)),
    imprint: [publisher, license].filter(isPresent).join(" · "),
  };
}

/** What the layout needs to know about one page. */
export interface Frame {
  title: string;
  section?: Section;
  banner: boolean;
  shortFooter: boolean;
  canonical?: string;
  alternates: { lang: string; href: string }[];
  switches: Link[];
  policy: string;
  jsonLd?: object;
}

export function frame(context: Context, page: Page, view: View, banner: boolean): Frame {
  const { site, lang, absolute } = context;
  const title = siteTitle(context);
  const hasTwins = page.path.endsWith("/");
  return {
    title: view.title === title ? title : `${view.title} · ${title}`,
    section: page.section,
    banner,
    shortFooter: page.path.startsWith(PATHS.runs) && page.section === undefined,
    canonical: hasTwins ? absolute(page.path) : undefined,
    alternates: hasTwins ? LANGS.map((code) => ({ lang: code, href: site.absolute(inLanguage(code, page.path)) })) : [],
    switches: LANGS.filter((code) => code !== lang).map((code) => ({
      text: LANGUAGES[code].name,
      lang: code,
      href: site.href(inLanguage(code, hasTwins ? page.path : PATHS.home)),
    })),
    // Only the search page runs WebAssembly.
    policy: `default-src 'self';img-src 'self' data:;base-uri 'none'${page.section === "search" ? ";script-src 'self' 'wasm-unsafe-eval'" : ""}`,
    jsonLd: view.jsonLd && { "@context": "https://schema.org", ...view.jsonLd },
  };
}
