import { sortBy } from "../base/collections.ts";
import type { Entry, EntryKind } from "../docket/entries/entry.ts";
import { dateOfRun } from "../docket/evidence/dates.ts";
import type { Run } from "../docket/evidence/runs.ts";
import type { Lang } from "../i18n/index.ts";
import { inLanguage } from "../routes/urls.ts";
import type { Context } from "./context.ts";
import { caseSummary } from "./parts/definitions.ts";
import { entrySummary, entryTitle } from "./parts/entry.ts";
import { caseName } from "./parts/links.ts";
import { flagAt } from "./parts/standing.ts";

/** One page of the docket, as an owner's collection lists it. */
export interface Listing {
  id: string;
  /** In its language. */
  path: string;
  title: string;
  /**
   * Plain text. It starts with the flag, so that a feed which knows nothing of standing still shows it.
   * It is not named `summary`, since for an item with that key the RSS plugin writes malformed XML.
   */
  description: string;
  date: string | undefined;
  lang: Lang;
  standing: string;
  /** The standing in the page's language, for what does not simply stand. */
  flag: string | undefined;
}

type Subject = Pick<Listing, "id" | "path" | "title" | "description" | "date"> & { standing?: string };

function entriesOf(context: Context, kind: EntryKind, standingOf?: (entry: Entry) => string | undefined): Subject[] {
  return context.docket.entries
    .filter((entry) => entry.kind === kind)
    .map((entry) => ({
      id: entry.id === entry.path ? (entry.path.split("/").at(-2) ?? entry.id) : entry.id,
      path: entry.path,
      date: entry.date,
      title: entryTitle(context, entry).text,
      description: entrySummary(context, entry),
      standing: standingOf?.(entry),
    }));
}

function firstDay({ docket }: Context, runs: Run[]): string | undefined {
  return runs.flatMap((run) => dateOfRun(docket, run) ?? []).sort()[0];
}

const COLLECTIONS: Record<string, (context: Context) => Subject[]> = {
  rulings: (context) =>
    entriesOf(context, "ruling", ({ id }) => {
      const ruling = context.lookups.rulingById.get(id.toLowerCase());
      return ruling && context.docket.standings.ofRuling(ruling);
    }),
  cases: (context) =>
    [...context.docket.cases.values()].map((found) => ({
      id: found.id,
      path: found.path,
      date: firstDay(
        context,
        found.verdicts.map(({ run }) => run),
      ),
      title: caseName(context, found.id).text,
      description: caseSummary(context, found.id)?.text ?? "",
      standing: context.docket.standings.ofCase(found),
    })),
  respondents: (context) =>
    [...context.docket.respondents.values()].map(({ model, path, runs }) => ({
      id: model,
      path,
      date: firstDay(context, runs),
      title: model,
      description: "",
    })),
  essays: (context) => entriesOf(context, "essay"),
  updates: (context) => entriesOf(context, "update"),
};

function toListing(context: Context, { standing = "stands", ...subject }: Subject): Listing {
  const { lang } = context;
  const flag = flagAt(context, subject.path)?.text;
  const description = flag ? `[${flag}] ${subject.description}`.trim() : subject.description;
  return { ...subject, path: inLanguage(lang, subject.path), description, lang, standing, flag };
}

/** Each collection's pages in every language, the oldest first, as Eleventy orders its own. */
export function collections(contexts: Context[]): Record<string, Listing[]> {
  const listed = (subjects: (context: Context) => Subject[]): Listing[] =>
    sortBy(
      contexts.flatMap((context) => subjects(context).map((subject) => toListing(context, subject))),
      ({ date }) => date ?? "",
      ({ id }) => id,
    );
  return Object.fromEntries(Object.entries(COLLECTIONS).map(([name, subjects]) => [name, listed(subjects)]));
}
