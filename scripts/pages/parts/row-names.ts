import type { BoardRow } from "../../docket/boards/boards.ts";
import type { Configuration, ConfigurationPart } from "../../docket/boards/configuration.ts";
import type { BoardHeading } from "../../docket/boards/rows.ts";
import { rowId } from "../../routes/fragments.ts";
import { PATHS } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import type { Link } from "../page.ts";

export function boardName({ t }: Context, { version, number }: BoardHeading): string {
  return t.board.name(version, number);
}

export function partValue({ t }: Context, configuration: Configuration, part: ConfigurationPart): string {
  const value = String(configuration[part] ?? t.board.unknown);
  return part === "overrides" && value === "{}" ? t.board.none : value;
}

/** What tells a row from its model's others on the same board. Empty for an only row. */
export function rowQualifier(context: Context, { configuration, distinctBy }: BoardRow): string {
  const { t } = context;
  return distinctBy.map((part) => t.board.parts[part] + t.colon + partValue(context, configuration, part)).join(" · ");
}

/** What tells a row from all of its model's others. */
export function rowPlace(context: Context, row: BoardRow): string {
  const elsewhere = context.docket.respondents.get(row.model)?.rows.some(({ board }) => board !== row.board);
  return [elsewhere ? boardName(context, row.board) : "", rowQualifier(context, row)].filter(Boolean).join(" · ");
}

/** A place in the row's section of its respondent's page. */
export function rowHref({ docket, href }: Context, row: BoardRow, fragment?: string): string {
  return href(docket.respondents.get(row.model)?.path ?? PATHS.respondents, fragment);
}

export interface RowName {
  link: Link;
  qualifier: string;
}

export function rowName(context: Context, row: BoardRow): RowName {
  const leadsThePage = context.docket.respondents.get(row.model)?.rows[0] === row;
  return {
    link: { text: row.model, href: rowHref(context, row, leadsThePage ? undefined : rowId(row)) },
    qualifier: rowQualifier(context, row),
  };
}
