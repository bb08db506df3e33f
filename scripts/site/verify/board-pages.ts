import { DomUtils } from "htmlparser2";
import { formatInterval, formatWinRate } from "../../docket/boards/statistics.ts";
import { LANGS, LANGUAGES, type Lang } from "../../i18n/index.ts";
import type { StoredRow } from "../../record/formats/edition.ts";
import { inLanguage, listPagePath } from "../../routes/urls.ts";
import { type Element, hasClass } from "./page-text.ts";
import type { SiteReader } from "./site-reader.ts";

/** The rows of a page of boards and of its later pages, in order. Undefined if a page could not be had. */
async function rowsAt(site: SiteReader, path: string, number = 1): Promise<Element[] | undefined> {
  const page = await site.page(listPagePath(path, number), "This page of the boards");
  if (!page) return undefined;
  const hasMore = DomUtils.existsOne(({ attribs }) => attribs.rel === "next", page.children);
  const later = hasMore ? await rowsAt(site, path, number + 1) : [];
  return later && [...DomUtils.findAll(({ attribs }) => "data-row" in attribs, page.children), ...later];
}

const spaced = (element: Element | null): string =>
  element ? ` ${DomUtils.textContent(element).trim().replace(/\s+/g, " ")} ` : "";

/** What a row's markup fails to show, each in words that follow the respondent's name. */
function faultsOf(shown: Element, { respondent, dims, integrity, rank }: StoredRow, lang: Lang): string[] {
  const first = (test: (element: Element) => boolean): Element | null => DomUtils.findOne(test, shown.children);
  const isRank = ({ attribs }: Element): boolean => "data-rank" in attribs;
  if (!spaced(first(() => true)).includes(` ${respondent.trim().replace(/\s+/g, " ")} `)) return ["in its place"];
  // Presence heads the row, and its details may repeat it.
  const figures = Object.entries(dims).flatMap(([dim, rate]) => {
    const figure = rate.n ? `${formatWinRate(rate)} ${formatInterval(rate.byCase)}` : "";
    const text = spaced(dim === "presence" ? first(hasClass("rate")) : shown);
    return text.includes(figure) ? [] : `at ${figure} for ${dim}`;
  });
  const badge = first((element) => hasClass("badge")(element) && !isRank(element));
  return [
    ...figures,
    ...(spaced(badge).trim() === LANGUAGES[lang].strings.integrity[integrity] ? [] : [`with Integrity ${integrity}`]),
    ...(first(isRank)?.attribs["data-rank"] === rank?.toString() ? [] : [rank ? `at rank ${rank}` : "as unranked"]),
  ];
}

/** In each language, the page must have these rows and no others, each with its rates, Integrity and rank. */
export async function checkBoardPages(site: SiteReader, mainPath: string, rows: StoredRow[]): Promise<void> {
  for (const lang of LANGS) {
    const path = inLanguage(lang, mainPath);
    const shown = await rowsAt(site, path);
    if (shown && shown.length !== rows.length)
      site.differs(path, `The number of its rows is ${shown.length}, but should be ${rows.length}.`);
    else
      for (const [at, row] of rows.entries()) {
        for (const fault of shown?.[at] ? faultsOf(shown[at], row, lang) : [])
          site.differs(path, `It does not show ${row.respondent} ${fault}.`);
      }
  }
}
