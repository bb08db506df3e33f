import MarkdownIt, { type MarkdownIt as Parser } from "markdown-it";
import { UNSPACED } from "../../../i18n/writing.ts";

const LONGEST_URL = 4000;
/** Where no space follows an address, its sentence's punctuation ends it. */
const END = new RegExp(String.raw`[\s“”${UNSPACED.map(({ punctuation }) => punctuation).join("")}]`, "u");

/** As on GitHub, these end a sentence or an emphasis, and are no part of the address. */
const NOT_AT_END = /(?<![?!.,:*_~])[?!.,:*_~]+$/;

const stock = new MarkdownIt().linkify;

/** How much of the text after `http:` is an address. */
function addressLength(rest: string): number {
  const [candidate = ""] = rest.slice(0, LONGEST_URL).split(END, 1);
  const length = stock.testSchemaAt(`http:${candidate}`, "http:", "http:".length);
  return candidate.slice(0, length).replace(NOT_AT_END, "").length;
}

/** What GitHub links: `http://`, `https://`, `www.` and e-mail addresses. */
export function bareUrls(parser: Parser): void {
  const withScheme = { validate: (text: string, at: number) => addressLength(text.slice(at)) };
  parser.set({ linkify: true });
  parser.linkify
    .add("http:", withScheme)
    .add("https:", withScheme)
    .add("ftp:", null)
    .add("//", null)
    .add("www.", {
      validate: (text, at) => Math.max(0, addressLength(`//${text.slice(at)}`) - "//".length),
      normalize(match) {
        match.url = `http://${match.raw}`;
      },
    });
}
