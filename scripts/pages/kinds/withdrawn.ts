import type { VacatedPage } from "../../docket/standing/vacated.ts";
import { IDS } from "../../routes/fragments.ts";
import { PATHS } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import type { Link, PageKind, View } from "../page.ts";
import { type Addenda, addenda } from "../parts/contests.ts";
import { type StandingNotice, standingNotices, withStanding } from "../parts/standing.ts";

interface WithdrawnView extends View {
  name: string;
  kind: string;
  standing: StandingNotice[];
  all: Link;
  addenda: Addenda;
}

function view(context: Context, { path, name, kind, withdrawal }: VacatedPage): WithdrawnView {
  const { t, date, href } = context;
  const kinds = { ...t.sealKinds, verdict: t.verdict.kind, respondent: t.terms.respondent.name };
  return {
    title: withStanding(context, name, path),
    description: t.contest.withdrawn(date(withdrawal.date)),
    name,
    kind: kinds[kind],
    standing: standingNotices(context, path).slice(0, 1),
    all: { text: t.transparency.withdrawals, href: href(PATHS.transparency, IDS.withdrawals) },
    addenda: addenda(context, path),
  };
}

export const withdrawnPages: PageKind = ({ standings, record }) =>
  standings.vacated.map((page) => ({
    path: page.path,
    template: "withdrawn",
    origin: { file: record.site.file, at: ["withdrawn", page.withdrawal.index] },
    view: (context) => view(context, page),
  }));
