import { citeOrAppeal } from "./citing.js";
import { word } from "./controls.js";
import "./page.js";

for (const number of document.querySelectorAll<HTMLAnchorElement>("a.pin")) {
  number.ariaHasPopup = "dialog";
  const cite = (): void => {
    // A dialog hands the focus back to where it was, and the link's own jump has just taken it away.
    number.focus({ preventScroll: true });
    citeOrAppeal({ id: number.hash.slice(1), label: number.ariaLabel ?? "" }, word("appealParagraph"));
  };
  number.addEventListener("click", () => setTimeout(cite));
}
