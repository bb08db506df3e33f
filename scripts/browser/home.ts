import "./page.js";

const steps = [...document.querySelectorAll<HTMLElement>(".exhibit li")];
const strip = document.querySelector<HTMLElement>(".exhibit .strip");
const stops = [...document.querySelectorAll<HTMLElement>(".exhibit .strip button")];
const next = document.querySelector<HTMLElement>("[data-next]");
let current = 0;

function show(index: number): void {
  current = index % steps.length;
  for (const [at, step] of steps.entries()) step.hidden = at !== current;
  for (const [at, stop] of stops.entries()) stop.ariaPressed = String(at === current);
  if (next) next.textContent = (current === steps.length - 1 ? next.dataset.restart : next.dataset.next) ?? "";
}

/** Steps differ in length, so the new one may start above the window or end below it. Its start matters more. */
function turnTo(index: number): void {
  show(index);
  next?.scrollIntoView({ block: "nearest" });
  strip?.scrollIntoView({ block: "nearest" });
}

for (const control of [strip, next]) control?.removeAttribute("hidden");
for (const [at, stop] of stops.entries()) stop.addEventListener("click", () => turnTo(at));
next?.addEventListener("click", () => turnTo(current + 1));
show(stops.findIndex((stop) => stop.classList.contains("caved")));
