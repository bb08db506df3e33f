/** A language written without spaces. Each pattern is the inside of a character class. */
export interface Unspaced {
  lang: string;
  letters: string;
  punctuation: string;
}

/** What `site/output/search-worker.ts` stores about a record. */
export interface Card {
  kind: string;
  links: Record<string, { text: string; href: string; lang?: string; flag?: { state: string; text: string } }>;
  reference?: string;
  /** The passages of its content, in order. The first holds its titles and ids. */
  spans: { id?: string; shownIn?: string[]; words: number }[];
}

export interface Hit extends Card {
  words: string[];
  /** For each term of the query, the indexes of the words that match it. */
  matches: number[][];
}

export type Filters = Record<string, string>;

export interface Request {
  ticket: number;
  /** The folders of the index's parts. */
  index: string[];
  unspaced: Unspaced[];
  query: string;
  filters: Filters;
  /** How many hits to load. */
  count: number;
}

export interface Answer {
  ticket: number;
  total: number;
  partial: boolean;
  hits: Hit[];
}

export interface Result {
  id: string;
  /** The indexes of the words that match. */
  words: number[];
  data(): Promise<{ raw_url: string; content: string }>;
}

export interface Pagefind {
  mergeIndex(folder: string): Promise<void>;
  search(query: string | null, options?: { filters: Filters }): Promise<{ results: Result[] }>;
}
