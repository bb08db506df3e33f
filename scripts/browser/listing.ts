import { copyButton } from "./controls.js";
import { all, keepInAddress } from "./filters.js";

for (const block of all("[data-copy]")) block.after(copyButton(block));

/** A number belongs to the word before it, so that “seed 1” is not met by a row with seed 2 and turn 1. */
function joinNumbers(text: string): string {
  return text.toLowerCase().replace(/(?<=\p{L})\s+(?=\d{1,5}(?![\da-z-]))/gu, "");
}

/** A number is matched whole, unless it is part of an id that is still being typed. */
function patternFor(term: string): RegExp {
  const literal = term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(`${/^\d/.test(term) ? "(?<!\\d)" : ""}${literal}${/^[^-]*\d$/.test(term) ? "(?!\\d)" : ""}`);
}

interface Row {
  row: HTMLTableRowElement;
  text: string;
  /** Its links hold its run's id and its case key. */
  addresses: string;
}

/** A shorter term would turn up in some id by chance. */
const SHORTEST_ID = 6;

function testFor(term: string, languages: Record<string, string[]>): (row: Row) => boolean {
  const [lang] = Object.entries(languages).find(([, names]) => names.includes(term)) ?? [];
  if (lang) return ({ row }) => row.dataset.lang === lang;
  const [pattern, id] = [patternFor(term), term.replaceAll(":", "-")];
  return ({ text, addresses }) => pattern.test(text) || (id.length >= SHORTEST_ID && addresses.includes(id));
}

function enhanceFilter(filter: HTMLElement, words: HTMLInputElement, finding: HTMLSelectElement): void {
  const languages = JSON.parse(filter.dataset.languages ?? "{}");
  const rows = all<HTMLTableRowElement>(".verdicts tbody tr").map(
    (row): Row => ({
      row,
      text: joinNumbers([...[...row.cells].map((cell) => cell.textContent), row.dataset.codes].join(" | ")),
      addresses: [...row.querySelectorAll("a")]
        .map(({ pathname }) => pathname.toLowerCase().split("/runs/")[1])
        .join(" "),
    }),
  );
  const showAll = document.querySelector<HTMLElement>(".show-all");
  const apply = (): void => {
    const tests = joinNumbers(words.value)
      .split(/\s+/)
      .map((term) => testFor(term, languages));
    for (const one of rows) {
      const hasFinding = !finding.value || one.row.classList.contains(finding.value);
      one.row.hidden = !hasFinding || !tests.every((test) => test(one));
    }
    if (showAll) showAll.hidden = location.search !== "";
    filter.querySelector("[role=status] span")?.replaceChildren(String(rows.filter(({ row }) => !row.hidden).length));
  };

  const fields = Object.entries({ q: words, finding });
  for (const [name, field] of fields) field.value = new URLSearchParams(location.search).get(name) ?? "";
  filter.addEventListener("input", () => {
    keepInAddress(fields.map(([name, { value }]) => [name, value]));
    apply();
  });
  showAll?.addEventListener("click", () => {
    const next = rows.find(({ row }) => row.offsetParent === null);
    keepInAddress([["show", "all"]]);
    apply();
    next?.row.querySelector("a")?.focus();
  });
  filter.hidden = false;
  apply();
}

const filter = document.querySelector<HTMLElement>(".filter");
const [words, finding] = [filter?.querySelector("input"), filter?.querySelector("select")];
if (filter && words && finding) enhanceFilter(filter, words, finding);
