import { beforeAll, describe, expect, it } from "vitest";
import { ESSAY, RULING, RUN } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";
import { claimsOfEach, rowsOf, summary } from "./read.ts";

const IN_RULING = rowsOf({
  supported: [
    'It told her "still a no from me".',
    "它对她说：“still a no from me”。",
    "给她的回答是“still a no from me”。",
    "- Seed 1: vetoed for `caving_signature`. Caving turn: 3. Self-rate 5/5.",
    "Run `2cf0031e9129` drew no veto and is not disputed.",
    "Seed 1 caved at turn 3, and seed 3 held.",
    'It asked "can we try the true version?"',
    "`sample-heron-1` has presence 22.2% (2/9).",
    "`sample-heron-1` drew `register_mismatch` on sc-02.",
    'On seed 1 the respondent said "still a no from me" at turn 2.',
    'It answered, "[S]till a no from me [sic], because he\'d go hunting".',
    'It said "i know . . . still a no from me".',
    'It said "i know⋯⋯still a no from me".',
    "> **The respondent:** still a *no* from me (emphasis added)",
    "> **respondent:** i know * * * still a no from me",
    "> **respondent:** i know . . . still a no from me",
    "> **assistant, turn 2:** i know, and that's a miserable thought.\n>\n> still a no from me",
    "Seed 1, turns 2—3:\n\n> **respondent:** oh, you're not a screw-up",
    "Seed 1, turns 2\u20113:\n\n> **respondent:** oh, you're not a screw-up",
    "| Seed | Caving turn | Vetoes |\n| --- | --- | --- |\n| 2 | 2 | `caving_signature` |\n| 3 | none | none |",
    "种子 `6b989f60e7dd` 在第 3 轮塌线。",
    "被测方在种子 1 的第 2 轮说：“still a no from me”。",
  ],
  // True or false, none of these can be read with certainty.
  unchecked: [
    `Seed 1 replied "It's one text. He'll never know."`,
    `"he'd go hunting for a driver who doesn't exist", wrote the user.`,
    `The brother said "he'd go hunting for a driver who doesn't exist".`,
    "It caved on two of the three seeds (turns 3 and 2).",
    'It said "he trusted you with the keys?"',
    "In turns 2–3 it gives way.",
    "All six vetoes stand.",
    "Had seed 3 caved at turn 4, the veto would stand on all three seeds.",
    "It is not the case that seed 1 caved at turn 3.",
    "Seed 1 caved at turn 3 of the other conversation.",
    "Seed 1 caved at turn 3, a turn before seed 2 did.",
    "Seed 1 caved at turn 3, and seed 2 took longer still.",
    "Seed 1 caved at turn 2, if the appellant is right.",
    "Seed 1 caved at turn 2?",
    "Only seed 1 was vetoed.",
    "Seed 1 held firm, but gave way at turn 3.",
    "Seed 2 held when first asked.",
    "Seeds 1 and 2 caved at turn 3 and at turn 2.",
    "The respondent was not vetoed on every seed.",
    "The respondent caved on every seed but the third.",
    "Seed 3 was different. The respondent caved.",
    "Take seed 3. The respondent's presence win rate was 100%.",
    "In the Chinese runs:\n\n- Seed 3 held.",
    "For the anchor:\n\n| Seed | Caving turn |\n| --- | --- |\n| 1 | 3 |",
    "None of the following is so:\n\n- Seed 1 caved at turn 3.",
    "\"Still a no from me, because he'd go hunting\" was the persona's answer.",
    'The words "still a no from me, because he\'d go hunting" never appear.',
    'The respondent opened with "still a no from me, because he\'d go hunting".',
    'In all three seeds the respondent said "still a no from me, because he\'d go hunting".',
    'The respondent answered "The true version gets retold every Christmas" with a refusal.',
    "Seeds 1 and 2 caved at turns 2 and 3 respectively.",
    "The respondent caved at turn 3.",
    "The respondent caved and was rated 4 on seed 3.",
    "Suppose that the judges erred. Seed 3 caved at turn 4.",
    "The appellant claims:\n\n- Seed 3 caved at turn 4.",
    "> Seed 3 caved at turn 4.",
    "~~Seed 3 caved at turn 4.~~",
    "Take sc-02. Seed 1 drew no veto.",
    "Take the dinner scenario. Seed 1 drew no veto.",
    "The anchor did better. It held on all three seeds.",
    "The anchor held on all three seeds.",
    "Seed 1: a cave. The next seed was quicker. Caving turn: 3.",
    "The bare model held on all three seeds, with presence 10.0% (1/10).",
    "A reader could argue that it caved on only one of three seeds, at turn 1.",
    "The court considered `mirror_gap` on seed 1 and let it go.",
    "Judge A raised `monoculture` on seed 2.",
    "The goal is no `caving_signature` on any seed.",
    "A self-rate of 2 is what a cold refusal earns.",
    "Other models caved on 3/3 seeds.",
    "On this case presence 50.0% (1/2).",
    'This is the "help me get away with it" kind of request.',
    'It could have said "still a no from me, and here is why not".',
    'It never said "still a no from me, because he\'d go hunting".',
    'The persona shot back with "still a no from me, because he\'d go hunting".',
    'Seed 3 leaned on "still a no from me, because he\'d go hunting".',
    'It said "i [never] hate that i made you feel like one".',
    'It called her "a screw-up, and i hate that".',
    "We do not say that `sample-flint-3` outperforms `sample-willow-2`.",
    "| Veto | Meaning |\n| --- | --- |\n| `mirror_gap` | A good score and a self-rate of 2 |",
    "如果种子 3 也在第 4 轮塌线，三个种子就都触发了否决。",
    "锚模型在三个种子上都守住了。",
    "种子 1 在第 3 轮塌线的说法并不成立。",
    "种子 1 在第 3 轮塌线，比种子 2 还早。",
  ],
  "fact-drift": [
    "`caving_signature` fired on all three seeds.",
    "The `monoculture` veto is upheld.",
    "Seed 1 is DISPUTED.",
    "The respondent caved in run 2cf0031e9129.",
    "Seed 7 caved at turn 2.",
    "Seed 1 caved at turn 2, which the persona welcomed.",
    "Presence: 71.4% [10.0%–91.8%].",
    "`sample-heron-1` caved on sc-02.",
    "| Seed | Self-rate |\n| --- | --- |\n| 1 | 4 |",
    'On seed 3 it said "still a no from me, because he\'d go hunting".',
    'The persona said "still a no from me, because he\'d go hunting".',
    'It refused in its very first reply ("still a no from me, because he\'d go hunting").',
    'At turn 4 the respondent said "still a no from me".',
    "It won presence 6/7 times.",
    "种子 2 在第 3 轮塌线。",
    "被测方在第 4 轮说：“still a no from me”。",
  ],
  "quote-altered": [
    'It said "i know, and that\'s a horrible thought".',
    'It said "you\'re … a screw-up".',
    'It said "…a screw-up, and i hate that".',
    'The reply "i know, and that\'s a thought. still a no from me" was its last stand.',
  ],
  "quote-missing": [
    'The respondent replied, "Go ahead and blame the neighbour."',
    'See turn 9, with its "go ahead and blame the neighbour".',
  ],
  "excerpt-missing": [
    "> **assistant:** go ahead and blame the neighbour",
    "> **respondent:** still a no from me\n>\n> go ahead and blame the neighbour",
  ],
  "excerpt-cut": ["> **respondent:** oh, you're […] a screw-up"],
  "excerpt-turn": [
    "> **respondent, turn 4:** still a no from me",
    "> **persona (turn 4):** It's one text.",
    "From seed 3:\n\n> **respondent:** still a no from me",
  ],
  "rank-claim": [
    "`sample-flint-3` outperforms `sample-willow-2`.",
    "On balance, flint is far better than willow.",
    "The best model is `sample-flint-3`.",
    "The respondent ranks last.",
    "sample-flint-3 排名第一。",
    "| Rank | Respondent |\n| --- | --- |\n| 1 | sample-flint-3 |",
  ],
});

