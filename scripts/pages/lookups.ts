import { groupBy, indexBy, memoize, once, sortBy, unique } from "../base/collections.ts";
import type { Docket } from "../docket/assemble.ts";
import { type Codes, codesOf } from "../docket/evidence/codes.ts";
import { bySeed, type Verdict } from "../docket/evidence/runs.ts";
import type { Side } from "../docket/evidence/turns.ts";
import type { Term } from "../docket/prose/glossary.ts";
import type { Report } from "../docket/reports/reports.ts";
import type { Ruling } from "../docket/rulings/rulings.ts";
import type { Annex, FiledAppeal } from "../docket/standing/contests.ts";
import type { Withdrawal } from "../docket/standing/withdrawals.ts";
import { allVersions, type Translatable } from "../record/formats/document.ts";
import type { LinkDefinitions } from "../record/read/markdown.ts";

type Many<K, V> = (key: K) => V[];

/** Reverse indexes: from a verdict, case or run to whatever mentions it. */
export interface Lookups {
  rulingById: Map<string, Ruling>;
  codes: Codes;
  termBySlug: Map<string, Term>;
  textAt: Map<string, Translatable>;
  withdrawalAt: Map<string, Withdrawal>;
  rulingsOnModel: Many<string, Ruling>;
  rulingsOnVerdict: Many<Verdict, Ruling>;
  /** By verdict path and fragment. */
  rulingsQuoting: Many<string, Ruling>;
  isQuoted(verdict: Verdict, side: Side): boolean;
  rulingsCiting: Many<Ruling, Ruling>;
  reportsOnModel: Many<string, Report>;
  annexesAt: Many<string, Annex>;
  appealsAt: Many<string, FiledAppeal>;
  /** Those of a file and of its translation, since a definition may be taken from either. */
  linkDefinitions(file: string): LinkDefinitions;
  /** A case's verdicts by respondent in name order, each by seed. */
  caseResults(caseId: string): { models: string[]; byModel: Map<string, Verdict[]> };
}

function invert<K, V>(items: V[], keys: (item: V) => K[]): Many<K, V> {
  const groups = once(() =>
    groupBy(
      items.flatMap((item) => unique(keys(item)).map((key) => ({ key, item }))),
      ({ key }) => key,
    ),
  );
  return (key) =>
    groups()
      .get(key)
      ?.map(({ item }) => item) ?? [];
}

/** What may be an id in running text: a word with a digit or a hyphen. */
export const ID_IN_TEXT = /\b(?:\d{4}-\d\d-\d\dT[\d:.]+Z-[0-9a-f]{12}|(?=[A-Za-z_]*[\d-])\w+(?:-\w+)*)/g;

export function buildLookups(docket: Docket): Lookups {
  const { rulings, reports } = docket;
  const rulingById = indexBy(rulings, ({ id }) => id.toLowerCase());
  const mentioned = ({ source, path }: Ruling): Ruling[] =>
    [
      ...(source.document.body.match(ID_IN_TEXT) ?? []).flatMap((word) => rulingById.get(word.toLowerCase()) ?? []),
      ...(source.document.body.match(/(?<![^\s(`])[^\s(`]{1,200}\.md\b/gi) ?? []).flatMap(
        (file) => byPath.get(docket.resolve(source.file, file)?.path ?? "") ?? [],
      ),
    ].filter((other) => other.path !== path);
  const byPath = indexBy(rulings, ({ path }) => path);
  const textAt = new Map(
    docket.entries.flatMap(({ path, fragment, text }) => (text && !fragment ? [[path, text]] : [])),
  );
  const quoted = rulings.flatMap(({ excerpts }) => excerpts.flatMap(({ source }) => source ?? []));
  const quotedFrom = groupBy(quoted, ({ verdict }) => verdict);
  const textsOfFile = invert([...textAt.values()], (text) => allVersions(text).map(({ file }) => file));
  return {
    rulingById,
    codes: codesOf(docket.record.runs),
    termBySlug: indexBy(docket.terms, ({ slug }) => slug),
    textAt,
    withdrawalAt: new Map(
      docket.withdrawals.flatMap((withdrawal) => withdrawal.subjects.map(({ url }) => [url, withdrawal] as const)),
    ),
    rulingsOnModel: invert(rulings, ({ models }) => models),
    rulingsOnVerdict: invert(rulings, ({ verdicts }) => verdicts),
    rulingsQuoting: invert(rulings, ({ excerpts }) =>
      excerpts.flatMap(({ source }) => (source ? `${source.verdict.path}#${source.message.id}` : [])),
    ),
    isQuoted: (verdict, side) => quotedFrom.get(verdict)?.some(({ message }) => message.side === side) ?? false,
    rulingsCiting: invert(rulings, mentioned),
    reportsOnModel: invert(reports, ({ models }) => models),
    annexesAt: invert(docket.annexes, ({ path }) => [path]),
    appealsAt: invert(docket.appeals, ({ path }) => [path]),
    linkDefinitions: memoize((file) => {
      const ownLast = sortBy(textsOfFile(file).flatMap(allVersions), (document) => Number(document.file === file));
      return Object.assign({}, ...ownLast.map(({ linkDefinitions }) => linkDefinitions));
    }),
    caseResults: memoize((caseId) => {
      const byModel = groupBy(bySeed(docket.cases.get(caseId)?.verdicts ?? []), ({ run }) => run.model);
      return { byModel, models: [...docket.respondents.keys()].filter((model) => byModel.has(model)) };
    }),
  };
}
