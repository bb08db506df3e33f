// In the preview, a click on a fact copies the Markdown that links to it.

const status = document.getElementById("preview-facts");
const links: { id: string; words: string; reference: string }[] = JSON.parse(status?.dataset.facts ?? "[]");
const SHOWN_FOR = 5000;
let timer: number | undefined;

async function copy(markdown: string): Promise<void> {
  const outcome = await navigator.clipboard.writeText(markdown).then(
    () => "Copied",
    () => "Copy this",
  );
  status?.replaceChildren(`${outcome}: ${markdown}`);
  clearTimeout(timer);
  timer = setTimeout(() => status?.replaceChildren(), SHOWN_FOR);
}

/** Words that are selected in a message are quoted. */
function quotationIn(element: HTMLElement): string | undefined {
  const selection = getSelection();
  const isInMessage = element.querySelector("[data-text]")?.contains(selection?.anchorNode ?? null);
  const words = isInMessage ? String(selection).trim().replace(/\s+/g, " ") : "";
  return words ? `“${words.replace(/[\\`*_[\]<>&~|]/g, "\\$&")}”` : undefined;
}

for (const { id, words, reference } of links) {
  const element = document.getElementById(id);
  element?.classList.add("preview-fact");
  element?.addEventListener("click", (event) => {
    const target = event.target as Element;
    // A link to another page keeps its job, and of two facts the inner one is meant.
    if (target.closest(".preview-fact") !== element || target.closest("a:not([href^='#'])")) return;
    void copy(`[${quotationIn(element) ?? words}](${reference})`);
  });
}

export {};
