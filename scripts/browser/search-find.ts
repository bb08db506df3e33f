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

/** Pagefind shortens a word that it lacks until something matches, so a word that is not there whole is verified. */
async function findTerm(pagefind: Pagefind, term: Term): Promise<{ results: Result[]; partial: boolean }> {
  const [word = ""] = term;
  const exact = await ask(pagefind, quoted(term));
  // A phrase, or a lone character, is not taken for the start of something longer.
  if (term.length > 1 || [...word].length === 1) return { results: exact, partial: false };
  const begun = await ask(pagefind, word);
  const [best] = begun;
  if (exact.length > 0 || !best) return { results: begun, partial: false };
  const words = (await best.data()).content.split(" ");
  const isThere = best.words.some((at) => unaccented(words[at] ?? "").includes(unaccented(word)));
  return { results: isThere ? begun : [], partial: true };
}

/** Whatever holds every term. People often search for a line that they remember, so the whole phrase comes first. */
async function findAll(pagefind: Pagefind, terms: Term[], filters: Filters): Promise<Found> {
  if (terms.length === 0) return NOTHING;
  const [inOrder, asPhrase, ...found] = await Promise.all([
    ask(pagefind, terms.flat().join(" "), filters),
    ask(pagefind, quoted(terms.flat())).then(byId),
    ...terms.map((term) => findTerm(pagefind, term)),
  ]);
  const holders = found.map(({ results }) => byId(results));
  const ranked = inOrder
    .filter(({ id }) => holders.every((holder) => holder.has(id)))
    .sort((a, b) => Number(asPhrase.has(b.id)) - Number(asPhrase.has(a.id)))
    .map((result) => {
      const matching = terms.length > 1 && asPhrase.has(result.id) ? [asPhrase] : holders;
      return { result, matches: matching.map((holder) => holder.get(result.id)?.words ?? []) };
    });
  return { ranked, partial: found.some(({ partial }) => partial) };
}

/** The run, verdict, ruling, case, appeal or term that the query names. */
async function findNamed(pagefind: Pagefind, { query, filters }: Request): Promise<Result[]> {
  const { name, caseKey } = referenceIn(query);
  if (!caseKey) return name ? ask(pagefind, null, { ...filters, name }) : [];
  return ask(pagefind, quoted([bare(caseKey)]), { ...filters, run: name });
}

export async function find(pagefind: Pagefind, request: Request): Promise<Found> {
  const { query, filters, unspaced } = request;
  const asIs = (results: Result[]): Found["ranked"] => results.map((result) => ({ result, matches: [] }));
  if (!query) return { ranked: asIs(await ask(pagefind, null, filters)), partial: false };

  const named = await findNamed(pagefind, request);
  const found = await findAll(pagefind, termsOf(query, unspaced), filters);
  if (named.length > 0) {
    const [isNamed, mentions] = [byId(named), found.partial ? [] : found.ranked];
    return { ranked: [...asIs(named), ...mentions.filter(({ result }) => !isNamed.has(result.id))], partial: false };
  }
  // The pieces of an id that is not on the record would only lead to other ids.
  if (found.ranked.length > 0 || /[-/:]\d|\d[-/:]/.test(query)) return found;
  return { ...(await findAll(pagefind, termsOf(inSingleWords(query), unspaced), filters)), partial: true };
}
