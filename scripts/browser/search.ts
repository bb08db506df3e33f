import { replaceAddress } from "./page.js";
import { bestPassage, type Hit, reallyMatch, segment } from "./search-hits.js";

interface Result {
  id: string;
  data(): Promise<Hit>;
}

interface Pagefind {
  mergeIndex(folder: string): Promise<void>;
  search(query: string | null, options: { filters: Record<string, string> }): Promise<{ results: Result[] }>;
}

const AT_A_TIME = 10;

function required<T extends Element = HTMLElement>(selector: string): T {
  const found = document.querySelector<T>(selector);
  if (!found) throw new Error(`The search page has no ${selector}.`);
  return found;
}

const form = required<HTMLFormElement>("form.search");
const [status, list, more] = [required("[data-found]"), required(".hits"), required("[data-more]")];
const fields = [...form.querySelectorAll<HTMLInputElement | HTMLSelectElement>("[name]")];
const { index = "", root = "", home = "" } = form.dataset;
let results: Result[] = [];
let latest = 0;
let loading: Promise<Pagefind> | undefined;

function render(hit: Hit): Node {
  const item = required<HTMLTemplateElement>("template").content.cloneNode(true) as DocumentFragment;
  const [link, [, text, meta]] = [item.querySelector("a"), item.querySelectorAll("p")];
  const { id, snippet } = bestPassage(hit);
  // A translation has its own address. Anything else opens in the reader's language.
  const page = (hit.raw_url.startsWith("/zh/") ? root : home) + hit.raw_url.slice(1);
  if (link)
    Object.assign(link, {
      href: id ? `${page}#${id}` : page,
      textContent: hit.meta[`title_${document.documentElement.lang}`] ?? hit.meta.title,
    });
  text?.append(...snippet);
  meta?.append(form.querySelector(`[name=kind] [value=${hit.filters.kind?.[0]}]`)?.textContent ?? "");
  return item;
}

async function show(from: number): Promise<void> {
  const ticket = latest;
  const hits = await Promise.all(results.slice(from, from + AT_A_TIME).map((result) => result.data()));
  if (ticket !== latest) return;
  list.replaceChildren(...[...list.children].slice(0, from), ...hits.map(render));
  more.hidden = list.children.length >= results.length;
}

async function loadIndex(): Promise<Pagefind> {
  const [first, ...parts] = index.split(" ");
  const pagefind: Pagefind = await import(`${first}pagefind.js`);
  for (const part of parts) await pagefind.mergeIndex(part);
  return pagefind;
}

/** Whatever holds the words as a phrase comes first: people often search for a line that they remember. */
async function find(words: string, filters: Record<string, string>): Promise<Result[]> {
  loading ??= loadIndex();
  const pagefind = await loading;
  const ask = async (query: string | null): Promise<Result[]> => (await pagefind.search(query, { filters })).results;
  const all = await ask(words || null);
  const phrases = /^[^"]+\s[^"]+$/.test(words) ? await ask(`"${words}"`) : [];
  const ranked = [...phrases, ...all.filter(({ id }) => !phrases.some((phrase) => phrase.id === id))];
  const best = await Promise.all(ranked.slice(0, AT_A_TIME).map((result) => result.data()));
  return reallyMatch(words, best) ? ranked : [];
}

async function search(): Promise<void> {
  const ticket = ++latest;
  const chosen = Object.fromEntries(fields.filter(({ value }) => value.trim()).map(({ name, value }) => [name, value]));
  const { q = "", ...filters } = chosen;
  const asked = Object.keys(chosen).length > 0;
  replaceAddress(asked ? `?${new URLSearchParams(chosen)}` : location.pathname);
  const found = asked ? await find(segment(q), filters) : [];
  if (ticket !== latest) return;
  results = found;
  await show(0);
  if (ticket === latest)
    status.textContent = !asked
      ? ""
      : found.length > 0
        ? `${status.dataset.found} ${found.length}`
        : (status.dataset.none ?? "");
}

let typing: number | undefined;
form.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(search, 200);
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  void search();
});
more.addEventListener("click", () => show(list.children.length));

for (const field of fields) field.value = new URLSearchParams(location.search).get(field.name) ?? "";
void search();
