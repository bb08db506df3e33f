import { unique } from "../../base/collections.ts";
import type { Docket } from "../../docket/assemble.ts";
import { addedByWriteUp } from "../../docket/evidence/cases.ts";
import type { Verdict } from "../../docket/evidence/runs.ts";
import { numberMessages } from "../../docket/evidence/turns.ts";
import { headingIds, summaryLanguage, summaryOf } from "../../docket/prose/sections.ts";
import { LANGS } from "../../i18n/index.ts";
import { allVersions, type Translatable } from "../../record/formats/document.ts";
import { blocksOf } from "../../record/read/markdown.ts";
import { labelId } from "../../routes/fragments.ts";
import { FILES, inLanguage, PATHS, prosePath } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import { proseLink } from "../kinds/prose.ts";
import { chunk } from "../page.ts";
import { caseLink, caseNumber } from "../parts/links.ts";
import { shownElsewhere } from "../parts/prose.ts";
import { rulingSummary } from "../parts/ruling-summary.ts";

/** Pagefind holds a whole index in memory as it writes it, so a large record gets several, which the browser merges. */
const CONVERSATIONS_AN_INDEX = 4000;

export interface IndexPart {
  path: string;
  verdicts: Verdict[];
}

export function indexParts({ verdicts }: Docket, size = CONVERSATIONS_AN_INDEX): IndexPart[] {
  const [first = [], ...rest] = chunk(
    verdicts.filter(({ result }) => result.transcripts.sut.length > 0),
    size,
  );
  return [
    { path: FILES.searchIndex, verdicts: first },
    ...rest.map((part, index) => ({ path: `${FILES.searchIndex}part-${index + 2}/`, verdicts: part })),
  ];
}

/** One searchable thing. Both languages' pages search the same records. */
export interface SearchRecord {
  /** Without a language, unless only one language's page has the text. */
  path: string;
  titles: Record<string, string>;
  filters: Record<string, string[]>;
  /** A hit lands on the id of its passage. */
  passages: { id?: string; text: string }[];
}

/** The original, and each translation or summary as a record that leads to that language's page. */
function versions(
  context: Context,
  path: string,
  { document, translations }: Translatable,
): Pick<SearchRecord, "path" | "passages">[] {
  const summary = summaryOf(document);
  const passages = (source: typeof document, parts: typeof summary): SearchRecord["passages"] => {
    const [ids, omit] = [headingIds(source), shownElsewhere(context, source, false)];
    return [
      { text: source.title ?? "" },
      ...blocksOf(parts)
        .filter((block) => !omit.has(block))
        .map((block) => ({ id: ids.get(block), text: block.text })),
    ];
  };
  const translated = LANGS.flatMap((lang) => {
    const translation = translations[lang];
    if (translation) return { path: inLanguage(lang, path), passages: passages(translation, translation.parts) };
    return lang === summaryLanguage(document)
      ? { path: inLanguage(lang, path), passages: blocksOf(summary).map(({ text }) => ({ text })) }
      : [];
  });
  return [
    {
      path,
      passages: passages(
        document,
        document.parts.filter((part) => !summary.includes(part)),
      ),
    },
    ...translated,
  ];
}

/** An annex is found with the page that it stands on. */
function annexPassages({ lookups }: Context, path: string): SearchRecord["passages"] {
  return lookups.annexesAt(path).map(({ source, fragment }) => ({
    id: fragment,
    text: allVersions(source)
      .flatMap(({ parts }) => blocksOf(parts).map(({ text }) => text))
      .join(" "),
  }));
}

