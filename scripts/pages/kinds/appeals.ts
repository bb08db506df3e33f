import { PATHS } from "../../routes/urls.ts";
import { type Link, type PagedView, type PageKind, paginate, sectionHead } from "../page.ts";
import { formUrl } from "../parts/appeal-form.ts";
import { type AppealView, appealView, type Contestability, contestability } from "../parts/contests.ts";
import { sectionLink } from "../parts/links.ts";
import { type Sourced, whatNext } from "../parts/procedure.ts";

const APPEALS_A_PAGE = 50;

interface AppealsView extends PagedView {
  form?: string;
  issues?: string;
  next: Sourced;
  updates: Link;
  docket: Link;
  contestability: Contestability;
  appeals: AppealView[];
}

export const appealPages: PageKind = ({ appeals }) =>
  paginate(PATHS.appeals, appeals.toReversed(), APPEALS_A_PAGE).map(({ path, items, paging }) => ({
    path,
    template: "appeals",
    section: "appeals",
    menu: "every-footer",
    view: (context): AppealsView => ({
      ...sectionHead(context, "appeals"),
      form: formUrl(context, "appeal"),
      issues: formUrl(context, "reply"),
      next: whatNext(context),
      updates: { ...sectionLink(context, "updates"), text: context.t.appeals.outcomes },
      docket: sectionLink(context, "docket"),
      contestability: contestability(context, appeals),
      appeals: items.map((appeal) => appealView(context, appeal)),
      paging: paging(context),
    }),
  }));
