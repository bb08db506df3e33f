import { chunk } from "../../base/collections.ts";
import { LANGS } from "../../i18n/index.ts";
import { FILES, inLanguage, sitemapPartPath } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import type { DataFile, Rendered } from "../output.ts";
import type { Page } from "../page.ts";

const SITEMAP_LIMIT = 50_000;

/** Past the protocol's limit, `/sitemap.xml` becomes an index of parts. Each page's head lists its twins. */
export function sitemaps({ site }: Context, pages: Pick<Page, "path" | "date" | "langs">[]): Rendered[] {
  const parts = chunk(
    pages.flatMap((page) => (page.langs ?? LANGS).map((lang) => ({ page, lang }))),
    SITEMAP_LIMIT,
  );
  const sitemaps = parts.map((part, index) => ({
    path: parts.length === 1 ? FILES.sitemap : sitemapPartPath(index + 1),
    template: "files/sitemap.njk",
    data: () => ({
      urls: part.map(({ page, lang }) => ({ loc: site.absolute(inLanguage(lang, page.path)), date: page.date })),
    }),
  }));
  if (parts.length === 1) return sitemaps;
  return [
    {
      path: FILES.sitemap,
      template: "files/sitemap.njk",
      data: () => ({ parts: sitemaps.map(({ path }) => site.absolute(path)) }),
    },
    ...sitemaps,
  ];
}

export function robots({ site }: Context): DataFile {
  return { path: FILES.robots, content: () => `User-agent: *\nAllow: /\n\nSitemap: ${site.absolute(FILES.sitemap)}\n` };
}
