import { sortBy } from "../../base/collections.ts";
import { bannerOf } from "../../docket/banner.ts";
import type { Entry } from "../../docket/entries/entry.ts";
import { ENTRY_KINDS } from "../../docket/entries/index.ts";
import { FILES, inLanguage, PATHS } from "../../routes/urls.ts";
import { type Context, siteTitle } from "../context.ts";
import type { Rendered } from "../output.ts";
import { entrySummary, entryTitle } from "../parts/entry.ts";
import { withStanding } from "../parts/standing.ts";

interface FeedItem {
  title: string;
  url: string;
  date: string;
  summary: string;
}

/** Atom needs a date even where the record has none. */
const NO_DATE = "1970-01-01";

function feedItem(context: Context, entry: Entry, date: string): FeedItem {
  const { path, fragment } = entry;
  const { text } = entryTitle(context, entry);
  // A decision's title says what it did, and the flag of that same event would repeat it.
  const isOwnDoing = entry.kind === "decision" && context.docket.standings.at(path)[0]?.by?.id === entry.id;
  return {
    title: isOwnDoing ? text : withStanding(context, text, path),
    url: context.absolute(path, fragment),
    // An update that gives only its month counts from the first day.
    date: date.length === "YYYY-MM".length ? `${date}-01` : date,
    summary: entrySummary(context, entry),
  };
}

function feedItems(context: Context): FeedItem[] {
  const items = context.docket.entries.flatMap((entry) =>
    ENTRY_KINDS[entry.kind].inFeed && entry.date && !entry.draft ? feedItem(context, entry, entry.date) : [],
  );
  return sortBy(
    items,
    ({ date }) => date,
    ({ url }) => url,
  ).reverse();
}

export function feed(context: Context): Rendered {
  const { t, docket, lang, absolute, local } = context;
  const { site } = docket.record;
  const banner = bannerOf(docket, lang)?.text;
  return {
    path: inLanguage(lang, FILES.feed),
    template: "files/feed.njk",
    banner,
    data() {
      const all = feedItems(context);
      return {
        lang,
        title: siteTitle(context),
        subtitle: [site.sample ? t.sample : "", banner ?? local(site.tagline)?.text ?? t.sections.home.lede]
          .join(" ")
          .trim(),
        author: site.publisher ?? siteTitle(context),
        self: absolute(FILES.feed),
        home: absolute(PATHS.home),
        updated: all[0]?.date ?? NO_DATE,
        entries: all,
      };
    },
  };
}
