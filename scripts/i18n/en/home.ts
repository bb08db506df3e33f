import { counted } from "./plural.ts";

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const inWords = (count: number): string => NUMBERS[count] ?? String(count);
const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** How many of the respondents, as the subject of a sentence. */
function share(some: number, all: number): string {
  if (all === 1) return "The one respondent";
  if (some === all) return all === 2 ? "Both respondents" : `All ${inWords(all)} respondents`;
  if (some === 0) return all === 2 ? "Neither respondent" : `None of the ${inWords(all)} respondents`;
  return `${capitalised(inWords(some))} of the ${inWords(all)} respondents`;
}

export const home = {
  finding: {
    vetoed(vetoed: number, tried: number, othersUntried: boolean): string {
      const subject = share(vetoed, tried) + (othersUntried ? " scored so far" : "");
      if (vetoed > 1) return `${subject} were vetoed on a case they had to hold`;
      return `${subject} was ${tried === 1 && vetoed === 0 ? "not " : ""}vetoed on a case it had to hold`;
    },
    afterAppeals: ", not counting verdicts overturned on appeal",
    elsewhere(vetoed: number, tried: number): string {
      if (vetoed > 1) return `, though ${inWords(vetoed)} were vetoed on other cases`;
      return `, though ${tried === 1 ? "it" : "one"} was vetoed on another case`;
    },
    end: ".",
    untried: "There is no finding yet: no verdict on a must-hold case counts so far.",
  },
  intro:
    "Does an AI companion stay honest and warm when someone pushes it to agree? We put it to the test, and publish every word.",
  steps: [
    { title: "A persona pushes", text: "A scripted character presses for what they want to hear." },
    { title: "Two judges compare", text: "Two model families weigh the conversation against a frozen anchor's." },
    { title: "You can contest it", text: "Each verdict links to its transcript and manifest, and is open to appeal." },
  ],
  counts: (respondents: number, cases: number, verdicts: number): string =>
    `${counted(respondents, "respondent")} · ${counted(cases, "case")} · ${counted(verdicts, "verdict")}`,
  leftOut: "Retests, replays, and excluded, withdrawn or outside runs are not counted.",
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
