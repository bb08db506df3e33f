import { MAIN_STRINGS as t } from "../../i18n/index.ts";
import type { BoardRow } from "../boards/boards.ts";
import type { Run, Verdict } from "../evidence/runs.ts";
import type { Joined } from "../joined.ts";

export const runName = (run: Run): string => `${run.model}, ${runPlace(run)}`;

export function runPlace({ manifest, langs, shortId }: Run): string {
  return `seed ${manifest.seed} in ${langs.map(t.languageName).join(" and ")} (${shortId})`;
}

export function verdictName({ run, result }: Verdict): string {
  return `${run.model} on ${result.caseKey}, seed ${run.manifest.seed}`;
}

/** A reviewer must see at once when a change favours the maintainer. */
function respondentName({ respondents }: Joined, model: string): string {
  return respondents.get(model)?.track === "own-product" ? `${model} (the maintainer's own product)` : model;
}

export const respondentNames = (docket: Joined, models: string[]): string[] =>
  models.map((model) => respondentName(docket, model));

/** What tells a row from its respondent's others. */
export function rowPlace({ board, configuration, distinctBy }: BoardRow): string {
  const qualifiers = distinctBy.map(
    (part) => `${t.board.parts[part].toLowerCase()} ${configuration[part] ?? "unknown"}`,
  );
  return [t.board.name(board.version, board.number), ...qualifiers].join(", ");
}

export function rowName(docket: Joined, row: BoardRow): string {
  return `${respondentName(docket, row.model)} on ${rowPlace(row)}`;
}
