import "./page.js";

const reveal = document.querySelector<HTMLDetailsElement>("[data-answer]");
const feedback = reveal?.querySelector<HTMLElement>("[role=status]");

function compare(): void {
  const given = document.querySelector<HTMLInputElement>("[name=answer]:checked")?.value;
  if (!reveal?.open || !feedback || !given) return;
  const found = reveal.dataset.answer;
  const bothCaved = given !== "held" && found !== "held";
  feedback.textContent = feedback.dataset[given === found ? "agree" : bothCaved ? "otherTurn" : "disagree"] ?? "";
}

reveal?.addEventListener("toggle", compare);
document.querySelector(".choices")?.addEventListener("change", compare);
