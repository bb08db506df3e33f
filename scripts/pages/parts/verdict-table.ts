import { groupBy, unique } from "../../base/collections.ts";
import { type Outcome, outcomeOf, type Verdict } from "../../docket/evidence/runs.ts";
import { LANGS, LANGUAGES } from "../../i18n/index.ts";
import { comparisonsOf } from "../../record/vocabulary.ts";
import { type Context, reused } from "../context.ts";
import type { Link } from "../page.ts";
import { wordsFor } from "./codes.ts";
import { attemptInRow, caseLink, caseNumber, findingLink, legend } from "./links.ts";

/** A page holds this many rows of verdicts. */
export const VERDICTS_A_PAGE = 300;
const FILTER_FROM = 12;

interface Row {
  outcome: Outcome;
  number: string;
  case: Link;
  run?: Link;
  finding: Link;
  comparison: string;
  /** The vetoes as the record writes them, for the filter. */
  codes: string;
  lang: string;
}

export interface VerdictTable {
  rows: Row[];
  showRun: boolean;
  /** JSON, for the filter: the names that a reader may type for each language of the rows. */
  languages: string;
  filters?: { outcome: Outcome; label: string }[];
}

/** Dimensions with the same result are named together: "Presence, Memory: tie". */
const comparison = reused((context, { result }: Verdict): string => {
  const { t } = context;
  return [...groupBy(comparisonsOf(result), ({ winner }) => winner)]
    .map(([winner, alike]) => {
      const names = alike.map(({ dim }) => wordsFor(context, dim).name);
      return `${names.join(t.comma)}${t.colon}${t.dimResults[winner]}`;
    })
    .join(" · ");
});

export function verdictTable(context: Context, verdicts: Verdict[], { showRun = true } = {}): VerdictTable {
  const { href } = context;
  const rows = verdicts.map((verdict): Row => {
    const { result, run, spec } = verdict;
    const number = caseNumber(context, spec.id);
    const link = caseLink(context, spec.id, result.caseKey);
    return {
      outcome: outcomeOf(result),
      number: link.text.startsWith(number) ? "" : number,
      case: link,
      run: showRun ? { text: attemptInRow(context, verdict), href: href(run.path) } : undefined,
      finding: findingLink(context, verdict),
      comparison: comparison(context, verdict),
      codes: result.vetoes.join(" "),
      lang: spec.lang,
    };
  });
  const languages = unique(rows.map(({ lang }) => lang)).map((code) => [
    code,
    [code, ...LANGS.map((lang) => LANGUAGES[lang].strings.languageName(code))].map((name) => name.toLowerCase()),
  ]);
  return {
    rows,
    showRun,
    languages: JSON.stringify(Object.fromEntries(languages)),
    filters: rows.length > FILTER_FROM ? legend(context) : undefined,
  };
}
