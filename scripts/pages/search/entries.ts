import { groupBy } from "../../base/collections.ts";
import { type Entry, type EntryKind, urlOf } from "../../docket/entries/entry.ts";
import { entryTitle } from "../parts/entry.ts";
import { caseRecords, glossaryRecord, rulingRecords } from "./documents.ts";
import { appealRecords, resolutionRecords, runRecords } from "./evidence.ts";
import { prosePassages, withTranslations } from "./prose-passages.ts";
import { type Contexts, heading, linksIn, passagesOf, type RemarksAt, type SearchRecord } from "./record.ts";

const none = (): SearchRecord[] => [];

/** The kinds whose results have filters or a form of their own. Any other entry is found by its title and its words. */
const OWN_RECORDS: Partial<Record<EntryKind, (contexts: Contexts, remarksAt: RemarksAt) => SearchRecord[]>> = {
  glossary: (contexts) => [glossaryRecord(contexts)],
  ruling: rulingRecords,
  "write-up": caseRecords,
  run: runRecords,
  appeal: appealRecords,
  resolution: resolutionRecords,
  // These are indexed with the entry that they belong to.
  annex: none,
  filing: none,
  decision: none,
  // A report's page repeats its respondent's page.
  report: none,
};

function plainRecord(contexts: Contexts, entry: Entry, remarksAt: RemarksAt): SearchRecord {
  const { path, fragment, text } = entry;
  const links = linksIn(contexts, (context) => ({ ...entryTitle(context, entry), href: context.href(path) }));
  const words = text ? prosePassages(contexts[0], text) : remarksAt(path, fragment);
  return { kind: "prose", links, filters: {}, passages: [{ ...heading(links), id: fragment }, ...words] };
}

/** A preview gives drafts pages, and still does not search them. */
export function entryRecords(contexts: Contexts): SearchRecord[] {
  const entries = contexts[0].docket.entries.filter(({ draft }) => !draft);
  const byUrl = groupBy(entries, urlOf);
  const remarksAt: RemarksAt = (path, fragment) =>
    (byUrl.get(urlOf({ path, fragment })) ?? []).flatMap(({ file, remarks }) =>
      withTranslations(
        contexts[0],
        file,
        passagesOf(
          remarks.map(({ text }) => text),
          fragment,
        ),
      ),
    );
  return [
    ...Object.values(OWN_RECORDS).flatMap((records) => records(contexts, remarksAt)),
    ...entries
      .filter(({ kind, text, remarks }) => !OWN_RECORDS[kind] && (text || remarks.length > 0))
      .map((entry) => plainRecord(contexts, entry, remarksAt)),
  ];
}
