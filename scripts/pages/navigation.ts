import { isExternal, PATHS, type Section } from "../routes/urls.ts";
import type { Context } from "./context.ts";
import { hrefOf } from "./markdown/destinations.ts";
import type { Link, Page } from "./page.ts";
import { sectionLink } from "./parts/links.ts";

export interface Navigation {
  main: Link[];
  footer: Link[];
  /** For runs and verdicts, whose footers repeat by the thousand. */
  shortFooter: Link[];
}

/** The links that `site.yaml` adds. */
function addedLinks(context: Context, menu: "main" | "footer"): Link[] {
  const { docket, local } = context;
  const { file, navigation: links } = docket.record.site;
  return links
    .filter((link) => link.menu === menu)
    .map(({ text, href }) => {
      const target = isExternal(href) ? undefined : docket.resolve(file, href);
      return { text: href, ...local(text), href: target ? hrefOf(context, target) : href };
    });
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
  const tabs = inMenu("main").map((section) => {
    const words: { title: string; tab?: string } = t.sections[section];
    return { ...sectionLink(context, section), text: words.tab ?? words.title };
  });
  return {
    main: [...tabs, ...addedLinks(context, "main")],
    footer: [
      ...inMenu("footer", "every-footer").map((section) => sectionLink(context, section)),
      ...addedLinks(context, "footer"),
      ...(repository ? [{ text: t.repository, href: repository }] : []),
    ],
    shortFooter: inMenu("every-footer").map((section) => sectionLink(context, section)),
  };
}
