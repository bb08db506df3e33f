import { element } from "./controls.js";

// The verdict grid of the chosen respondents, put together from the columns of the grids that the pages hold.

const COLUMNS_A_GRID = 6;

function gridOf(headings: HTMLTableCellElement[]): HTMLTableElement | undefined {
  let grid: HTMLTableElement | undefined;
  for (const heading of headings) {
    const source = heading.closest("table");
    if (!source) continue;
    if (!grid) {
      // Every grid of a board has the same cases, so any of them can lend its first column.
      grid = document.importNode(source, true);
      for (const cell of grid.querySelectorAll("tr > :not(:first-child)")) cell.remove();
    }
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
