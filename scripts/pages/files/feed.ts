import { sortBy } from "../../base/collections.ts";
import { bannerOf } from "../../docket/banner.ts";
import type { Entry } from "../../docket/entries/entry.ts";
import { ENTRY_KINDS } from "../../docket/entries/index.ts";
import { addresses, feedPath, inLanguage, PATHS } from "../../routes/urls.ts";
import { type Context, siteTitle } from "../context.ts";
import type { Rendered } from "../output.ts";
import { entrySummary, entryTitle } from "../parts/entry.ts";
import { attemptInRow, caseLink } from "../parts/links.ts";
import { outcomeText } from "../parts/outcome.ts";
import { nativeTag } from "../parts/procedure.ts";
import { withStanding } from "../parts/standing.ts";
import { type Followed, followed } from "./followed.ts";

interface FeedItem {
  title: string;
  id: string;
  url: string;
  date: string;
  summary: string;
}

/** Atom needs a date even where the record has none. */
const NO_DATE = "1970-01-01";

/** An id is an address too, under `feedIdBase` if the site has moved. */
function addressesOf(
  { docket, lang, absolute }: Context,
  path: string,
  fragment?: string,
): Pick<FeedItem, "id" | "url"> {
  const { feedIdBase } = docket.record.site;
  const url = absolute(path, fragment);
  return { url, id: feedIdBase ? addresses(feedIdBase).absolute(inLanguage(lang, path), fragment) : url };
}

function feedItem(context: Context, entry: Entry, date: string): FeedItem {
  const { path, fragment } = entry;
  const { id, url } = addressesOf(context, path, fragment);
  const isAnnounced = ENTRY_KINDS[entry.kind].inFeed;
  const { text } = entryTitle(context, entry);
  // A decision's title says what it did, and the flag of that same event would repeat it.
  const isOwnDoing = entry.kind === "decision" && context.docket.standings.at(path)[0]?.by?.id === entry.id;
  return {
    title: isOwnDoing ? text : withStanding(context, text, path, fragment),
    url,
    // An appeal and its decision share an address. Released feeds use it as the decision's id.
    id: isAnnounced || !fragment ? id : `${id}:${entry.kind}`,
    // An update that gives only its month counts from the first day.
    date: date.length === "YYYY-MM".length ? `${date}-01` : date,
    summary: entrySummary(context, entry),
  };
}

function verdictItem(context: Context, { verdict, date = NO_DATE }: Followed["verdicts"][number]): FeedItem {
  const { run, spec, result, path } = verdict;
  const title = context.t.verdict.title(run.model, caseLink(context, spec.id, result.caseKey).text);
  return {
    title: withStanding(context, `${title} · ${attemptInRow(context, verdict)}`, path),
    ...addressesOf(context, path),
    date,
    summary: [outcomeText(context, verdict), nativeTag(context, run.model)].filter(Boolean).join(" · "),
  };
}

function datedItems(context: Context, entries: Entry[]): FeedItem[] {
  return entries.flatMap((entry) => (entry.date && !entry.draft ? feedItem(context, entry, entry.date) : []));
}

interface Feed {
  /** The page that it follows. */
  page: string;
  title(): string;
  /** The respondents that it is about. */
  about?: string[];
  items(): FeedItem[];
}

function render(context: Context, { page, title, about, items }: Feed): Rendered {
  const { t, docket, lang, absolute, local } = context;
  const { site } = docket.record;
  const banner = bannerOf(docket, lang, about)?.text;
  return {
    path: inLanguage(lang, feedPath(page)),
    template: "files/feed.njk",
    banner,
    data() {
      const { id, url } = addressesOf(context, feedPath(page));
      const entries = sortBy(
        items(),
        ({ date }) => date,
        (item) => item.id,
      ).reverse();
      return {
        lang,
        title: title(),
        subtitle: [site.sample ? t.sample : "", banner ?? local(site.tagline)?.text ?? t.sections.home.lede]
          .join(" ")
          .trim(),
        author: site.publisher ?? siteTitle(context),
        id,
        self: url,
        home: absolute(page),
        updated: entries[0]?.date ?? NO_DATE,
        entries,
      };
    },
  };
}

/** The site's feed, and one for each respondent and case. */
export function feeds(context: Context): Rendered[] {
  const { docket } = context;
  const announced = docket.entries.filter(({ kind }) => ENTRY_KINDS[kind].inFeed);
  return [
    render(context, { page: PATHS.home, title: () => siteTitle(context), items: () => datedItems(context, announced) }),
    ...[...followed(docket).values()].map(({ path, model, caseId = "", verdicts, entries }) =>
      render(context, {
        page: path,
        title: () => `${model ?? caseLink(context, caseId).text} · ${siteTitle(context)}`,
        about: model === undefined ? [] : [model],
        items: () => [...verdicts.map((one) => verdictItem(context, one)), ...datedItems(context, entries)],
      }),
    ),
  ];
}
