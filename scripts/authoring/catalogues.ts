import { distance } from "fastest-levenshtein";
import { groupBy, indexBy, sortBy, unique } from "../base/collections.ts";
import type { Docket } from "../docket/assemble.ts";
import type { Verdict } from "../docket/evidence/runs.ts";
import type { Passage } from "../docket/translation/passages.ts";
import { asMsgid, keyOf } from "../docket/translation/source-text.ts";
import { strayCatalogues } from "../docket/translation/stray-catalogues.ts";
import { LANGUAGES, type Lang } from "../i18n/index.ts";
import { catalogueLanguage, cataloguePath } from "../record/classify.ts";
import { type Catalogue, type CatalogueContent, type Entry, formatCatalogue } from "../record/formats/catalogue.ts";

export interface Selection {
  langs: Lang[];
  conversations: Set<Verdict>;
}

export interface CatalogueFile {
  file: string;
  content: string;
  entries: number;
  translated: number;
}

const INSTRUCTIONS = `Put your name, or the model's, in Last-Translator: the pages show it.
Keep every number, id, code span and link as it is in the msgid.`;
/** How much of a text may change for its old translation to be offered as a start. */
const MOST_CHANGED = 0.4;
const MOST_PLACES = 5;

function newHeaders(lang: Lang, today: string): CatalogueContent["headers"] {
  return {
    "Project-Id-Version": "docket",
    "PO-Revision-Date": `${today} 00:00+0000`,
    "Last-Translator": "",
    "Language-Team": "",
    Language: LANGUAGES[lang].openGraphLocale,
    "MIME-Version": "1.0",
    "Content-Transfer-Encoding": "8bit",
  };
}

const isFilled = ({ msgstr }: Entry): boolean => msgstr.some((text) => text.trim() !== "");
const holdsWork = (entry: Entry): boolean => isFilled(entry) || entry.comments?.translator !== undefined;

/** The translation of the text that this one most likely was, marked for review as msgmerge marks it. */
function fromEarlierWording(msgid: string, unused: Entry[]): Entry | undefined {
  const limit = msgid.length * MOST_CHANGED;
  const near = unused
    .filter((entry) => isFilled(entry) && Math.abs(entry.msgid.length - msgid.length) <= limit)
    .map((entry) => ({ entry, changes: distance(entry.msgid, msgid) }))
    .filter(({ changes }) => changes <= limit);
  const earlier = sortBy(near, ({ changes }) => changes)[0]?.entry;
  if (!earlier) return undefined;
  const comments = {
    translator: earlier.comments?.translator,
    flag: "fuzzy",
    previous: `msgid ${JSON.stringify(earlier.msgid)}`,
  };
  return { msgid, msgstr: earlier.msgstr.slice(0, 1), comments };
}

function placed(entry: Entry, file: string, passages: Passage[]): Entry {
  const listed = (describe: (passage: Passage) => string): string =>
    unique(passages.map(describe)).slice(0, MOST_PLACES).map(asMsgid).join("\n");
  const comments = {
    ...entry.comments,
    reference: listed(({ line }) => (line ? `${file}:${line}` : file)),
    extracted: listed(({ note }) => note),
  };
  // msgfmt refuses a line break at one end of a msgstr that its msgid lacks.
  return { ...entry, msgstr: entry.msgstr.map((text) => text.trim()), comments };
}

/** An entry stays while its text is in the source, is obsolete when it is gone, and comes back with it. */
function merge(
  file: string,
  passages: Passage[],
  isWanted: (passage: Passage) => boolean,
  earlier: CatalogueContent | undefined,
): Pick<CatalogueContent, "entries" | "obsolete"> {
  const all = [...(earlier?.obsolete ?? []), ...(earlier?.entries ?? [])];
  const candidates = sortBy(
    all.filter(({ msgctxt }) => !msgctxt),
    (entry) => Number(isFilled(entry)),
  );
  const known = indexBy(candidates, ({ msgid }) => keyOf(msgid));
  const groups = groupBy(passages, ({ text }) => keyOf(text));
  const used = new Set([...groups.keys()].map((key) => known.get(key)));
  const unused = all.filter((entry) => holdsWork(entry) && !used.has(entry));
  const entries = [...groups].flatMap(([key, group]) => {
    const [msgid, kept] = [asMsgid(group[0].text), known.get(key)];
    // The parser takes `constructor` and its like for a repeated entry.
    if ((!kept && !group.some(isWanted)) || msgid === "" || msgid in {}) return [];
    const entry = kept ? { ...kept, msgid } : (fromEarlierWording(msgid, unused) ?? { msgid, msgstr: [""] });
    return placed(entry, file, group);
  });
  const live = indexBy(entries, ({ msgid }) => msgid);
  // gettext allows no obsolete twin of a live entry, so its translation is kept as a note.
  const obsolete = unused.filter((entry) => {
    const twin = entry.msgctxt ? undefined : live.get(entry.msgid);
    const notes = [twin?.comments?.translator, entry.comments?.translator, ...entry.msgstr].filter(Boolean);
    if (twin) twin.comments = { ...twin.comments, translator: notes.join("\n") };
    return !twin;
  });
  return {
    entries,
    obsolete: obsolete.map((entry) => ({ ...entry, comments: { ...entry.comments, reference: undefined } })),
  };
}

/** The catalogue of a source that was renamed: it has no source now, and most of its texts are in this one. */
function formerCatalogue(strays: Catalogue[], passages: Passage[]): Catalogue | undefined {
  const keys = new Set(strays.length > 0 ? passages.map(({ text }) => keyOf(text)) : []);
  return strays.find(
    ({ entries }) => entries.filter(({ msgid }) => keys.has(keyOf(msgid))).length * 3 > entries.length * 2,
  );
}

/** The catalogues that the selection needs, and those that exist, as they should now read. */
export function updatedCatalogues(docket: Docket, { langs, conversations }: Selection, today: string): CatalogueFile[] {
  const { translations } = docket;
  const strays = groupBy(strayCatalogues(docket), ({ file }) => catalogueLanguage(file));
  return [...docket.translatable.values()].flatMap((source) => {
    const { file } = source;
    const passages = source.passages();
    return langs.flatMap((lang) => {
      const isWanted = ({ lacking, verdict }: Passage): boolean =>
        lacking.includes(lang) && (!verdict || conversations.has(verdict));
      const own = translations.catalogueOf(file, lang);
      const earlier = own ?? formerCatalogue(strays.get(lang) ?? [], passages);
      const { entries, obsolete } = merge(file, passages, isWanted, earlier);
      if (!own && entries.length === 0) return [];
      const headers = { ...newHeaders(lang, today), ...earlier?.headers };
      const headerComments = earlier ? earlier.headerComments : { translator: INSTRUCTIONS };
      return {
        file: own?.file ?? cataloguePath(file, lang),
        content: formatCatalogue({
          headers,
          headerComments,
          entries,
          obsolete,
          closingComments: earlier?.closingComments,
        }),
        entries: entries.length,
        translated: entries.filter(({ msgid }) => translations.of(file, msgid, lang)).length,
      };
    });
  });
}
