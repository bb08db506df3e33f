import { memoize } from "../../base/collections.ts";
import type { Docket } from "../../docket/assemble.ts";
import { bannerOf } from "../../docket/banner.ts";
import { formatWinRate } from "../../docket/boards/statistics.ts";
import { changedRows } from "../../docket/editions/compare.ts";
import { editionsOf, hasEditions } from "../../docket/editions/editions.ts";
import { storedBoardName, storedQualifier } from "../../docket/editions/sentences.ts";
import { type Lang, MAIN_LANG } from "../../i18n/index.ts";
import type { EditionFile, StoredBoard, StoredRow } from "../../record/formats/edition.ts";
import { editionPath } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import type { Citation, Link, Text } from "../page.ts";
import { citationOf } from "./citation.ts";
import { type EditionPlace, locate } from "./edition-pages.ts";

/** The banner of its day. An edition with ranks gets today's if rankings have been withheld again. */
export function editionBanner(docket: Docket, { banner }: EditionFile, lang: Lang): Text | undefined {
  const inMain = banner[MAIN_LANG];
  return banner[lang] ?? (inMain && { lang: MAIN_LANG, ...inMain }) ?? bannerOf(docket, lang);
}

const numbersWithinDay = memoize((docket: Docket): Map<EditionFile, number> => {
  const { all } = editionsOf(docket);
  return new Map(all.map((edition, at) => [edition, at + 1 - all.findIndex(({ date }) => date === edition.date)]));
});

export function editionLink(context: Context, edition: EditionFile, place?: EditionPlace): Link {
  const { t, docket } = context;
  const [title, number = 1] = [t.editions.title(context.date(edition.date)), numbersWithinDay(docket).get(edition)];
  return {
    text: number > 1 ? t.editions.nth(title, number) : title,
    href: place ? context.href(...locate(edition, place)) : context.href(editionPath(edition.id)),
  };
}

/** How an edition differs from the one before it, in a few words. */
export function editionSummary({ t, docket }: Context, edition: EditionFile): string {
  const { all } = editionsOf(docket);
  const before = all[all.indexOf(edition) - 1];
  if (before) return t.editions.rowsChanged(changedRows(before, edition).length);
  return t.editions.size(edition.boards.flatMap(({ rows }) => rows).length);
}

export function editionCitation(context: Context, { id, digest, date }: EditionFile): Citation {
  return citationOf(context, { kind: "edition", url: editionPath(id), sha256: digest }, id, date);
}

/** A link to an edition, which a script turns into a Cite button. */
export interface CiteLink {
  edition: Link;
  /** What the citation is of. */
  title: string;
  citation: Citation;
}

export function citeLink(context: Context, edition: EditionFile, board: StoredBoard, row?: StoredRow): CiteLink {
  const { t } = context;
  const link = editionLink(context, edition, row ? { row } : { board });
  const presence = row?.dims.presence;
  const name = row && [row.respondent, storedQualifier(t, board, row)].filter(Boolean).join(" · ");
  const subject = name && presence?.n ? t.editions.figure(name, formatWinRate(presence)) : name;
  return {
    edition: link,
    title: [subject, t.board.title(storedBoardName(t, board)), link.text].filter(Boolean).join(" · "),
    citation: editionCitation(context, edition),
  };
}

/** Under a board or a row: the edition that holds these figures, or else that none does. */
export interface EditionStamp {
  cite?: CiteLink;
}

/** Undefined on a site without editions. */
export function editionStamp(context: Context, ofBoard: string, rowKey?: string): EditionStamp | undefined {
  if (!hasEditions(context.docket.record)) return undefined;
  const { current } = editionsOf(context.docket);
  const board = current?.boards.find(({ id }) => id === ofBoard);
  const row = board?.rows.find(({ key }) => key === rowKey);
  return { cite: current && board && citeLink(context, current, board, row) };
}
