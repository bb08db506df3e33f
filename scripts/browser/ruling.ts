import { openCitation } from "./citing.js";
import "./page.js";

for (const number of document.querySelectorAll<HTMLAnchorElement>("a.pin")) {
  number.ariaHasPopup = "dialog";
  // After the link's own jump, so that focus comes back to the paragraph.
  number.addEventListener("click", () =>
    setTimeout(openCitation, 0, { id: number.hash.slice(1), label: number.ariaLabel ?? "" }),
  );
}
