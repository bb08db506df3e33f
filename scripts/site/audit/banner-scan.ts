import { DomUtils, Parser, parseDocument } from "htmlparser2";
import { INERT } from "./html-scan.ts";

const UNSEEN = new Set(["head", "script", "style", "details", "dialog", ...INERT]);

function hides(name: string, { hidden, style, "aria-hidden": ariaHidden }: Record<string, string>): boolean {
  return UNSEEN.has(name) || hidden !== undefined || style !== undefined || ariaHidden !== undefined;
}

/** Whether the visible text of some banner on the page `isRight`. Nothing after that banner is parsed. */
export function showsBanner(html: string, isRight: (text: string) => boolean): boolean {
  // `hidden` and `banner` are the depth of the outermost open element of that sort, or 0.
  let [depth, hidden, banner] = [0, 0, 0];
  let [text, found] = ["", false];
  const parser = new Parser({
    onopentag(name, attributes) {
      depth++;
      if (hidden === 0 && hides(name, attributes)) hidden = depth;
      if (banner === 0 && attributes["data-banner"] === "pre-gates") [banner, text] = [depth, ""];
    },
    ontext(more) {
      if (banner > 0 && hidden === 0) text += more;
    },
    onclosetag() {
      if (hidden === depth) hidden = 0;
      if (banner === depth) {
        banner = 0;
        found ||= isRight(text);
        if (found) parser.pause();
      }
      depth--;
    },
  });
  parser.end(html);
  return found;
}

/** A token such as `google-site-verification: google1a2b.html`, alone or as the only text of a document. */
const VERIFICATION = /^(?:[\w-]*verification\s*[:=]\s*\S+|(?=\S*\d)[\w.=-]{16,})$/i;

/** Whether a file only proves to a search console who owns the site. It is no page, and must not be changed. */
export function isVerification(html: string): boolean {
  return html.length < 1000 && VERIFICATION.test(DomUtils.textContent(parseDocument(html)).trim());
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
