import "./terms.js";

// Runs on every page: the language switch keeps the turn, and the search query.

function keepPlace(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a.language")) {
    link.hash = "renumbered" in link.dataset && location.hash.startsWith("#para-") ? "" : location.hash;
    link.search = location.search;
  }
}

keepPlace();
addEventListener("hashchange", keepPlace);

/** Changes the address without scrolling or adding to the history. */
export function replaceAddress(address: string | URL): void {
  history.replaceState(null, "", address);
  keepPlace();
}
