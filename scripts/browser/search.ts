import { element } from "./controls.js";
import { all, keepInAddress, required } from "./filters.js";
import { snippetOf } from "./search-snippet.js";
import type { Answer, Hit, Request, Unspaced } from "./search-types.js";

const AT_A_TIME = 10;
/** A search fails once nothing has arrived for this long. */
const PATIENCE_MS = 15_000;

const form = required<HTMLFormElement>("form.search");
const [status, list] = [required("[data-found]"), required(".hits")];
const [more, retry] = [required("[data-more]"), required("[data-retry]")];
const fields = all<HTMLInputElement | HTMLSelectElement>("[name]", form);
const index = (form.dataset.index ?? "").split(" ");
const unspaced: Unspaced[] = JSON.parse(form.dataset.unspaced ?? "[]");
const { lang } = document.documentElement;
let worker: Worker | undefined;
let latest = 0;
let waiting: number | undefined;
let typing: number | undefined;
/** The fragment of an address that was pasted as the query. */
let pastedFragment: string | undefined;

function title(hit: Hit, id: string | undefined, shownIn = [lang]): HTMLElement {
  const { text = "", flag } = hit.links[lang] ?? {};
  const page = hit.links[shownIn.includes(lang) ? lang : (shownIn[0] ?? lang)]?.href;
  const fragment = pastedFragment ?? id;
  const link = Object.assign(element("a", "", text), { href: fragment ? `${page}#${fragment}` : page });
  if (!flag) return element("p", "entry", link);
  const standing = element("span", "flag", flag.text);
  standing.dataset.standing = flag.state;
  return element("p", "entry", link, " ", standing);
}

function render(hit: Hit): HTMLElement {
  const { target, snippet } = snippetOf(hit, lang, unspaced);
  const text = element("p", "", ...snippet);
  const written = unspaced.find(({ letters }) => new RegExp(`[${letters}]`, "u").test(text.textContent));
  if (written) text.lang = written.lang;
  const kind = form.querySelector(`[name=kind] [value=${hit.kind}]`)?.textContent;
  const meta = element("p", "meta", [kind, hit.reference].filter(Boolean).join(" · "));
  return element("li", "", title(hit, target?.id, target?.shownIn), ...(snippet.length > 0 ? [text] : []), meta);
}

function report(message: string | undefined, hits: Hit[] = [], total = 0): void {
  clearTimeout(waiting);
  waiting = undefined;
  status.textContent = message ?? "";
  list.replaceChildren(...hits.map(render));
  more.hidden = hits.length >= total;
  retry.hidden = true;
}

function show({ ticket, total, partial, hits }: Answer): void {
  if (ticket !== latest) return;
  const { found, partly, none } = status.dataset;
  const firstNew = document.activeElement === more ? list.children.length : undefined;
  report(total === 0 ? none : `${partial ? partly : found} ${total}`, hits, total);
  if (firstNew) list.children[firstNew]?.querySelector("a")?.focus();
}

/** Pagefind remembers a failure, so the next try starts a new worker. */
function fail(event?: Event): void {
  event?.preventDefault();
  worker?.terminate();
  worker = undefined;
  latest++;
  report(status.dataset.failed);
  retry.hidden = false;
}

function wait(): void {
  clearTimeout(waiting);
  waiting = setTimeout(fail, PATIENCE_MS);
}

function startWorker(): Worker {
  const started = new Worker(new URL("search-worker.js", import.meta.url), { type: "module" });
  started.addEventListener("message", ({ data }: MessageEvent<Answer | "progress">) => {
    if (data !== "progress") show(data);
    else if (waiting) wait();
  });
  started.addEventListener("error", fail);
  return started;
}

function search(count = AT_A_TIME): void {
  clearTimeout(typing);
  const chosen = Object.fromEntries(fields.filter(({ value }) => value.trim()).map(({ name, value }) => [name, value]));
  const { q = "", ...filters } = chosen;
  const request: Request = { ticket: ++latest, index, unspaced, query: q.trim(), filters, count };
  keepInAddress(Object.entries(chosen));
  pastedFragment = /\/#([\w-]+)$/.exec(request.query)?.[1];
  if (Object.keys(chosen).length === 0) {
    report("");
    return;
  }
  status.textContent = status.dataset.searching ?? "";
  worker ??= startWorker();
  worker.postMessage(request);
  wait();
}

form.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(() => search(), 200);
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  search();
});
more.addEventListener("click", () => search(list.children.length + AT_A_TIME));
retry.addEventListener("click", () => search());

for (const field of fields) field.value = new URLSearchParams(location.search).get(field.name) ?? "";
search();
