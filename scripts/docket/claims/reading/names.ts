import { groupBy, isPresent } from "../../../base/collections.ts";
import { LANGS, LANGUAGES, MAIN_LANG } from "../../../i18n/index.ts";
import { isKnownCode } from "../../../record/vocabulary.ts";
import { codesOf } from "../../evidence/codes.ts";
import type { Evidence } from "../../join.ts";
import { finder, type Meaning, type NameFinder, runFinder } from "./finders.ts";
import { consistsOf } from "./wording.ts";

const IDENTIFIER = /\b(?=[a-z][a-z_]{0,60}(?:\d|[-.]\w))[a-z]\w{0,60}(?:[-.]\w{1,60}){0,20}/gi;
const INSIDE_WORD = /\w-?\w$/;

function listFinder(entries: [string, Meaning][], flags: "g" | "gi"): NameFinder {
  const key = (typed: string): string => (flags === "gi" ? typed.toLowerCase() : typed);
  const meanings = new Map(entries.map(([typed, meaning]) => [key(typed), meaning]));
  if (meanings.size === 0) return () => [];
  const longestFirst = [...meanings.keys()].sort((a, b) => b.length - a.length);
  const choice = longestFirst.map((typed) => typed.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  const pattern = new RegExp(String.raw`(?:${choice})(?:(?<!\w)|(?![-.]?\w))`, flags);
  const find = finder(pattern, (typed) => meanings.get(key(typed)));
  return (text) => find(text).filter(({ start }) => !INSIDE_WORD.test(text.slice(Math.max(0, start - 2), start + 1)));
}

/** A code as the runs write it, in plain words, and as each language calls it. */
function codeNames(kind: "veto" | "dim", codes: string[]): [string, Meaning][] {
  return codes.flatMap((name) => {
    const terms = isKnownCode(name) ? LANGS.map((lang) => LANGUAGES[lang].strings.terms[name].name) : [];
    const forms = [name, name.replaceAll("_", " "), name.replaceAll("_", "-"), ...terms];
    return forms.map((form): [string, Meaning] => [form, { kind, name }]);
  });
}

/** Writers shorten a model's name to a word of it that no other has. */
function modelNames(models: string[]): [string, Meaning][] {
  const parts = models
    .flatMap((name) => (name.match(/[a-z]{4,}/gi) ?? []).map((part) => ({ name, part })))
    .filter(({ part }) => !consistsOf(part, ({ excerpts }) => excerpts.speakers.respondent));
  const nicknames = [...groupBy(parts, ({ part }) => part.toLowerCase()).values()].filter(({ length }) => length === 1);
  return [
    ...nicknames.map(([{ name, part }]): [string, Meaning] => [part, { kind: "model", name, informal: true }]),
    ...models.map((name): [string, Meaning] => [name, { kind: "model", name }]),
  ];
}

/** Finds whatever of the record a text names. */
export function nameFinder({ record, runIndex, respondents, cases, findCase, allRulings }: Evidence): NameFinder {
  const { vetoes, dims } = codesOf(record.runs);
  const rulings = new Map(allRulings.map(({ id }) => [id.toLowerCase(), id]));
  const titles = [...cases.values()].flatMap(({ id, name }) =>
    [...Object.values(name), name[MAIN_LANG]?.replace(/^\S{1,3} (?=\S+ )/, "")]
      .filter(isPresent)
      .filter((title) => title.length > 2)
      .map((title): [string, Meaning] => [title, { kind: "case", name: id, informal: true }]),
  );
  const identify = (typed: string): Meaning | undefined => {
    const ruling = rulings.get(typed.toLowerCase());
    if (ruling) return { kind: "ruling", name: ruling };
    // A variant is often written as the case's number and the variant's own name.
    const name = /[\d-]/.test(typed) && (findCase(typed) ?? findCase(/^\D*\d+/.exec(typed)?.[0] ?? ""));
    if (name) return { kind: "case", name };
    const isWords = consistsOf(typed, ({ numbers, subjects }) => `${numbers.turn}|${subjects.seeds}`);
    return /\d/.test(typed) && !isWords ? { kind: "id" } : undefined;
  };
  const finders = [
    runFinder(runIndex),
    listFinder([...modelNames([...respondents.keys()]), ...codeNames("veto", vetoes), ...codeNames("dim", dims)], "gi"),
    finder(IDENTIFIER, identify),
    listFinder(titles, "g"),
  ];
  return (text) => finders.flatMap((find) => find(text));
}
