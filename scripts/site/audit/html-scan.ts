import { decodeHTML, decodeHTMLAttribute } from "entities/decode";
import { type Handler, Parser } from "htmlparser2";

export interface Scan {
  ids: string[];
  /** `href` and `src` values. */
  links: string[];
  /** Those of `<link>` elements alone, which may be absolute. */
  headLinks: string[];
  ranks: string[];
  /** The text of each visible banner. */
  banners: string[];
}

/** A reader with scripts gets nothing of what these hold. */
const INERT = new Set(["template", "noscript"]);
const UNSEEN = new Set(["head", "script", "style", "details", "dialog"]);

function hides(name: string, { hidden, style, "aria-hidden": ariaHidden }: Record<string, string>): boolean {
  return UNSEEN.has(name) || hidden !== undefined || style !== undefined || ariaHidden !== undefined;
}

const decoded = (value: string): string => (value.includes("&") ? decodeHTMLAttribute(value) : value);

/** Entities are decoded only in what is kept, which lets the parser skip quickly over all other text. */
export function scanHtml(html: string): Scan {
  const scan: Scan = { ids: [], links: [], headLinks: [], ranks: [], banners: [] };
  let depth = 0;
  // The depth of the outermost open element of each sort, or 0.
  let [inert, hidden, banner] = [0, 0, 0];
  const handler: Partial<Handler> = {
    onopentag(name, attributes) {
      depth++;
      if (inert === 0 && INERT.has(name)) inert = depth;
      if (inert > 0) return;
      if (hidden === 0 && hides(name, attributes)) hidden = depth;
      const { id, href, src, "data-rank": rank } = attributes;
      if (id !== undefined) scan.ids.push(decoded(id));
      if (name === "a" && attributes.name !== undefined) scan.ids.push(decoded(attributes.name));
      if (href !== undefined) (name === "link" ? scan.headLinks : scan.links).push(decoded(href));
      if (src !== undefined) scan.links.push(decoded(src));
      if (rank !== undefined) scan.ranks.push(decoded(rank));
      if (banner === 0 && attributes["data-banner"] === "pre-gates") {
        banner = depth;
        scan.banners.push("");
      }
    },
    ontext(text) {
      if (banner > 0 && hidden === 0 && inert === 0) scan.banners[scan.banners.length - 1] += decodeHTML(text);
    },
    onclosetag() {
      if (inert === depth) inert = 0;
      if (hidden === depth) hidden = 0;
      if (banner === depth) banner = 0;
      depth--;
    },
  };
  new Parser(handler, { decodeEntities: false }).end(html);
  return scan;
}

/** The text of an XML document, with a space between elements. */
export function xmlText(xml: string): string {
  let text = "";
  const add = (more: string): void => {
    text += more;
  };
  new Parser({ ontext: add, onclosetag: () => add(" ") }, { xmlMode: true }).end(xml);
  return text;
}
