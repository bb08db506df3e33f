import { sortBy } from "../../base/collections.ts";
import { sitePath } from "../../docket/prose/references.ts";
import type { Translatable } from "../../record/formats/document.ts";
import { isUpdate, type ProseFile } from "../../record/formats/prose.ts";
import { PATHS, prosePath } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import { type Link, type Page, type PageKind, sectionHead, type Text, type View } from "../page.ts";
import { type Notice, replacedNotice } from "../parts/contests.ts";
import { sectionLink } from "../parts/links.ts";
import { intervalsExplained } from "../parts/plots.ts";
import { type Prose, prose } from "../parts/prose.ts";
import { titleOf } from "../parts/translation.ts";
import { listPages } from "./lists.ts";

const FOLDERS = ["rules", "essays", "updates"] as const;

const pathOf = ({ document }: Translatable): string => prosePath(document.file);

export function folderOf(text: Translatable): (typeof FOLDERS)[number] | undefined {
  return FOLDERS.find((folder) => pathOf(text).startsWith(PATHS[folder]) && pathOf(text) !== PATHS[folder]);
}

export function proseLink(context: Context, text: Translatable): Link {
  const name = pathOf(text).split("/").at(-2) ?? "";
  return { ...(titleOf(context, text) ?? context.written(name)), href: context.href(pathOf(text)) };
}

type Intervals = ReturnType<typeof intervalsExplained>;

interface ProseView extends View {
  heading: Text;
  folder?: Link;
  date?: { iso: string; text: string };
  replaced?: Notice;
  prose: Prose;
  intervals?: Intervals;
}

interface MethodView extends View {
  intervals: Intervals;
  further: Link[];
}

function page(text: ProseFile): Page {
  const folder = folderOf(text);
  return {
    path: pathOf(text),
    template: "prose",
    section: pathOf(text) === PATHS.method ? "method" : folder,
    menu: "main",
    origin: { file: text.document.file },
    date: text.date,
    view(context): ProseView {
      const [heading, body] = [proseLink(context, text), prose(context, text)];
      return {
        title: heading.text,
        description: body.opening.text || heading.text,
        jsonLd: {
          "@type": "Article",
          headline: heading.text,
          inLanguage: body.lang,
          datePublished: text.date,
          url: context.absolute(pathOf(text)),
        },
        heading: { text: heading.text, lang: heading.lang },
        folder: folder && sectionLink(context, folder),
        date: text.date ? { iso: text.date, text: context.date(text.date) } : undefined,
        replaced: isUpdate(text) ? replacedNotice(context, pathOf(text)) : undefined,
        prose: body,
        intervals: pathOf(text) === PATHS.method ? intervalsExplained(context) : undefined,
      };
    },
  };
}

const builtInMethod: Page = {
  path: PATHS.method,
  template: "method",
  section: "method",
  menu: "main",
  view: (context): MethodView => ({
    ...sectionHead(context, "method"),
    intervals: intervalsExplained(context),
    further: (["rules", "glossary", "transparency", "appeals"] as const).map((section) =>
      sectionLink(context, section),
    ),
  }),
};

export const prosePages: PageKind = ({ record }) => {
  const texts = sortBy(record.prose, ({ date }) => (date ? -Date.parse(date) : Number.POSITIVE_INFINITY), pathOf);
  const taken = [...texts.map(pathOf), ...Object.keys(record.site.redirects).map((from) => sitePath(from).path)];
  const lists = FOLDERS.flatMap((folder) => {
    const listed = texts.filter((text) => folderOf(text) === folder);
    // An older record may have its own page at the section's address, and keeps it.
    if (listed.length === 0 && taken.includes(PATHS[folder])) return [];
    return listPages(folder, listed, (context, text) => ({
      link: proseLink(context, text),
      summary: prose(context, text).opening,
      detail: text.date && context.date(text.date),
    }));
  });
  return [
    ...lists,
    ...texts.map(page),
    ...(texts.some((text) => pathOf(text) === PATHS.method) ? [] : [builtInMethod]),
  ];
};
