import { UNSPACED } from "../../i18n/writing.ts";
import { PATHS } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import { type PageKind, sectionHead, type View } from "../page.ts";
import { wordsFor } from "../parts/codes.ts";
import { caseName, caseNumber } from "../parts/links.ts";

interface Option {
  value: string;
  text: string;
}

interface SearchView extends View {
  index: string;
  unspaced: string;
  action: string;
  filters: { name: string; label: string; options: Option[] }[];
}

function view(context: Context): SearchView {
  const { t, docket, site, href, searchIndexes } = context;
  const option = (value: string, text: string): Option => ({ value, text });
  return {
    ...sectionHead(context, "search"),
    script: searchIndexes.length > 0 ? "search" : undefined,
    index: searchIndexes.map((path) => site.href(path)).join(" "),
    unspaced: JSON.stringify(UNSPACED),
    action: href(PATHS.search),
    filters: [
      {
        name: "kind",
        label: t.search.kind,
        options: Object.entries(t.search.kinds).map(([kind, text]) => option(kind, text)),
      },
      {
        name: "respondent",
        label: t.terms.respondent.name,
        options: [...docket.respondents.keys()].map((model) => option(model, model)),
      },
      {
        name: "case",
        label: t.case.kind,
        options: [...docket.cases.keys()].map((id) =>
          option(id, `${caseNumber(context, id)} ${caseName(context, id).text}`),
        ),
      },
      {
        name: "veto",
        label: t.terms.veto.name,
        options: context.lookups.codes.vetoes.map((veto) => option(veto, wordsFor(context, veto).name)),
      },
    ],
  };
}

export const searchPage: PageKind = () => [
  { path: PATHS.search, template: "search", section: "search", menu: "main", view },
];
