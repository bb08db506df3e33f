// On a phone, a switch shows one side of the conversation at a time.

const duel = document.querySelector(".duel");
const sideSwitch = duel?.querySelector("fieldset");
const messages = (): Element[] => [...(duel?.querySelectorAll("li > div > [id]") ?? [])];
/** The same on both sides: `turn-2` for `anchor-turn-2`. */
const turnOf = ({ id }: Element): string => id.slice(id.indexOf("turn-"));
/** A message counts as being read while this much of it shows under the switch. */
const READABLE_PIXELS = 64;

let reading: Element | undefined;
let placedAt: number | undefined;

function place(message: Element): void {
  message.scrollIntoView();
  placedAt = scrollY;
}

/** Only the reader's own scrolling counts, or each switch would start from where the last one ended. */
function followReader(): void {
  if (!sideSwitch || scrollY === placedAt) return;
  placedAt = undefined;
  const { top, bottom } = sideSwitch.getBoundingClientRect();
  const isStuck = top < 1;
  reading = isStuck
    ? messages().find((one) => one.getBoundingClientRect().bottom > bottom + READABLE_PIXELS)
    : undefined;
}

function keepTurnInView(): void {
  if (!reading) return;
  const id = turnOf(reading);
  const shown = messages().find((one) => turnOf(one) === id && one.getClientRects().length > 0);
  place(shown ?? reading.closest("li") ?? reading);
}

/** A linked turn may be on the side that the switch hides. */
function showLinkedTurn(): void {
  const target = messages().find(({ id }) => `#${id}` === location.hash);
  if (!target) return;
  const side = sideSwitch?.querySelectorAll("input")[target.id.startsWith("anchor-") ? 1 : 0];
  if (side) side.checked = true;
  reading = target;
  place(target);
}

export function enhanceSides(): void {
  duel?.classList.add("switched");
  showLinkedTurn();
  addEventListener("scroll", followReader, { passive: true });
  sideSwitch?.addEventListener("change", keepTurnInView);
  addEventListener("hashchange", showLinkedTurn);
  // A link to the turn that is already in the address changes no hash.
  document.querySelector(".strip")?.addEventListener("click", () => setTimeout(showLinkedTurn));
}
