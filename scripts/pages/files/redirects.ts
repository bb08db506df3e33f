import { unique } from "../../base/collections.ts";
import type { Place } from "../../base/diagnostic.ts";
import { sitePath } from "../../docket/prose/references.ts";
import { FILES, inLanguage, isExternal, listOfPage } from "../../routes/urls.ts";
import { type Context, siteTitle } from "../context.ts";
import { EXERCISE_PATHS } from "../kinds/judge.ts";
import { hrefOf } from "../markdown/destinations.ts";
import type { Rendered } from "../output.ts";
import type { Page } from "../page.ts";

interface Redirect {
  from: string;
  to: string;
  origin?: Place;
}

/** A list that has grown shorter sends its later pages to its first. */
function shortenedLists({ docket: { record, verdicts } }: Context, served: Set<string>): Redirect[] {
  if (!record.ledger && verdicts.length === 0) return [];
  const sealed = (record.ledger?.seals ?? []).filter(({ kind }) => kind === "page").map(({ url }) => url);
  return unique([...sealed, ...EXERCISE_PATHS]).flatMap((from) => {
    const to = listOfPage(from);
    return to && served.has(to) && !served.has(from) ? { from, to } : [];
  });
}

function render(context: Context, { from, to, origin }: Redirect): Rendered {
  const { docket, t, lang, site } = context;
  const target = isExternal(to) ? undefined : docket.resolve(docket.record.site.file, to);
  return {
    path: inLanguage(lang, from),
    origin,
    template: "files/redirect.njk",
    data: () => ({
      lang,
      title: siteTitle(context),
      moved: t.redirect,
      script: site.href(`${FILES.assets}redirect.js`),
      href: target ? hrefOf(context, target) : to,
    }),
  };
}

/** A page's old address is kept in every language, unless that language has a redirect of its own. */
export function redirects([main, ...others]: [Context, ...Context[]], pages: Page[]): Rendered[] {
  const { file, redirects: table } = main.docket.record.site;
  const listed = Object.entries(table).map(
    ([from, to]): Redirect => ({ from: sitePath(from).path, to, origin: { file, at: ["redirects", from] } }),
  );
  const served = new Set([...pages.map(({ path }) => path), ...listed.map(({ from }) => from)]);
  return [...listed, ...shortenedLists(main, served)].flatMap((redirect) => {
    const twins = sitePath(redirect.from).kind === "page" ? others.map((context) => render(context, redirect)) : [];
    return [render(main, redirect), ...twins.filter(({ path }) => !served.has(path))];
  });
}
