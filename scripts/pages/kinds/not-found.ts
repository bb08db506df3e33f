import type { Strings } from "../../i18n/index.ts";
import { encodePath, FILES, PATHS } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import type { Link, Page, View } from "../page.ts";
import { sectionLink } from "../parts/links.ts";

interface NotFoundView extends View {
  inEachLanguage: (Strings["notFound"] & { lang: string; home: string; search: Link; links: Link[] })[];
  /** The pages whose names cannot be guessed from a near miss, between spaces. */
  named: string;
}

/** A host serves one 404 page, so it holds every language. */
export function notFound(contexts: Context[]): Page {
  const inEachLanguage = contexts.map((context) => ({
    ...context.t.notFound,
    lang: context.lang,
    home: context.href(PATHS.home),
    search: sectionLink(context, "search"),
    links: (["rulings", "cases", "home"] as const).map((section) => sectionLink(context, section)),
  }));
  return {
    path: FILES.notFound,
    template: "not-found",
    view: ({ t, docket }): NotFoundView => ({
      title: t.notFound.title,
      description: t.notFound.text,
      script: "not-found",
      inEachLanguage,
      named: [...docket.cases.values(), ...docket.respondents.values(), ...docket.reports]
        .map(({ path }) => encodePath(path))
        .join(" "),
    }),
  };
}
