import { sortBy } from "../../base/collections.ts";
import { bannerOf } from "../../docket/banner.ts";
import { clip } from "../../docket/prose/words.ts";
import { FILES, inLanguage, PATHS, prosePath } from "../../routes/urls.ts";
import { type Context, siteTitle } from "../context.ts";
import { folderOf, proseLink } from "../kinds/prose.ts";
import type { Rendered } from "../output.ts";
import { appealView } from "../parts/contests.ts";
import { prose } from "../parts/prose.ts";
import { rulingSummary } from "../parts/ruling-summary.ts";
import { withStanding } from "../parts/standing.ts";

interface Entry {
  title: string;
  url: string;
  date: string;
  summary: string;
}

/** Atom needs a date even where the record has none. */
const NO_DATE = "1970-01-01";

function entries(context: Context): Entry[] {
  const { t, docket, absolute } = context;
  const rulings = docket.rulings.flatMap((ruling) => {
    const { title, holding, finding } = rulingSummary(context, ruling);
    return ruling.date && !ruling.draft
      ? {
          title: withStanding(context, `${ruling.id} · ${title.text}`, ruling.path),
          url: absolute(ruling.path),
          date: ruling.date,
          summary: holding?.text ?? finding,
        }
      : [];
  });
  const annexes = docket.annexes
    .filter(({ ofDraft }) => !ofDraft)
    .map(({ source, path, fragment }) => {
      const { title, opening } = prose(context, source, { nested: true });
      return {
        title: withStanding(context, `${t.annexKinds[source.kind]}${t.colon}${title?.text ?? source.of}`, path),
        url: absolute(path, fragment),
        date: source.date,
        summary: opening.text,
      };
    });
  const appeals = docket.appeals.flatMap((appeal) => {
    const { title, outcome } = appealView(context, appeal);
    const { response, path, fragment } = appeal;
    const decision = `${title}${t.colon}${outcome}`;
    return response
      ? {
          title:
            docket.standings.ofVerdict(appeal) === response.resolved ? decision : withStanding(context, decision, path),
          url: absolute(path, fragment),
          date: response.respondedAt,
          summary: clip(response.rationale, 400),
        }
      : [];
  });
  const dated = docket.record.prose.flatMap((text) => {
    if (!text.date || !["essays", "updates"].includes(folderOf(text) ?? "")) return [];
    return {
      title: proseLink(context, text).text,
      url: absolute(prosePath(text.document.file)),
      // An update that gives only its month counts from the first day.
      date: new Date(text.date).toISOString().slice(0, 10),
      summary: prose(context, text).opening.text,
    };
  });
  return sortBy(
    [...rulings, ...annexes, ...appeals, ...dated],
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
      const all = entries(context);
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
