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

const [READ_AT_A_TIME, MOST_READ] = [10, 200];

/** Even in quotation marks Pagefind compares stems, so only the text can tell “holding” from “holds”. */
async function holdsAsTyped(results: Result[], terms: Term[]): Promise<boolean> {
  const spaced = (words: string[]): string => ` ${words.map(unaccented).filter(Boolean).join(" ")} `;
  const holds = async (result: Result): Promise<boolean> => {
    const { content } = await result.data();
    const texts = [content.split(" "), content.split(/[^\p{L}\p{M}\p{N}]/u)].map(spaced);
    return terms.every((term) => texts.some((text) => text.includes(spaced(term))));
  };
  for (let from = 0; from < Math.min(results.length, MOST_READ); from += READ_AT_A_TIME) {
    if ((await Promise.all(results.slice(from, from + READ_AT_A_TIME).map(holds))).includes(true)) return true;
  }
  return false;
}

/** Where a part of the index lacks a word, Pagefind shortens the word until something matches. That is no match. */
async function findWord(pagefind: Pagefind, word: string, part: number): Promise<Result[]> {
  const filters = { part: String(part) };
  const [exact, results] = await Promise.all([ask(pagefind, quoted([word]), filters), ask(pagefind, word, filters)]);
  const [best] = results;
  if (exact.length > 0 || !best) return results;
  const words = (await best.data()).content.split(" ");
  return best.words.some((at) => unaccented(words[at] ?? "").includes(unaccented(word))) ? results : [];
}

async function findTerm(pagefind: Pagefind, term: Term, parts: string[]): Promise<Result[]> {
  const [word = ""] = term;
  // A phrase, or a lone character, is not taken for the start of something longer.
  if (term.length > 1 || [...word].length === 1) return ask(pagefind, quoted(term));
  return (await Promise.all(parts.map((_, part) => findWord(pagefind, word, part)))).flat();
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
  const holders = found.map(byId);
  const ranked = inOrder
    .filter(({ id }) => holders.every((holder) => holder.has(id)))
    .sort((a, b) => Number(asPhrase.has(b.id)) - Number(asPhrase.has(a.id)))
    .map((result) => {
      const matching = terms.length > 1 && asPhrase.has(result.id) ? [asPhrase] : holders;
      return { result, matches: matching.map((holder) => holder.get(result.id)?.words ?? []) };
    });
  const results = ranked.map(({ result }) => result);
  return { ranked, partial: !(await holdsAsTyped(results, terms)) };
}

/** The run, verdict, ruling, case, appeal, term or respondent that the query names. */
async function findNamed(pagefind: Pagefind, { query, filters }: Request): Promise<Result[]> {
  const { name, caseKey } = referenceIn(query);
  const model = query.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const wanted: Filters[] = [
    caseKey ? { run: name, caseKey } : { name },
    { name: `model ${model}` },
    { name: `in model ${model}` },
  ];
  const found = await Promise.all(wanted.map((one) => (name ? ask(pagefind, null, { ...filters, ...one }) : [])));
  return [...byId(found.flat()).values()];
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
