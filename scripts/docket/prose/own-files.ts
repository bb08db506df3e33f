import { posix } from "node:path";
import { indexBy } from "../../base/collections.ts";
import { LANGS } from "../../i18n/index.ts";
import { decode, inLanguage } from "../../routes/urls.ts";
import type { Resolver } from "./references.ts";

/** A page or copy that the owner's Eleventy configuration adds to the site. */
export interface OwnFile {
  path: string;
  /** Its source, relative to the record. */
  file?: string;
  /** It has `layout: docket`. */
  framed?: boolean;
}

function partsOf(reference: string): { name: string; query?: string; fragment?: string } {
  const [, name = "", query, fragment] = /^([^?#]*)([^#]*)(?:#(.*))?$/s.exec(reference) ?? [];
  return { name: decode(name), query: query || undefined, fragment: fragment && decode(fragment) };
}

/** The file that a reference names, relative to the record. */
export function fileNamed(fromFile: string, reference: string): string {
  const { name } = partsOf(reference);
  return posix.join(name.startsWith("/") ? "." : posix.dirname(fromFile), name);
}

/** Also resolves a link to one of the owner's files, by its address or by its source. `served` has the docket's paths. */
export function withOwnFiles(resolve: Resolver, served: Set<string>, own: OwnFile[]): Resolver {
  const paths = new Set(own.map(({ path }) => path));
  const bySource = indexBy(own.toReversed(), ({ file }) => file);
  return (fromFile, reference) => {
    const target = resolve(fromFile, reference);
    if (target && (target.source !== undefined || served.has(target.path))) return target;
    const file = fileNamed(fromFile, reference);
    const asPage = /\.[a-z]\w*$/i.test(file) && !file.endsWith("index.html") ? undefined : target?.path;
    const known = [bySource.get(file)?.path, `/${file}`, target?.path].find((path) => path && paths.has(path));
    // The frame of an own page is rendered before the copies are known.
    const path = known ?? asPage ?? (target && `/${file}`);
    if (path === undefined) return undefined;
    const { query, fragment } = partsOf(reference);
    const hasTwins = LANGS.every((lang) => paths.has(inLanguage(lang, path)));
    if (!/(?:\/|\.html)$/.test(path)) return { path, query, fragment, kind: "image" };
    return { path, query, fragment, kind: hasTwins ? "page" : "file" };
  };
}
