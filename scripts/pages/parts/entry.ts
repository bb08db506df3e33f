import type { Entry } from "../../docket/entries/entry.ts";
import { isSealable } from "../../docket/entries/index.ts";
import { clip } from "../../docket/prose/words.ts";
import { type Context, reused } from "../context.ts";
import type { Text } from "../page.ts";
import { appealView } from "./contests.ts";
import { editionLink, editionSummary } from "./edition-status.ts";
import { prose } from "./prose.ts";
import { rulingSummary } from "./ruling-summary.ts";
import { titleOf } from "./translation.ts";

/** An entry as feeds, search results and an owner's collections give it. */
export interface EntryBrief {
  title: Text;
  summary: string;
}

const SUMMARY_LENGTH = 400;

type Brief = (context: Context, entry: Entry) => EntryBrief | undefined;

/** The kinds that have more to say than their title and first words. */
const BRIEFS: Partial<Record<Entry["kind"], Brief>> = {
  ruling(context, { id }) {
    const ruling = context.lookups.rulingById.get(id.toLowerCase());
    if (!ruling) return undefined;
    const { t } = context;
    const { title, decision, holding, finding } = rulingSummary(context, ruling);
    const decided = decision ? `${t.summary.decision}${t.colon}${decision.text} · ` : "";
    return { title: { text: `${id} · ${title.text}` }, summary: decided + (holding?.text ?? finding) };
  },
  annex(context, { path, fragment }) {
    const { t, lookups } = context;
    const source = lookups.annexesAt(path).find((annex) => annex.fragment === fragment)?.source;
    if (!source) return undefined;
    const { title, opening } = prose(context, source, { nested: true });
    return { title: { text: t.annexKinds[source.kind] + t.colon + (title?.text ?? source.of) }, summary: opening.text };
  },
  edition(context, { id }) {
    const edition = context.docket.record.editions.find((one) => one.id === id);
    return (
      edition && { title: { text: editionLink(context, edition).text }, summary: editionSummary(context, edition) }
    );
  },
  decision(context, entry) {
    const appeal = context.lookups.appealsAt(entry.path).find(({ id }) => id === entry.id);
    if (!appeal) return undefined;
    const { title, outcome } = appealView(context, appeal);
    return { title: { text: title + context.t.colon + outcome }, summary: firstRemark(context, entry) };
  },
};

function firstRemark({ docket, lang }: Context, { file, remarks: [first] }: Entry): string {
  return first ? clip(docket.translations.of(file, first.text, lang)?.text ?? first.text, SUMMARY_LENGTH) : "";
}

function plainTitle(context: Context, entry: Entry): Text {
  const { text, path, id } = entry;
  if (text) return titleOf(context, text) ?? context.written(path.split("/").at(-2) ?? id);
  return { text: isSealable(entry) ? `${context.t.sealKinds[entry.kind]} ${id}` : id };
}

/** Several feeds and the search index show one entry. */
const briefOf = reused((context, entry: Entry) => BRIEFS[entry.kind]?.(context, entry));

export function entryTitle(context: Context, entry: Entry): Text {
  return briefOf(context, entry)?.title ?? plainTitle(context, entry);
}

export function entrySummary(context: Context, entry: Entry): string {
  const own = briefOf(context, entry);
  if (own) return own.summary;
  return entry.text ? prose(context, entry.text).opening.text : firstRemark(context, entry);
}
