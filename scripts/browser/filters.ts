import { replaceAddress } from "./page.js";

// What the pages with a filter or a search form share.

export function all<T extends HTMLElement>(selector: string, within: ParentNode = document): T[] {
  return [...within.querySelectorAll<T>(selector)];
}

/** An element that its script's template always has. */
export function required<T extends HTMLElement>(selector: string, within: ParentNode = document): T {
  const found = within.querySelector<T>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** Keeps a reader's choice in the address, so that it survives Back and can be shared. Empty values are left out. */
export function keepInAddress(choice: string[][]): void {
  const search = String(new URLSearchParams(choice.filter(([, value]) => value?.trim())));
  replaceAddress(Object.assign(new URL(location.href), { search }));
}
