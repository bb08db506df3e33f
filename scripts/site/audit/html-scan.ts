import { decodeHTMLAttribute } from "entities/decode";
import { Tokenizer, type TokenizerCallbacks } from "htmlparser2";

export interface Scan {
  ids: string[];
  /** `href` and `src` values. */
  links: string[];
  /** `srcset` values, and `poster` values, which read as a set of one. */
  imageSets: string[];
  /** Those of `<link>` elements alone, which may be absolute. */
  headLinks: string[];
  ranks: string[];
}

/** Each address in a `srcset`. It may hold commas, but not end with one, and is followed by its size. */
export const SRCSET_ADDRESS = /(?<=^\s*|,\s+|\s[\d.]+[wx]\s*,)[^\s,](?:\S*[^\s,])?/g;

/** A reader with scripts gets nothing of what these hold. */
export const INERT = ["template", "noscript"];
/** Inside these, `<title>` and `<style>` hold markup and not text. */
const FOREIGN = ["svg", "math"];
const TAGS = ["a", "link", ...INERT, ...FOREIGN];
const ATTRIBUTES = ["id", "href", "src", "name", "data-rank", "srcset", "poster"];
const LOWER_CASE_BIT = 0x20;

/**
 * A site has millions of tags. The tokenizer gives only their places, so no string is made of a name or a value that
 * is not kept. That takes half the parser's time.
 */
class Scanner implements TokenizerCallbacks {
  readonly scan: Scan = { ids: [], links: [], imageSets: [], headLinks: [], ranks: [] };
  private readonly html: string;
  private tag: string | undefined;
  /** Where the value of the attribute under way belongs, if anywhere. */
  private list: string[] | undefined;
  private value = "";
  /** For each open inert element, how long the lists were before it. One that is never closed hides nothing. */
  private readonly inert: number[][] = [];
  private foreign = 0;

  constructor(html: string) {
    this.html = html;
  }

  /** The one of `names` that stands there, in any case. */
  private nameAt(names: string[], start: number, end: number): string | undefined {
    for (const name of names) {
      if (name.length !== end - start) continue;
      let at = start;
      while (at < end && (this.html.charCodeAt(at) | LOWER_CASE_BIT) === name.charCodeAt(at - start)) at++;
      if (at === end) return name;
    }
    return undefined;
  }

  private listFor(attribute: string | undefined): string[] | undefined {
    const { scan, tag } = this;
    if (attribute === "href") return tag === "link" ? scan.headLinks : scan.links;
    if (attribute === "src") return scan.links;
    if (attribute === "srcset" || attribute === "poster") return scan.imageSets;
    if (attribute === "data-rank") return scan.ranks;
    return attribute === "id" || (attribute === "name" && tag === "a") ? scan.ids : undefined;
  }

  private nest(tag: string | undefined, step: 1 | -1): void {
    if (tag === undefined || tag === "a") return;
    if (INERT.includes(tag)) {
      const lists: string[][] = Object.values(this.scan);
      if (step === 1) this.inert.push(lists.map(({ length }) => length));
      else for (const [index, length] of this.inert.pop()?.entries() ?? []) lists[index]?.splice(length);
    }
    if (FOREIGN.includes(tag)) this.foreign = Math.max(0, this.foreign + step);
  }

  onopentagname(start: number, end: number): void {
    this.tag = this.nameAt(TAGS, start, end);
    this.nest(this.tag, 1);
  }
  onselfclosingtag(): void {
    if (this.foreign > 0) this.nest(this.tag, -1);
  }
  onclosetag(start: number, end: number): void {
    if (this.inert.length + this.foreign > 0) this.nest(this.nameAt(TAGS, start, end), -1);
  }
  onattribname(start: number, end: number): void {
    this.list = this.listFor(this.nameAt(ATTRIBUTES, start, end));
    this.value = "";
  }
  onattribdata(start: number, end: number): void {
    if (this.list) this.value += this.html.slice(start, end);
  }
  onattribend(): void {
    this.list?.push(this.value.includes("&") ? decodeHTMLAttribute(this.value) : this.value);
  }
  isInForeignContext(): boolean {
    return this.foreign > 0;
  }
  onattribentity(): void {}
  oncdata(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onend(): void {}
  onopentagend(): void {}
  onprocessinginstruction(): void {}
  ontext(): void {}
  ontextentity(): void {}
}

/** What a page links to, and what can be linked to in it. */
export function scanHtml(html: string): Scan {
  const scanner = new Scanner(html);
  const tokenizer = new Tokenizer({ decodeEntities: false }, scanner);
  tokenizer.write(html);
  tokenizer.end();
  return scanner.scan;
}
