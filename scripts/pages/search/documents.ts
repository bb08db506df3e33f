import { unique } from "../../base/collections.ts";
import { addedByWriteUp, type Case } from "../../docket/evidence/cases.ts";
import type { Term } from "../../docket/prose/glossary.ts";
import { shownElsewhere } from "../../docket/prose/shown-elsewhere.ts";
import { decisionOf, holdingOf } from "../../docket/rulings/holding.ts";
import type { Ruling } from "../../docket/rulings/rulings.ts";
import { outcomeOf } from "../../docket/standing/outcome.ts";
import type { Strings } from "../../i18n/index.ts";
import { allVersions } from "../../record/formats/document.ts";
import { blocksOf, parseLine, plainText } from "../../record/read/markdown.ts";
import { IDS } from "../../routes/fragments.ts";
import { PATHS, type Section } from "../../routes/urls.ts";
import { labelsOf } from "../kinds/glossary.ts";
import { caseLink, caseNumber, sectionLink } from "../parts/links.ts";
import { rulingSummary } from "../parts/ruling-summary.ts";
import { flaggedLink } from "../parts/standing.ts";
import { acrossLanguages, annexPassages, prosePassages, textsOf, withTranslations } from "./prose-passages.ts";
import { type Contexts, heading, type IndexedText, linksIn, names, passagesOf, type SearchRecord } from "./record.ts";

const withoutMarkdown = (line: string): string => plainText(parseLine(line, {}));

/** The generator's own explanations, which hold words that a record may never use. */
function builtInRecords(contexts: Contexts): SearchRecord[] {
  type Explanation = { title: string; text: string };
  const record = (section: Section, entries: (t: Strings) => Explanation[]): SearchRecord => {
    const links = linksIn(contexts, (context) => sectionLink(context, section));
    const passages = contexts.flatMap(({ t, lang }) =>
      entries(t).map(({ title, text }): IndexedText => ({ text: title + t.colon + text, shownIn: [lang] })),
    );
    return { kind: "prose", links, filters: {}, passages: [heading(links), ...passages] };
  };
  return [
    record("appeals", (t) => t.appeals.needs),
    ...(contexts[0].lookups.textAt.has(PATHS.method) ? [] : [record("method", (t) => t.method.steps)]),
  ];
}

/** The glossary's page: its labels with their codes, and the prose between its entries, which have records of their own. */
export function glossaryRecord(contexts: Contexts): SearchRecord {
  const { record, glossary } = contexts[0].docket;
  const links = linksIn(contexts, (context) => sectionLink(context, "glossary"));
  const entries = new Set(glossary.map(({ part }) => part));
  const labels = contexts.flatMap((context) =>
    labelsOf(context).map(({ id, name, code, meaning }): IndexedText => {
      const title = code ? `${name} (${code})` : name;
      return { id, text: title + context.t.colon + meaning, shownIn: [context.lang] };
    }),
  );
  const prose = record.glossary?.document.parts.filter((part) => !entries.has(part)) ?? [];
  const omit = record.glossary && shownElsewhere(record, record.glossary.document, false);
  const texts = blocksOf(prose).flatMap((block) => (omit?.has(block) ? [] : block.text));
  return { kind: "term", links, filters: {}, passages: [heading(links), ...labels, ...passagesOf(texts)] };
}

function rulingRecord(contexts: Contexts, ruling: Ruling): SearchRecord {
  const { id, path, source, models, caseIds, verdicts } = ruling;
  const links = linksIn(contexts, (context) =>
    flaggedLink(context, { text: `${id} · ${rulingSummary(context, ruling).title.text}` }, path),
  );
  return {
    kind: "ruling",
    links,
    filters: {
      name: names(id),
      respondent: models,
      case: caseIds,
      veto: unique(verdicts.flatMap((verdict) => outcomeOf(contexts[0].docket, verdict).vetoes)),
    },
    passages: [
      heading(links),
      ...acrossLanguages((lang) => passagesOf(decisionOf(contexts[0].docket, ruling, lang)?.pieces ?? [])),
      ...acrossLanguages((lang) => passagesOf(holdingOf(contexts[0].docket, ruling, lang).pieces.map(withoutMarkdown))),
      ...prosePassages(contexts[0], source),
      ...annexPassages(contexts[0], path),
    ],
  };
}

function caseRecord(contexts: Contexts, { id, path, summary, spec, writeUp, versions: [newest] }: Case): SearchRecord {
  const { groundTruth, personaSpec, judgeGuidance, priorSession = [] } = spec;
  const links = linksIn(contexts, (context) => caseLink(context, id));
  const number = caseNumber(contexts[0], id);
  const versions = writeUp ? allVersions(writeUp) : [];
  return {
    kind: "case",
    links,
    reference: id,
    filters: { name: names(id, number), case: [id] },
    passages: [
      heading(links, number, id),
      ...passagesOf(Object.values(summary).map(withoutMarkdown)),
      ...annexPassages(contexts[0], path),
      ...passagesOf(versions.flatMap((document) => textsOf(addedByWriteUp(document, spec)))),
      ...withTranslations(contexts[0], newest?.corpus.file ?? "", [
        ...passagesOf([groundTruth, personaSpec]),
        ...passagesOf([...judgeGuidance.reward, ...judgeGuidance.punish], IDS.caseGuidance),
        ...passagesOf(priorSession.flatMap(Object.values), IDS.casePriorSession),
      ]),
    ],
  };
}

function termRecord(contexts: Contexts, { path, name, definition, slug }: Term): SearchRecord {
  const links = linksIn(contexts, ({ local, href }) => ({ ...(local(name) ?? { text: slug }), href: href(path) }));
  return {
    kind: "term",
    links,
    filters: { name: names(slug, ...Object.values(name)) },
    passages: [heading(links), ...passagesOf(Object.values(definition).map(withoutMarkdown))],
  };
}

export function rulingRecords(contexts: Contexts): SearchRecord[] {
  return contexts[0].docket.rulings.filter(({ draft }) => !draft).map((ruling) => rulingRecord(contexts, ruling));
}

/** Every case, with its write-up if it has one. */
export function caseRecords(contexts: Contexts): SearchRecord[] {
  return [...contexts[0].docket.cases.values()].map((found) => caseRecord(contexts, found));
}

/** The terms, and the generator's own explanations. */
export function explanationRecords(contexts: Contexts): SearchRecord[] {
  return [...builtInRecords(contexts), ...contexts[0].docket.terms.map((term) => termRecord(contexts, term))];
}