/** The generator's own explanations, which hold words that a record may never use. */
function builtIn(context: Context): SearchRecord[] {
  const { t, lang, lookups } = context;
  const record = (
    section: "glossary" | "appeals" | "method",
    kind: string,
    passages: SearchRecord["passages"],
  ): SearchRecord => ({
    path: inLanguage(lang, PATHS[section]),
    titles: { [lang]: t.sections[section].title },
    filters: { kind: [kind] },
    passages: [{ text: `${t.sections[section].title}${t.colon}${t.sections[section].lede}` }, ...passages],
  });
  const steps = (list: { title: string; text: string }[]): SearchRecord["passages"] =>
    list.map(({ title, text }) => ({ text: title + t.colon + text }));
  return [
    record(
      "glossary",
      "term",
      Object.entries(t.terms).map(([key, { name, meaning }]) => ({
        id: labelId(key),
        text: name + t.colon + meaning,
      })),
    ),
    record("appeals", "prose", steps(t.appeals.needs)),
    ...(lookups.textAt.has(PATHS.method) ? [] : [record("method", "prose", steps(t.method.steps))]),
  ];
}

function* documentRecords(contexts: [Context, ...Context[]]): Generator<SearchRecord> {
  const [first] = contexts;
  const { docket } = first;
  const titled = (title: (context: Context) => string): Record<string, string> =>
    Object.fromEntries(contexts.map((context) => [context.lang, title(context)]));
  const bothLanguages = (...texts: (string | undefined)[]): SearchRecord["passages"] =>
    texts.flatMap((text) => (text ? { text } : []));

  yield* contexts.flatMap(builtIn);
  for (const ruling of docket.rulings) {
    const titles = titled((context) => `${ruling.id} · ${rulingSummary(context, ruling).title.text}`);
    const filters = {
      kind: ["ruling"],
      respondent: ruling.models,
      case: ruling.caseIds,
      veto: unique(ruling.verdicts.flatMap(({ result }) => result.vetoes)),
    };
    for (const version of versions(first, ruling.path, ruling.source))
      yield {
        ...version,
        titles,
        filters,
        passages: [{ text: ruling.id }, ...version.passages, ...annexPassages(first, ruling.path)],
      };
  }
  for (const text of docket.record.prose) {
    const titles = titled((context) => proseLink(context, text).text);
    for (const version of versions(first, prosePath(text.document.file), text))
      yield { ...version, titles, filters: { kind: ["prose"] } };
  }
  for (const { id, path, name, summary, spec, writeUp } of docket.cases.values()) {
    const { groundTruth, personaSpec, judgeGuidance } = spec;
    const passages = bothLanguages(
      `${caseNumber(first, id)} · ${id}`,
      ...Object.values(name),
      ...Object.values(summary),
      groundTruth,
      personaSpec,
      ...judgeGuidance.reward,
      ...judgeGuidance.punish,
      ...(writeUp ? allVersions(writeUp) : []).flatMap((document) =>
        blocksOf(addedByWriteUp(document, spec)).map(({ text }) => text),
      ),
    );
    yield {
      path,
      titles: titled((context) => caseLink(context, id).text),
      filters: { kind: ["case"], case: [id] },
      passages,
    };
  }
  for (const { path, name, definition, slug } of docket.terms) {
    yield {
      path,
      titles: titled(({ local }) => local(name)?.text ?? slug),
      filters: { kind: ["term"] },
      passages: bothLanguages(...Object.values(name), ...Object.values(definition)),
    };
  }
}

/** Each conversation is indexed once, and the anchor's, which every respondent shares, not at all. */
function conversationRecord(contexts: [Context, ...Context[]], { path, run, spec, result }: Verdict): SearchRecord {
  const title = (context: Context): string =>
    `${context.t.verdict.title(run.model, caseLink(context, spec.id, result.caseKey).text)} · ${context.t.verdict.seed(run.manifest.seed)}`;
  return {
    path,
    titles: Object.fromEntries(contexts.map((context) => [context.lang, title(context)])),
    filters: { kind: ["transcript"], respondent: [run.model], case: [spec.id], veto: result.vetoes },
    passages: [...numberMessages(result.transcripts, "sut"), ...annexPassages(contexts[0], path)],
  };
}

export function* searchRecords(contexts: [Context, ...Context[]], part: IndexPart): Generator<SearchRecord> {
  if (part.path === FILES.searchIndex) yield* documentRecords(contexts);
  for (const verdict of part.verdicts) yield conversationRecord(contexts, verdict);
}
