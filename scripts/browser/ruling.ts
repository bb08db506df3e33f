import { openCitation } from "./citing.js";
import "./page.js";

for (const number of document.querySelectorAll<HTMLAnchorElement>("a.pin")) {
  number.ariaHasPopup = "dialog";
  const cite = (): void => {
    // A dialog hands the focus back to where it was, and the link's own jump has just taken it away.
    number.focus({ preventScroll: true });
    openCitation({ id: number.hash.slice(1), label: number.ariaLabel ?? "" });
  };
  number.addEventListener("click", () => setTimeout(cite));
}
