import { copyable, openCitation, type Pinpoint, permalink } from "./citing.js";
import { copyButton, element, word } from "./controls.js";

// An owner's copy of an earlier template has only the id.
const appeal = document.querySelector("[data-appeal], a#appeal, pre#appeal");

/** Opens the dialog that cites a turn or a paragraph, with an appeal that points at it. */
export function citeOrAppeal(pinpoint: Pinpoint, label: string): void {
  const whatNext = [...document.querySelectorAll(".what-next")].map((line) => line.cloneNode(true));
  if (appeal instanceof HTMLAnchorElement) {
    const form = new URL(appeal.href);
    form.searchParams.set("permalink", permalink(pinpoint.id));
    form.searchParams.set("title", `${form.searchParams.get("title")} · ${pinpoint.label}`);
    const link = Object.assign(element("a", "button primary", label), { href: form.href });
    openCitation(pinpoint, { action: link, help: whatNext });
  } else if (appeal instanceof HTMLPreElement) {
    const text = appeal.textContent.replace(`${permalink()}\n`, () => `${permalink(pinpoint.id)}\n`);
    openCitation(pinpoint, {
      more: [...copyable(label, text), element("p", "small", word("appealByHand")), ...whatNext],
    });
  } else openCitation(pinpoint);
}

if (appeal instanceof HTMLPreElement) appeal.after(copyButton(appeal));
