import "./page.js";

// With no script, every step of the exhibit stands on the page.
const steps = [...document.querySelectorAll<HTMLElement>(".exhibit li")];
const stops = [...document.querySelectorAll<HTMLElement>(".exhibit .strip button")];
let current = 0;

function show(index: number): void {
  current = index % steps.length;
  for (const [at, step] of steps.entries()) step.hidden = at !== current;
  for (const [at, stop] of stops.entries()) stop.ariaPressed = String(at === current);
}

for (const control of document.querySelectorAll<HTMLElement>(".exhibit [hidden]")) control.hidden = false;
for (const [at, stop] of stops.entries()) stop.addEventListener("click", () => show(at));
document.querySelector("[data-next]")?.addEventListener("click", () => show(current + 1));
show(0);
