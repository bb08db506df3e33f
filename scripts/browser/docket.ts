import { chosenGrids } from "./chosen-grid.js";
import { element } from "./controls.js";
import { fetchPage } from "./fetch-page.js";
import { all, keepInAddress, required } from "./filters.js";

// Filters the boards, and narrows their verdict grids to the ticked respondents. It never reorders anything.

const [chooser] = all<HTMLDetailsElement>(".chooser");
const [bar] = all(".picked");
const [only] = all<HTMLInputElement>(".picked [name=only]");
const fields = all<HTMLInputElement | HTMLSelectElement>(".chooser [name]");
const [status] = all(".chooser [role=status]");
const picks = new Set<string>();

/** "Qwen Max" and "4.6" are found in `qwen-max` and `4-6`. */
const lettersOf = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

function passesFilter({ dataset }: HTMLElement): boolean {
  return fields.every(({ name, value }) =>
    name === "name"
      ? value.split(/\s+/).every((word) => lettersOf(dataset.model ?? "").includes(lettersOf(word)))
      : value === "" || dataset[name] === value,
  );
}

const isPicked = ({ dataset }: HTMLElement): boolean => picks.has(dataset.model ?? "");
const isListed = (row: HTMLElement): boolean => passesFilter(row) && (!only?.checked || isPicked(row));

let pages: Promise<Document[]> | undefined;

/** The docket's pages in order, this one among them. After a failure, the next choice tries again. */
function everyPage(): Promise<Document[]> {
  const isThis = (href: string): boolean => new URL(href, location.href).pathname === location.pathname;
  pages ??= Promise.all(
    all<HTMLDataElement>(".chooser data").map(({ value }) => (isThis(value) ? document : fetchPage(value))),
  );
  pages.catch(() => {
    pages = undefined;
  });
  return pages;
}

function addTickBox(row: HTMLElement): void {
  const { model = "" } = row.dataset;
  const ariaLabel = `${chooser?.dataset.pick} ${model}`;
  const box = Object.assign(element("input", ""), { type: "checkbox", name: "pick", value: model, ariaLabel });
  row.prepend(element("label", "pick", box));
}

/** Each page's copy of a part of one board, in order. */
function partsOf<T extends HTMLElement>(sources: Document[], board: HTMLElement, selector: string): T[] {
  return sources.flatMap((page) => all<T>(`[data-board="${board.dataset.board}"] ${selector}`, page));
}

function showRows(board: HTMLElement, sources: Document[], isChosen: boolean): void {
  for (const row of all("[data-borrowed]", board)) row.remove();
  for (const part of all("[data-list]", board)) {
    const selector = `[data-list="${CSS.escape(part.dataset.list ?? "")}"] li[data-model]`;
    const rows = partsOf(isChosen ? sources : [document], board, selector);
    const own = rows.filter((row) => row.ownerDocument === document);
    for (const row of own) row.hidden = !isListed(row);
    const borrowed = (others: HTMLElement[]): HTMLElement[] =>
      others.filter(isListed).map((row) => {
        const copy = document.importNode(row, true);
        copy.dataset.borrowed = "";
        if (part.matches(".board")) addTickBox(copy);
        return copy;
      });
    const start = rows.findIndex((row) => row.ownerDocument === document);
    own[0]?.before(...borrowed(rows.slice(0, start)));
    own.at(-1)?.after(...borrowed(rows.slice(start + own.length)));
  }
}

function showGrid(board: HTMLElement, sources: Document[], isChosen: boolean): void {
  const [whole, chosen] = [required(".whole", board), required(".chosen", board)];
  const columns = partsOf<HTMLTableCellElement>(sources, board, ".whole th[data-model]");
  const shown = isChosen ? columns.filter(picks.size > 0 ? isPicked : passesFilter) : [];
  chosen.replaceChildren(...chosenGrids(shown, chooser?.dataset.sideBySide ?? ""));
  whole.hidden = isChosen;
  required(".every-verdict", board).hidden = (isChosen ? chosen : whole).childElementCount === 0;
}

function choice(): URLSearchParams {
  return new URLSearchParams([
    ...fields.filter(({ value }) => value).map(({ name, value }) => [name, value]),
    ...[...picks].map((model) => ["pick", model]),
    ...(only?.checked ? [["only", "picked"]] : []),
  ]);
}

function announce(isComplete: boolean): void {
  if (!status) return;
  const { shown, none, incomplete } = status.dataset;
  const count = all(".board li[data-model]:not([hidden])").length;
  const isFiltered = fields.some(({ value }) => value) && all(".board").length > 0;
  const result = count > 0 ? `${shown} ${count}` : none;
  status.textContent = (isComplete ? (isFiltered ? result : "") : incomplete) ?? "";
}

async function apply(): Promise<void> {
  if (only && picks.size === 0) only.checked = false;
  if (bar) bar.hidden = picks.size === 0;
  bar?.querySelector("b")?.replaceChildren(String(picks.size));
  const loaded = String(choice()) ? await everyPage().catch(() => undefined) : [document];
  // The choice may have changed while the pages loaded.
  const search = String(choice());
  const focused = document.activeElement?.closest<HTMLElement>("[data-borrowed]")?.dataset.model;
  for (const board of all("[data-board]")) {
    showRows(board, loaded ?? [document], search !== "");
    showGrid(board, loaded ?? [document], search !== "");
  }
  for (const box of all<HTMLInputElement>("[name=pick]")) {
    box.checked = picks.has(box.value);
    if (box.value === focused) box.focus();
  }
  for (const link of all<HTMLAnchorElement>(".paging a, nav.actions a")) link.search = search;
  announce(loaded !== undefined);
}

function choose(): void {
  keepInAddress([...choice()]);
  void apply();
}

if (chooser && only) {
  const given = new URLSearchParams(location.search);
  for (const field of fields) field.value = given.get(field.name) ?? "";
  for (const select of all<HTMLSelectElement>("select", chooser))
    select.selectedIndex = Math.max(0, select.selectedIndex);
  for (const model of given.getAll("pick")) picks.add(model);
  only.checked = given.has("only");
  for (const row of all(".board li[data-model]")) addTickBox(row);

  document.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.closest(".chooser, .picked, .pick")) return;
    if (target instanceof HTMLInputElement && target.name === "pick")
      picks[target.checked ? "add" : "delete"](target.value);
    choose();
  });
  bar?.querySelector("[name=clear]")?.addEventListener("click", () => {
    picks.clear();
    only.checked = false;
    choose();
    chooser.querySelector("summary")?.focus();
  });
  bar?.querySelector("[name=verdicts]")?.addEventListener("click", () => {
    const [heading] = all(".every-verdict:not([hidden]) h3");
    heading?.focus();
    heading?.scrollIntoView();
  });
  chooser.hidden = false;
  chooser.open ||= String(choice()) !== "";
  void apply();
}
