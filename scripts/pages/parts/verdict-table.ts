import { unique } from "../../base/collections.ts";
import type { Verdict } from "../../docket/evidence/runs.ts";
import { type OutcomeKind, outcomeOf } from "../../docket/standing/outcome.ts";
import { LANGS, LANGUAGES } from "../../i18n/index.ts";
import type { Context } from "../context.ts";
import type { Link } from "../page.ts";
import { attemptInRow, caseLink, caseNumber, findingLink, legend } from "./links.ts";
import { comparisonWords } from "./outcome.ts";

/** A page holds this many rows of verdicts. */
export const VERDICTS_A_PAGE = 300;
const FILTER_FROM = 12;

interface Row {
  outcome: OutcomeKind;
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
  filters?: { outcome: OutcomeKind; label: string }[];
}

export function verdictTable(context: Context, verdicts: Verdict[], { showRun = true } = {}): VerdictTable {
  const { href } = context;
  const rows = verdicts.map((verdict): Row => {
    const { result, run, spec } = verdict;
    const outcome = outcomeOf(context.docket, verdict);
    const number = caseNumber(context, spec.id);
    const link = caseLink(context, spec.id, result.caseKey);
    return {
      outcome: outcome.kind,
      number: link.text.startsWith(number) ? "" : number,
      case: link,
      run: showRun ? { text: attemptInRow(context, verdict), href: href(run.path) } : undefined,
      finding: findingLink(context, verdict),
      comparison: comparisonWords(context, outcome.comparisons).join(" · "),
      codes: outcome.vetoes.join(" "),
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
