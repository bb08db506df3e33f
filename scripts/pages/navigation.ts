import { PATHS, type Section } from "../routes/urls.ts";
import type { Context } from "./context.ts";
import type { Link, Page } from "./page.ts";
import { sectionLink } from "./parts/links.ts";

export interface Navigation {
  main: (Link & { section?: Section })[];
  footer: Link[];
  /** For runs and verdicts, whose footers repeat by the thousand. */
  shortFooter: Link[];
}

/** Each section's first page is linked from every page: in the footer, unless its `menu` says otherwise. */
export function navigation(context: Context, pages: Page[]): Navigation {
  const { t, docket } = context;
  const { repository } = docket.record.site;
  const entries = pages.flatMap(({ path, section, menu = "footer" }) =>
    section && section !== "home" && path === PATHS[section] ? { section, menu } : [],
  );
  const inMenu = (...menus: Page["menu"][]): Section[] =>
    entries.filter(({ menu }) => menus.includes(menu)).map(({ section }) => section);
  return {
    main: inMenu("main").map((section) => {
      const words: { title: string; tab?: string } = t.sections[section];
      return { ...sectionLink(context, section), section, text: words.tab ?? words.title };
    }),
    footer: [
      ...inMenu("footer", "every-footer").map((section) => sectionLink(context, section)),
      ...(repository ? [{ text: t.repository, href: repository }] : []),
    ],
    shortFooter: inMenu("every-footer").map((section) => sectionLink(context, section)),
  };
}
