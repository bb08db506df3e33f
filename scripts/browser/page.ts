import "./terms.js";

// Runs on every page: the language switch keeps the turn, and the search query.

function keepPlace(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a.language")) {
    link.hash = "renumbered" in link.dataset && location.hash.startsWith("#para-") ? "" : location.hash;
    link.search = location.search;
  }
}

/** Not every browser opens a closed panel for a link into it. */
function revealTarget(): void {
  const target = document.querySelector(":target");
  const panel = target?.closest<HTMLDetailsElement>("details:not([open])");
  if (!panel) return;
  panel.open = true;
  revealTarget();
  target?.scrollIntoView();
}

// An address is often copied with the punctuation that follows it.
const place = /^#([\w-]+)[%.,;)]/.exec(location.hash)?.[1];
if (place && !document.querySelector(":target") && document.getElementById(place)) location.replace(`#${place}`);

if (document.querySelector("a[data-cite], .citation")) void import("./citing.js");
keepPlace();
addEventListener("hashchange", keepPlace);
for (const type of ["load", "hashchange"]) addEventListener(type, revealTarget);

/** Changes the address without scrolling or adding to the history. */
export function replaceAddress(address: string | URL): void {
  history.replaceState(null, "", address);
  keepPlace();
}
