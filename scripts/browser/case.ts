import { element } from "./controls.js";
import { fetchPage } from "./fetch-page.js";
import { all, keepInAddress } from "./filters.js";
import { enhanceSides } from "./sides.js";

// Sets two of a case's conversations side by side. They come from their verdicts' pages, so no page is built for a pair.

interface Attempt {
  path: string;
  model: string;
  /** Its seed and finding, with whatever sets it apart: board, variant, retest or standing. */
  detail: string;
  row: Element | null;
}

const section = document.querySelector<HTMLDetailsElement>(".side-by-side");
const selects = all<HTMLSelectElement>(".side-by-side select");
const duel = section?.querySelector<HTMLElement>(".duel");
const failure = section?.querySelector<HTMLElement>("[role=alert]");

const attempts = all<HTMLAnchorElement>(".results a.mark").map((mark): Attempt => {
  const row = mark.closest("tr");
  const notes = [row?.querySelector("th small"), mark.parentElement?.querySelector("small")];
  return {
    path: mark.pathname,
    model: row?.querySelector("th a")?.textContent ?? "",
    detail: [mark.ariaLabel, ...notes.map((note) => note?.textContent)].filter(Boolean).join(" · "),
    row,
  };
});

/** The respondent's messages by turn. Each links to its place on the verdict's page, where it can be cited. */
async function turnsOf({ path }: Attempt, prefix: string): Promise<HTMLElement[][]> {
  const turns: HTMLElement[][] = [];
  for (const source of (await fetchPage(path)).querySelectorAll<HTMLElement>("[id^=turn-]:has([data-text])")) {
    const message = document.importNode(source, true);
    message.id = `${prefix}-${source.id}`;
    message.querySelector("a")?.setAttribute("href", `${path}#${source.id}`);
    const turn = Number(/\d+/.exec(source.id));
    turns[turn] = [...(turns[turn] ?? []), message];
  }
  return turns;
}

const chosenPaths = (): string => selects.map(({ value }) => value).join(" ");

async function show(): Promise<void> {
  const asked = chosenPaths();
  const pair = selects.flatMap(({ selectedIndex }) => attempts[selectedIndex] ?? []);
  const sides = await Promise.all(pair.map((one, at) => turnsOf(one, selects[at]?.name ?? ""))).catch(() => undefined);
  if (asked !== chosenPaths() || !duel || !failure) return;
  failure.hidden = sides !== undefined;
  duel.hidden = sides === undefined;
  if (!sides) return;
  const line = (cells: (Node | string)[][]): HTMLElement =>
    element("li", "", ...cells.map((children) => element("div", "", ...children)));
  const findings = pair.map(({ path, detail }) => [
    element("p", "small", Object.assign(element("a", "", detail), { href: path })),
  ]);
  const numbers = [...new Set(sides.flatMap((turns) => Object.keys(turns).map(Number)))].sort((a, b) => a - b);
  const lines = numbers.map((turn) => line(sides.map((turns) => turns[turn] ?? [])));
  duel.querySelector("ol")?.replaceChildren(line(findings), ...lines);
  for (const [at, name] of duel.querySelectorAll("label span").entries()) name.textContent = pair[at]?.model ?? "";
}

if (section && attempts.length > 1) {
  const given = new URLSearchParams(location.search);
  // The run and the case alone, so that a choice outlasts a switch of language.
  const runOf = (path: string): string => path.split("/").slice(-3).join("/");
  const named = selects.map(({ name }) =>
    attempts.findIndex(({ path }) => runOf(path) === runOf(given.get(name) ?? "")),
  );
  const defaults = [0, attempts.findIndex(({ row }) => row !== attempts[0]?.row)];
  for (const [at, select] of selects.entries()) {
    select.append(...attempts.map(({ path, model, detail }) => new Option(`${model} · ${detail}`, runOf(path))));
    select.selectedIndex = [named[at], defaults[at], 1].find((index = -1) => index >= 0) ?? 0;
  }
  const update = (): void => {
    keepInAddress(section.open ? selects.map(({ name, value }) => [name, value]) : []);
    if (section.open) void show();
  };
  for (const select of selects) select.addEventListener("change", update);
  section.addEventListener("toggle", update);
  section.hidden = false;
  enhanceSides();
  section.open = named.every((index) => index >= 0);
  if (section.open) section.scrollIntoView();
}
