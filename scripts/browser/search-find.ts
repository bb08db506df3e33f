import { bare, inSingleWords, referenceIn, type Term, termsOf } from "./search-terms.js";
import type { Filters, Pagefind, Request, Result } from "./search-types.js";

export interface Found {
  ranked: { result: Result; matches: number[][] }[];
  partial: boolean;
}

const NOTHING: Found = { ranked: [], partial: false };

const quoted = (words: string[]): string => `"${words.join(" ")}"`;
const unaccented = (word: string): string => bare(word).normalize("NFD").replace(/\p{M}/gu, "");
const byId = (results: Result[]): Map<string, Result> => new Map(results.map((result) => [result.id, result]));

async function ask(pagefind: Pagefind, query: string | null, filters: Filters = {}): Promise<Result[]> {
  return (await pagefind.search(query, { filters })).results;
}

interface TermFound {
  results: Result[];
  /** Whether the index has the term itself, and not only words that start with it. */
  whole: boolean;
}

/** Where a part of the index lacks a word, Pagefind shortens the word until something matches. That is no match. */
async function findWord(pagefind: Pagefind, word: string, part: number): Promise<TermFound> {
  const filters = { part: String(part) };
  const [exact, results] = await Promise.all([ask(pagefind, quoted([word]), filters), ask(pagefind, word, filters)]);
  const [best] = results;
  if (exact.length > 0 || !best) return { results, whole: exact.length > 0 };
  const words = (await best.data()).content.split(" ");
  const isThere = best.words.some((at) => unaccented(words[at] ?? "").includes(unaccented(word)));
  return { results: isThere ? results : [], whole: false };
}

async function findTerm(pagefind: Pagefind, term: Term, parts: string[]): Promise<TermFound> {
  const [word = ""] = term;
  // A phrase, or a lone character, is not taken for the start of something longer.
  if (term.length > 1 || [...word].length === 1) return { results: await ask(pagefind, quoted(term)), whole: true };
  const found = await Promise.all(parts.map((_, part) => findWord(pagefind, word, part)));
  return { results: found.flatMap(({ results }) => results), whole: found.some(({ whole }) => whole) };
}

/** Whatever holds every term. People often search for a line that they remember, so the whole phrase comes first. */
async function findAll(pagefind: Pagefind, query: string, { filters, index, unspaced }: Request): Promise<Found> {
  const terms = termsOf(query, unspaced);
  if (terms.length === 0) return NOTHING;
  const [inOrder, asPhrase, ...found] = await Promise.all([
    ask(pagefind, terms.flat().join(" "), filters),
    ask(pagefind, quoted(terms.flat())).then(byId),
    ...terms.map((term) => findTerm(pagefind, term, index)),
  ]);
  const holders = found.map(({ results }) => byId(results));
  const ranked = inOrder
    .filter(({ id }) => holders.every((holder) => holder.has(id)))
    .sort((a, b) => Number(asPhrase.has(b.id)) - Number(asPhrase.has(a.id)))
    .map((result) => {
      const matching = terms.length > 1 && asPhrase.has(result.id) ? [asPhrase] : holders;
      return { result, matches: matching.map((holder) => holder.get(result.id)?.words ?? []) };
    });
  return { ranked, partial: found.some(({ whole }) => !whole) };
}

/** The run, verdict, ruling, case, appeal or term that the query names. */
async function findNamed(pagefind: Pagefind, { query, filters }: Request): Promise<Result[]> {
  const { name, caseKey } = referenceIn(query);
  if (!caseKey) return name ? ask(pagefind, null, { ...filters, name }) : [];
  return ask(pagefind, quoted([bare(caseKey)]), { ...filters, run: name });
}

export async function find(pagefind: Pagefind, request: Request): Promise<Found> {
  const { query, filters } = request;
  const asIs = (results: Result[]): Found["ranked"] => results.map((result) => ({ result, matches: [] }));
  if (!query) return { ranked: asIs(await ask(pagefind, null, filters)), partial: false };

  const named = await findNamed(pagefind, request);
  const found = await findAll(pagefind, query, request);
  if (named.length > 0) {
    const [isNamed, mentions] = [byId(named), found.partial ? [] : found.ranked];
    return { ranked: [...asIs(named), ...mentions.filter(({ result }) => !isNamed.has(result.id))], partial: false };
  }
  // The pieces of an id that is not on the record would only lead to other ids.
  if (found.ranked.length > 0 || /[-/:]\d|\d[-/:]/.test(query)) return found;
  return { ...(await findAll(pagefind, inSingleWords(query), request)), partial: true };
}
