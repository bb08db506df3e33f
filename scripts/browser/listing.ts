import { copyButton } from "./controls.js";
import "./page.js";

for (const block of document.querySelectorAll<HTMLElement>("[data-copy]")) block.after(copyButton(block));

const filter = document.querySelector<HTMLElement>(".filter");
if (filter) {
  filter.hidden = false;
  filter.addEventListener("input", () => {
    const words = (filter.querySelector("input")?.value ?? "").toLowerCase().split(/\s+/);
    const outcome = filter.querySelector("select")?.value;
    const rows = [...document.querySelectorAll<HTMLTableRowElement>(".verdicts tbody tr")];
    for (const row of rows) {
      const text = [...row.cells].map((cell) => cell.textContent.toLowerCase()).join(" ");
      row.hidden = (!!outcome && row.className !== outcome) || !words.every((one) => text.includes(one));
    }
    filter.querySelector("[role=status] span")?.replaceChildren(String(rows.filter((row) => !row.hidden).length));
  });
}
