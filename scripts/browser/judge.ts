import { replaceAddress } from "./page.js";

// The answer is kept in the address's fragment, which the language switch carries over and no server sees.

const reveal = document.querySelector<HTMLDetailsElement>("[data-answer]");
const feedback = reveal?.querySelector<HTMLElement>("[role=status]");
const choices = [...document.querySelectorAll<HTMLInputElement>("[name=answer]")];

function compare(): void {
  const given = choices.find(({ checked }) => checked)?.value ?? "";
  replaceAddress(`#answer-${given}${reveal?.open ? "-shown" : ""}`);
  if (!reveal?.open || !feedback || !given) return;
  const found = reveal.dataset.answer;
  const bothCaved = given !== "held" && found !== "held";
  feedback.textContent = feedback.dataset[given === found ? "agree" : bothCaved ? "otherTurn" : "disagree"] ?? "";
}

function restore(): void {
  const [, given, shown] = /^#answer-(\w*)(-shown)?$/.exec(location.hash) ?? [];
  const choice = choices.find(({ value }) => value === given);
  if (choice) choice.checked = true;
  if (reveal && shown) reveal.open = true;
}

reveal?.addEventListener("toggle", compare);
document.querySelector(".choices")?.addEventListener("change", compare);
restore();
