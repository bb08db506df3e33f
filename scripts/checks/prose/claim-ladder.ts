import { error, type Finding, lineAt, type Place, warning } from "../../base/diagnostic.ts";
import type { CheckedText } from "../../docket/claims/checked.ts";
import type { Passage } from "../../docket/claims/claim.ts";
import { type Asserted, assertedIn } from "../../docket/claims/denial.ts";
import { LANGUAGES } from "../../i18n/index.ts";
import type { Check } from "../check.ts";
import { shownSettings, stringsIn } from "./strings-in.ts";

const FIX = "Say what the record shows instead. To mention the term without claiming it, quote it or deny it.";

export function claimsIn(text: string): Asserted[] {
  return assertedIn(text, ({ ladder }) => ladder.terms);
}

/** Where its sentence has a denial, the reading is less sure, and a term does not stop the build. */
function findingsIn(text: string, place: Place, raise: typeof error): Finding[] {
  return claimsIn(text).map(({ term, start, doubtful }) =>
    (doubtful ? warning : raise)(
      "claim-ladder",
      { ...place, line: place.line && place.line - 1 + lineAt(text, start) },
      `“${term}” claims more than the record supports.`,
      FIX,
    ),
  );
}

function withCodeQuoted({ inline, text }: Passage): string {
  if (!inline?.children) return text;
  return inline.children
    .map(({ type, content }) => (type === "code_inline" ? `\`${content}\`` : type.endsWith("break") ? "\n" : content))
    .join("");
}

function inText({ file, text, title, passages }: CheckedText): Finding[] {
  if (/^content\/rules\//i.test(text.document.file)) return [];
  return passages
    .filter(({ excerpt, passage }) => !excerpt && passage.unchecked === undefined)
    .flatMap(({ passage }) =>
      findingsIn(withCodeQuoted(passage), { file, line: passage.line }, passage === title?.passage ? error : warning),
    );
}

export const claimLadder: Check = (docket) => {
  const { record, claims } = docket;
  const { site, gates, registry, appeals } = record;
  const inData = (strings: ReturnType<typeof stringsIn>, file: string, raise: typeof error): Finding[] =>
    strings.flatMap(({ text, at }) => findingsIn(text, { file, at }, raise));
  const outsiders = new Set(record.annexes.filter(({ speaker }) => speaker.affiliation).map(({ file }) => file));
  return [
    ...inData(shownSettings(site), site.file, error),
    ...Object.entries(LANGUAGES).flatMap(([lang, { strings }]) =>
      inData(stringsIn(strings), `scripts/i18n/${lang}/index.ts`, error),
    ),
    ...inData(stringsIn({ judgeBias: gates.judgeBias }), gates.file, warning),
    ...inData(stringsIn(registry.entries), registry.file, warning),
    // An appellant's argument is theirs and not the docket's, as is an outsider's annex.
    ...inData(stringsIn(appeals.entries.map(({ response }) => ({ response }))), appeals.file, warning),
    ...claims.remarks
      .flatMap(({ translations }) => translations)
      .flatMap(({ file, passage }) => findingsIn(passage.text, { file, line: passage.line }, warning)),
    ...claims.texts.filter(({ text }) => !outsiders.has(text.original)).flatMap(inText),
  ];
};
