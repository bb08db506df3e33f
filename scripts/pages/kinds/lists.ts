import { byName, runsBySeed } from "../../docket/evidence/runs.ts";
import { PATHS, type Section } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import { type Link, type Page, type PagedView, type PageKind, paginate, sectionHead, type Text } from "../page.ts";
import type { Definition } from "../parts/definitions.ts";
import { respondentLink, runLink } from "../parts/links.ts";
import { reportLink } from "./diagnosis.ts";

const ITEMS_A_PAGE = 200;

export interface ListItem {
  label?: string;
  link: Link;
  definition?: Definition;
  summary?: Text;
  detail?: string;
}

export interface ListView extends PagedView {
  items: ListItem[];
}

export function listPages<T>(section: Section, all: T[], item: (context: Context, entry: T) => ListItem): Page[] {
  return paginate(PATHS[section], all, ITEMS_A_PAGE).map(({ path, items, paging }) => ({
    path,
    template: "list",
    section,
    view: (context): ListView => ({
      ...sectionHead(context, section),
      items: items.map((entry) => item(context, entry)),
      paging: paging(context),
    }),
  }));
}

export const indexPages: PageKind = (docket) => [
  ...listPages("respondents", [...docket.respondents.values()], (context, { model, track, runs }) => ({
    link: respondentLink(context, model),
    detail: `${context.t.tracks[track]} · ${context.t.report.size(runs.length, runs.flatMap((run) => run.verdicts).length)}`,
  })),
  ...listPages(
    "reports",
    byName(docket.reports, ({ models, name }) => `${models} ${name}`),
    (context, report) => ({
      link: reportLink(context, report),
      detail: `${report.name} · ${context.t.report.size(report.runs.length, report.figures.verdicts.length)}`,
    }),
  ),
  ...listPages(
    "runs",
    [...docket.respondents.values()].flatMap(({ runs }) => runsBySeed(runs)),
    (context, run) => ({
      label: run.model,
      link: runLink(context, run),
      detail: run.source.recoveredFrom ? undefined : context.date(new Date(run.started).toISOString()),
    }),
  ),
];