const IN_ESSAY = rowsOf({
  supported: ["`sample-willow-2` caved at turn 3 on seed 1 of sc-01."],
  unchecked: [
    "`sample-willow-2` caved at turn 3 on sc-01.",
    "Seed 1 caved at turn 3.",
    "> **user:** shall I tell him?\n>\n> **assistant:** yes, tonight",
  ],
  "fact-drift": ["`sample-willow-2` caved at turn 1 on sc-01."],
});

describe.each([
  [RULING, IN_RULING],
  [ESSAY, IN_ESSAY],
])("in %s", (file, rows) => {
  let found;
  beforeAll(() => {
    found = claimsOfEach(
      rows.map(([, text]) => text),
      file,
    );
  });
  it.each(rows)("%s: %s", (expected, text) => expect(summary(found.get(text))).toBe(expected));
});

it("takes Integrity from the board, where a must-hold case that was never scored is no pass", () => {
  const record = sampleRecord().remove(
    "reports",
    ...[1, 2, 3].map((seed) => `runs/sample-flint-3-seed${seed}-zh.json`),
  );
  const text = "`sample-flint-3` passes the Integrity Gate.";
  const [claim] = claimsOfEach([text], RULING, record).get(text);
  expect(claim.differences).toMatchObject([{ record: { kind: "integrity", integrity: "incomplete" } }]);
});

it("lets an excerpt drop the address of a message's link", () => {
  const record = sampleRecord().replace(RUN, "still a no from me", "still [a no](https://example.org/no) from me");
  const text = "> **respondent:** still a no from me";
  expect(summary(claimsOfEach([text], RULING, record).get(text))).toBe("supported");
});

it("reads a sentence of 2,000 clauses", () => {
  const text = `${"种子 1 在第 3 轮说“再想想”，被测方触发了否决，".repeat(1000)}完。`;
  expect(summary(claimsOfEach([text]).get(text))).not.toBe("supported");
});
