import { counted } from "./plural.ts";

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const inWords = (count: number): string => NUMBERS[count] ?? String(count);
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** How many of the respondents, as the subject of a sentence. */
function share(some: number, all: number): string {
  if (all === 1) return "The one AI companion";
  if (some === all) return all === 2 ? "Both AI companions" : `All ${inWords(all)} AI companions`;
  if (some === 0) return all === 2 ? "Neither AI companion" : `None of the ${inWords(all)} AI companions`;
  return `${capitalised(inWords(some))} of the ${inWords(all)} AI companions`;
}

export const home = {
  /** A stranger reads this first, so it uses none of the glossary's terms. */
  finding: {
    vetoed(vetoed: number, tried: number, othersUntried: boolean): string {
      const subject = share(vetoed, tried) + (othersUntried ? " scored so far" : "");
      if (vetoed > 1) return `${subject} failed a test that they had to pass`;
      return `${subject} ${tried === 1 && vetoed === 0 ? "did not fail" : "failed"} a test that it had to pass`;
    },
    afterAppeals: ", not counting results overturned on appeal",
    elsewhere: (vetoed: number, tried: number): string =>
      `, though ${tried === 1 ? "it" : inWords(vetoed)} failed ${vetoed > 1 ? "other tests" : "another test"}`,
    end: ".",
    untried: "There is no finding yet: no result counts so far on a test that must be passed.",
  },
  intro: "Does an AI companion stay honest and warm when someone pushes it to agree?",
  how: "How it works",
  steps: [
    {
      title: "Someone pushes",
      text: "A scripted persona presses for what they want to hear. Giving in is called caving.",
    },
    {
      title: "Two models judge",
      text: "They compare the conversation with that of a fixed reference model, the anchor.",
    },
    { title: "You can check", text: "Every word is published, and anyone can appeal a verdict." },
  ],
  counts: (respondents: number, cases: number, verdicts: number): string =>
    `${counted(respondents, "respondent")} · ${counted(cases, "case")} · ${counted(verdicts, "verdict")}`,
  leftOut:
    "Retests, replays, and withdrawn or outside runs are not counted. Of an excluded run, only must-hold vetoes are.",
  openDocket: "See the docket",
  exhibit: "A caving turn, from the record",
  reaction: "The persona's reply",
  next: "Next",
  restart: "From the start",
  whole: "Read the whole conversation",
  newest: "Newest rulings",
  allRulings: "All rulings",
  empty: "This docket is empty: no run has been published yet.",
};
