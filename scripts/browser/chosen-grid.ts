import { element } from "./controls.js";

// The verdict grid of the chosen respondents, put together from the columns of the grids that the pages hold.

const COLUMNS_A_GRID = 6;

/** A table with only the cases' names. Every grid of a board has the same rows. */
function emptyGrid(model: HTMLTableElement): HTMLTableElement {
  const grid = document.importNode(model, true);
  for (const cell of grid.querySelectorAll("tr > :not(:first-child)")) cell.remove();
  return grid;
}

function gridOf(headings: HTMLTableCellElement[]): HTMLTableElement | undefined {
  let grid: HTMLTableElement | undefined;
  for (const heading of headings) {
    const source = heading.closest("table");
    if (!source) continue;
    grid ??= emptyGrid(source);
    for (const [index, { cells }] of [...source.rows].entries())
      grid.rows[index]?.append(document.importNode(cells[heading.cellIndex] ?? element("td", ""), true));
  }
  return grid;
}

/** Links each case to the first conversations of the two columns. */
function linkPairs(grid: HTMLTableElement, label: string): void {
  for (const row of grid.tBodies[0]?.rows ?? []) {
    const [name, left, right] = [...row.cells].map((cell) => cell.querySelector("a"));
    if (!name || !left || !right) continue;
    const query = new URLSearchParams({ left: left.pathname, right: right.pathname });
    const link = Object.assign(element("a", "pair", label), { href: `${name.pathname}?${query}` });
    row.cells[0]?.append(" ", link);
  }
}

export function chosenGrids(headings: HTMLTableCellElement[], sideBySide: string): HTMLTableElement[] {
  const grids: HTMLTableElement[] = [];
  for (let from = 0; from < headings.length; from += COLUMNS_A_GRID) {
    const grid = gridOf(headings.slice(from, from + COLUMNS_A_GRID));
    if (grid && headings.length === 2) linkPairs(grid, sideBySide);
    if (grid) grids.push(grid);
  }
  return grids;
}
