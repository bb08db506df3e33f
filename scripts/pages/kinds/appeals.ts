import { PATHS } from "../../routes/urls.ts";
import { type PageKind, paginate, sectionHead } from "../page.ts";
import { blankAppealUrl } from "../parts/appeal-form.ts";
import { appealView, contestability } from "../parts/contests.ts";
import { sectionLink } from "../parts/links.ts";

const APPEALS_A_PAGE = 50;

export const appealPages: PageKind = ({ appeals, record }) =>
  paginate(PATHS.appeals, appeals.toReversed(), APPEALS_A_PAGE).map(({ path, items, paging }) => ({
    path,
    template: "appeals",
    section: "appeals",
    menu: "every-footer",
    view: (context) => ({
      ...sectionHead(context, "appeals"),
      form: blankAppealUrl(context),
      issues: record.site.repository && `${record.site.repository}/issues/new`,
      updates: { ...sectionLink(context, "updates"), text: context.t.appeals.outcomes },
      docket: sectionLink(context, "docket"),
      contestability: contestability(context, appeals),
      appeals: items.map((appeal) => appealView(context, appeal)),
      paging: paging(context),
    }),
  }));
