import { chunk } from "../base/collections.ts";
import type { Place } from "../base/diagnostic.ts";
import type { Docket } from "../docket/assemble.ts";
import type { State } from "../docket/standing/standings.ts";
import type { Lang } from "../i18n/index.ts";
import { listPagePath, type Section } from "../routes/urls.ts";
import type { Context } from "./context.ts";

/** Text, with its language where that is not the page's. */
export interface Text {
  text: string;
  lang?: string;
}

/** Shown beside a mention of something that no longer simply stands. */
export interface Flag {
  /** `omits-veto` marks figures that leave out a veto which a resolution confirmed. */
  state: State | "omits-veto";
  text: string;
}

export interface Link extends Text {
  href: string;
  flag?: Flag;
}

export interface Digest {
  digest: string;
  /** The addresses of the text that was hashed, and of how to check it. */
  proof?: { text: string; help: string };
}

/** A page as a reference manager files it. */
export interface Publication {
  title: string;
  number: string;
  date: string | undefined;
}

/** What the "Cite" panel needs besides the page's title and address. */
export interface Citation extends Digest {
  reference: string;
  publisher: string;
  year?: string;
}

/** What every template gets. Each page kind extends it with the fields that its template reads. */
export interface View {
  title: string;
  description: string;
  /** The module from `scripts/browser` that enhances it, where `page` is not enough. */
  script?: string;
  /** Its paragraph numbers differ between languages, so the switch must not carry one over. */
  renumbered?: boolean;
  /** Where the language switch leads, if the same path shows something else in another language. */
  twin?: string;
  jsonLd?: Record<string, unknown>;
  citation?: Citation;
  publication?: Publication;
}

/** The view of one page of a long list. */
export interface PagedView extends View {
  paging: Paging | undefined;
}

/** A page of the site, which is written once for each language. */
export interface Page<V extends View = View> {
  path: string;
  template: string;
  section?: Section;
  /** Where the navigation links to it, if it is the first page of its section. */
  menu?: "main" | "footer" | "every-footer";
  origin?: Place;
  /** The languages that have it, where not all do. */
  langs?: Lang[];
  /** The respondents that it is about. If one has no rank, the page keeps the banner. */
  about?: string[];
  /** Replaces the current banner, as on an edition's page. */
  banner?(lang: Lang): Text | undefined;
  /** The ranks that it may show. */
  ranks?: number[];
  /** Its view needs none of the checked claims, so it can be made before the checks. */
  isEarly?: boolean;
  /** The record's own date for it. */
  date?: string;
  view(context: Context): V;
}

export type PageKind<V extends View = View> = (docket: Docket) => Page<V>[];

export interface Paging {
  position: string;
  previous?: string;
  next?: string;
}

export interface Slice<T> {
  path: string;
  items: T[];
  number: number;
  paging(context: Context): Paging | undefined;
}

/** Splits a list that grows with the record. There is always a first page, and at least `atLeast` of them. */
export function paginate<T>(path: string, items: T[], size: number, atLeast = 1): Slice<T>[] {
  const chunks = chunk(items, size);
  const pages = Math.max(chunks.length, atLeast, 1);
  return Array.from({ length: pages }, (_, index) => {
    const number = index + 1;
    const paging = ({ t, href }: Context): Paging | undefined =>
      pages === 1
        ? undefined
        : {
            position: t.paging.position(number, pages),
            previous: number > 1 ? href(listPagePath(path, number - 1)) : undefined,
            next: number < pages ? href(listPagePath(path, number + 1)) : undefined,
          };
    return { path: listPagePath(path, number), items: chunks[index] ?? [], number, paging };
  });
}

/** The title and description of a section's own page. */
export function sectionHead({ t }: Context, section: Section): Pick<View, "title" | "description"> {
  return { title: t.sections[section].title, description: t.sections[section].lede };
}
