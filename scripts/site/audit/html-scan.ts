export interface Scan {
  ids: string[];
  /** `href` and `src` values, still escaped. */
  links: string[];
  /** Those of `<link>` elements alone, which may be absolute. */
  headLinks: string[];
  ranks: string[];
  /** What stands inside each visible banner, still escaped. */
  banners: string[];
}

// Autoescaping leaves no raw `<` in text, so every `<` opens a tag and a scan needs no parser.
const INERT = /<!--.*?-->|<(template|noscript)\b.*?<\/\1>/sy;
// Quoted values are stepped over whole, since a description may itself say ` src=`.
const ATTRIBUTE = /(?:[^>"]*"[^"]*")*?[^>"]*?\s(id|href|src|data-rank|data-banner)=(?:"([^"]*)"|'([^']*)'|([^\s>]*))/y;

export function scanHtml(html: string): Scan {
  const scan: Scan = { ids: [], links: [], headLinks: [], ranks: [], banners: [] };
  for (let start = html.indexOf("<"); start !== -1; start = html.indexOf("<", start + 1)) {
    const first = html[start + 1];
    if (first === "/") continue;
    INERT.lastIndex = start;
    if ((first === "!" || first === "t" || first === "n") && INERT.test(html)) {
      start = INERT.lastIndex - 1;
      continue;
    }
    ATTRIBUTE.lastIndex = start;
    for (let match = ATTRIBUTE.exec(html); match; match = ATTRIBUTE.exec(html)) {
      const [name, value] = [match[1], match[2] ?? match[3] ?? match[4] ?? ""];
      if (name === "id") scan.ids.push(value);
      else if (name === "data-rank") scan.ranks.push(value);
      else if (name !== "data-banner") (html.startsWith("<link", start) ? scan.headLinks : scan.links).push(value);
      else if (value === "pre-gates") scan.banners.push(...visibleContent(html, start, html.indexOf(">", start)));
    }
  }
  return scan;
}

const TAG = /<(\/?)(?!(?:meta|link|br|hr|img|input)\b)[a-z][^>]*>/g;
const HIDING = /^<(?:details|dialog)\b|\s(?:hidden|style|aria-hidden)[\s=>]/;

/** What an element holds, unless it or an element around it is hidden. */
function visibleContent(html: string, start: number, end: number): string[] {
  const open: string[] = [];
  for (const [tag, closing] of html.slice(html.indexOf("<body"), end + 1).matchAll(TAG)) {
    if (closing) open.pop();
    else open.push(tag);
  }
  if (open.length === 0 || open.some((tag) => HIDING.test(tag))) return [];
  return [html.slice(end + 1, html.indexOf(`</${html.slice(start + 1, end).split(/\s/)[0]}>`, end))];
}

const NAMED: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"' };

export function unescapeHtml(text: string): string {
  if (!text.includes("&")) return text;
  return text.replace(/&(?:#(\d+)|(amp|lt|gt|quot));/g, (_, code?: string, name = "") =>
    code ? String.fromCodePoint(Number(code)) : (NAMED[name] ?? ""),
  );
}
