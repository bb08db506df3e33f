import { Parser } from "htmlparser2";
import { SRCSET_ADDRESS } from "../audit/html-scan.ts";

const ATTRIBUTE = /(\s([^\s=]+)\s*=\s*)(?:(["'])(.*?)\3|([^\s>]+))/gs;
/** The attributes that Eleventy's HTML base plugin changes, and where the addresses stand in each. */
const WHOLE = /\S.*\S|\S/s;
const ADDRESSES: Record<string, RegExp> = {
  ...Object.fromEntries(["href", "src", "poster", "action", "formaction", "cite", "data"].map((name) => [name, WHOLE])),
  srcset: SRCSET_ADDRESS,
  imagesrcset: SRCSET_ADDRESS,
  ping: /\S+/g,
  content: /(?<=^\d+;\s*url=).*/i,
};

export type ChangeLink = (link: string, isImage: boolean) => string;

/** Changes each link that starts at the host's root. Text that only looks like one is left alone. */
export function changeRootedLinks(html: string, change: ChangeLink): string {
  let [changed, done] = ["", 0];
  const inTag = (tag: string, isImage: boolean): string =>
    tag.replace(ATTRIBUTE, (whole, start: string, name: string, quote = "", quoted?: string, bare?: string) => {
      const key = name.toLowerCase();
      if (!Object.hasOwn(ADDRESSES, key)) return whole;
      const value = (quoted ?? bare ?? "").replace(ADDRESSES[key] as RegExp, (link) =>
        /^\/(?!\/)/.test(link) ? change(link, isImage) : link,
      );
      return start + quote + value + quote;
    });
  const parser = new Parser({
    onopentag(name, _attributes, isImplied) {
      if (isImplied) return;
      const [start, end] = [parser.startIndex, parser.endIndex + 1];
      changed += html.slice(done, start) + inTag(html.slice(start, end), name === "img" || name === "source");
      done = end;
    },
  });
  parser.end(html);
  return changed + html.slice(done);
}

/** Whether a page's source has the link as it is, in Markdown or HTML, and not as the argument of a filter. */
export function isTypedIn(source: unknown, link: string): boolean {
  if (typeof source !== "string") return false;
  const parts = source.replace(/\{\{.*?\}\}|\{%.*?%\}/gs, "{}").split(link);
  return parts
    .slice(1)
    .some((after, index) => /[\s(<="',]$/.test(parts[index] ?? "") && /^(?:[\s)>"',]|$)/.test(after));
}
