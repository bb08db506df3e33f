import { type DataPath, error, type Finding, lineCounter, type Place, warning } from "../../base/diagnostic.ts";
import type { Docket } from "../../docket/assemble.ts";
import { findQuoted } from "../../docket/claims/excerpt-labels.ts";
import { addedByWriteUp } from "../../docket/evidence/cases.ts";
import { documentsOf } from "../../docket/prose/references.ts";
import { sentences } from "../../docket/prose/words.ts";
import { LANGUAGES } from "../../i18n/index.ts";
import { allVersions, type Document } from "../../record/formats/document.ts";
import { type Block, blocksOf } from "../../record/read/markdown.ts";
import type { Check } from "../check.ts";

const CLAIM =
  /(?<![a-z\d]|\bnon-|\bun-)(?:jurisdiction|industry[\s-]standard|comprehensive|exhaustive|certified|compliance[\s-]equivalent|human[\s-]validated)(?![a-z\d])|管辖权|行业标准|权威认证/gi;
const DENIAL =
  /\b(?:not?|never|nor|neither|none|nothing|nobody|without|cannot|den(?:y|ies)|disclaims?|lacks?)\b|n['’]t\b|[不没无勿]|未(?!来)|非(?!常)/i;
const QUOTED =
  /"[^"]{0,400}"|“[^”]{0,400}”|「[^」]{0,400}」|『[^』]{0,400}』|‘[^’]{0,400}’|(?<!\w)'[^']{0,400}'(?!\w)|`[^`]{0,400}`/g;
const FIX = "Say what the record shows instead. To mention the term without claiming it, quote it or deny it.";

/** The terms that a text asserts, each with the line of the text that it stands on, from 0. */
export function claimsIn(text: string): { term: string; line: number }[] {
  if (text.search(CLAIM) === -1) return [];
  const lineOf = lineCounter(text);
  let from = 0;
  const unquoted = text.replace(QUOTED, (quotation) => quotation.replace(CLAIM, (term) => term.replace(/\S/g, "·")));
  return sentences(unquoted).flatMap((sentence) => {
    const start = unquoted.indexOf(sentence, from);
    from = start + sentence.length;
    if (DENIAL.test(sentence)) return [];
    return [...sentence.matchAll(CLAIM)].map(({ 0: term, index }) => ({ term, line: lineOf(start + index) - 1 }));
  });
}

function findingsIn(text: string, place: Place, raise: typeof error): Finding[] {
  return claimsIn(text).map(({ term, line }) =>
    raise(
      "claim-ladder",
      { ...place, line: place.line && place.line + line },
      `“${term}” claims more than the record supports.`,
      FIX,
    ),
  );
}

/** Every string in a value. Interface strings with arguments are functions, whose source holds their wording. */
function inData(value: unknown, file: string, raise: typeof error, at: DataPath = []): Finding[] {
  if (typeof value === "string") return findingsIn(value, { file, at }, raise);
  if (typeof value === "function") return findingsIn(String(value).replace(/[`"]/g, " "), { file, at }, raise);
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) =>
    inData(child, file, raise, [...at, Array.isArray(value) ? Number(key) : key]),
  );
}

function withCodeQuoted({ inline }: Block): string {
  return (inline.children ?? [])
    .map(({ type, content }) => (type === "code_inline" ? `\`${content}\`` : type.endsWith("break") ? "\n" : content))
    .join("");
}

function inDocuments(docket: Docket): Finding[] {
  const writeUps = new Map<Document, Document["parts"]>(
    [...docket.cases.values()].flatMap(({ writeUp, spec }) =>
      (writeUp ? allVersions(writeUp) : []).map((document) => {
        const added = new Set(addedByWriteUp(document, spec));
        return [document, document.parts.filter((part) => added.has(part) || part.type === "paragraph_open")] as const;
      }),
    ),
  );
  return documentsOf(docket.record)
    .filter(({ file }) => !/^content\/rules\//i.test(file))
    .flatMap((document) => {
      const { file, title = "", titleLine } = document;
      const excerpts = new Set(findQuoted(document).map(({ block }) => block));
      const blocks = blocksOf(writeUps.get(document) ?? document.parts).filter((block) => !excerpts.has(block));
      return [
        ...findingsIn(title, { file, line: titleLine }, error),
        ...blocks.flatMap((block) => findingsIn(withCodeQuoted(block), { file, line: block.line }, warning)),
      ];
    });
}

export const claimLadder: Check = (docket) => {
  const { site, gates, registry, appeals, rulings } = docket.record;
  const { title, tagline, banner, publisher, excluded, withdrawn } = site;
  return [
    ...inData({ title, tagline, banner, publisher, excluded, withdrawn }, site.file, error),
    ...Object.entries(LANGUAGES).flatMap(([lang, { strings }]) =>
      inData(strings, `scripts/i18n/${lang}/index.ts`, error),
    ),
    ...inData({ judgeBias: gates.judgeBias }, gates.file, warning),
    ...inData(registry.entries, registry.file, warning),
    // An appellant's argument is theirs, not the docket's.
    ...inData(
      appeals.entries.map(({ response }) => ({ response })),
      appeals.file,
      warning,
    ),
    ...rulings.flatMap(({ file, holding }) =>
      holding ? findingsIn(holding.text, { file, line: holding.line }, warning) : [],
    ),
    ...inDocuments(docket),
  ];
};
