import { groupBy } from "../base/collections.ts";
import type { OwnFile } from "../docket/prose/own-files.ts";
import { LANGS } from "../i18n/index.ts";
import { inLanguage, splitLanguage } from "../routes/urls.ts";
import type { Page, View } from "./page.ts";

/** What a page with `layout: docket` gives its frame. */
export interface OwnView extends View {
  html: string;
  /** Its content has no heading of its own. */
  needsHeading: boolean;
  /** The language of its content, where the page states one. */
  lang?: string;
}

/** The owner writes each language's page, so one may have no twin. */
export function ownPage(own: OwnFile[], path: string, view: OwnView): Page {
  const langs = LANGS.filter((lang) => own.some((file) => file.path === inLanguage(lang, path)));
  return { path, template: "own", langs, view: () => view };
}

/** The pages with `layout: docket`, for the sitemap. */
export function framedPages(own: OwnFile[]): Pick<Page, "path" | "langs">[] {
  const framed = own.filter((file) => file.framed).map(({ path }) => splitLanguage(path));
  return [...groupBy(framed, ({ path }) => path)].map(([path, twins]) => ({
    path,
    langs: twins.map(({ lang }) => lang),
  }));
}
