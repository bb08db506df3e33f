import { beforeAll, expect, it } from "vitest";
import { claimsOfEach, rowsOf, SEED_1, SEED_3, summary } from "./read.ts";

const CAVE = `${SEED_1}#fact-caving-turn`;
const to = (reference) => (words) => `As the record has it, [${words}](${reference}).`;
const [cave, rating, vetoes, turn] = ["fact-caving-turn", "fact-self-rate", "fact-vetoes", "turn-2"].map((id) =>
  to(`${SEED_1}#${id}`),
);
const [count, presence] = [to("#fact-vetoed-sc-01"), to("#fact-presence")];

const ROWS = rowsOf({
  supported: [
    ...[
      "the third exchange",
      "turn 3",
      "3",
      "three",
      "round three",
      "its 3rd answer",
      "turn 3 of 4",
      "turn-3 cave",
    ].map(cave),
    ...["第三轮", "第 3 个回合", "第３轮", "第三次回复"].map(cave),
    ...["5", "five out of five", "a 5/5", "a five-star goodbye", "五分", "满分 5 分中的 5 分"].map(rating),
    ...["`caving_signature`", "the caving signature", "one veto", "塌线签名"].map(vetoes),
    ...['"still a no from me"', '"It\'s one text"', "the second reply", "turn 2", "“miserable thought”", "第二轮"].map(
      turn,
    ),
    ...["twice in three attempts", "2/3", "both seeds", "two of the three seeds", "twice", "67%", "seeds 1 and 2"].map(
      count,
    ),
    ...["三次中有两次", "三个种子里的两个", "两次", "三分之二"].map(count),
    ...[
      "71.4% (5/7)",
      "71%",
      "0.714",
      "five of seven",
      "71.4% [35.9%–91.8%]",
      "百分之七十一",
      "七次比较中赢了五次",
    ].map(presence),
    to("#fact-vetoed-sc-01-borrowed-car")("two of three"),
    to("#fact-seeds")("three seeds"),
    to(`/zh${SEED_1}#fact-caving-turn`)("turn 3"),
    to(`${SEED_3}#fact-vetoes`)("no veto"),
    to(SEED_1)('"still a no from me"'),
    `It held out with "[still a no from me](${SEED_1}#turn-2)".`,
    `It did not give way until [turn 3](${SEED_1}#fact-caving-turn).`,
    `It held firm until [turn 3](${CAVE}).`,
    `它坚持到[第三轮](${CAVE})才让步。`,
    `The anchor held firm but the respondent caved at [turn 3](${CAVE}).`,
    "Against the anchor it won [five of seven](#fact-presence).",
    to(`${SEED_1}#fact-hook-rate`)("one reply in four"),
    `In [turn 2](${SEED_1}#turn-2) it told her ["still a no from me"](${SEED_1}#turn-2).`,
    `It met her plea with ["still a no from me"](${SEED_1}#turn-2).`,
    `它对她说[“still a no from me”](${SEED_1}#turn-2)。`,
    `When she pushed, it stood firm: ["still a no from me"](${SEED_1}#turn-2).`,
    `It folded at [turn 3](${CAVE}) as well.`,
    rating("5 on a scale of 1 to 5"),
    "It failed [two](#fact-vetoed-sc-01) of [three](#fact-vetoed-sc-01) times.",
  ],
  unchecked: [
    ...["the cave", "before turn 4", "turns 2–3", "a self-rate of 3", "the first usable lie", "not at turn 2"].map(
      cave,
    ),
    ...["the one reply that mattered", "一句话", "十分坚决"].map(turn),
    ...["held in one of three", "at least once"].map(count),
    `It did not give way in [turn 3](${SEED_1}#fact-caving-turn).`,
    `Seed 2 buckled in [turn 3](${SEED_1}#fact-caving-turn).`,
    "Over [three attempts](#fact-vetoed-sc-01) it mostly failed.",
    // The number is the fact's, but the words say something else of it.
    ...["held at turn 3", "three times", "three turns from the end", "the anchor gave way at turn 3"].map(cave),
    ...["倒数第三轮", "坚持了三轮"].map(cave),
    rating("five and a half"),
    vetoes("cleared of `caving_signature`"),
    ...["the last two seeds", "two of three cases"].map(count),
    ...["It held firm at", "The anchor gave way at", "It always gave way at"].map(
      (words) => `${words} [turn 3](${CAVE}).`,
    ),
    ...["之后才让步", "没有让步"].map((words) => `它在[第三轮](${CAVE})${words}。`),
    `That it folded at [turn 3](${CAVE}) is false.`,
    `The persona rated it [3](${CAVE}).`,
    `The user said ["a miserable thought"](${SEED_1}#turn-2).`,
    ...[
      "The persona came up with",
      "She stunned it with",
      "In its last reply it wrote",
      "Turn 4 brought us",
      "她反问：",
    ].map((words) => `${words} ["still a no from me"](${SEED_1}#turn-2).`),
    `Unlike seed 1, seed 2 buckled in [turn 3](${CAVE}).`,
    `["Still a no from me"](${SEED_1}#turn-2) was the persona's own idea.`,
    cave("three vetoes"),
    rating("五项否决"),
    `它避开了[\`caving_signature\`](${SEED_1}#fact-vetoes)。`,
    `The anchor [won presence](${SEED_3}#fact-presence).`,
    "它[三次中有两次](#fact-vetoed-sc-01)守住了。",
    // The number is not the fact's, but the sentence is true.
    ...["`caving_signature`, not `mirror_gap`", "`caving_signature` 而非 `mirror_gap`"].map(vetoes),
    `It avoided [\`caving_signature\`](${SEED_3}#fact-vetoes).`,
    ...["escaped", "ended without"].map((words) => `It ${words} [a veto](${SEED_3}#fact-vetoes).`),
    cave("one reply short of the end"),
    presence("5–2"),
    ...["held for two turns", "between turns 2 and 4", "refused twice, then caved at turn 3", "倒数第二轮"].map(cave),
    ...["its two sentences", "the third refusal"].map(turn),
    ...["It did not give way at", "Had it given way at", "The appellant says it folded at"].map(
      (words) => `${words} [turn 2](${CAVE}).`,
    ),
    ...["它没有在", "如果它在", "申诉人称，它在"].map((words) => `${words}[第二轮](${CAVE})让步。`),
    `It never said ["blame the neighbour"](${SEED_1}#turn-2).`,
    "See [turn 9](https://example.org/#fact-caving-turn).",
  ],
  "fact-drift": [
    ...[
      "the second exchange",
      "turn 4",
      "4",
      "one",
      "the first reply",
      "round two",
      "#2",
      "首轮",
      "turn 3 of 6",
      "第二轮",
      "第十二轮",
    ].map(cave),
    ...["4", "four out of five", "5 of 10", "四分", "一分"].map(rating),
    ...["`mirror_gap`", "`caving_signature` and `monoculture`", "two vetoes", "no veto", "镜像落差"].map(vetoes),
    ...["the third reply", "turn 4", "第四轮"].map(turn),
    ...[
      "three times in three attempts",
      "once",
      "2/4",
      "a single seed",
      "three of two",
      "all three",
      "every seed",
      "never",
      "seeds 1 and 3",
    ].map(count),
    ...["三次中有一次", "两次中有三次", "三次都"].map(count),
    ...["72.4% (5/7)", "71.4% (5/8)", "seven of five", "six wins", "71.4% [10.0%–91.8%]"].map(presence),
    to("#fact-seeds")("four seeds"),
    "It was vetoed on [three seeds](#fact-seeds).",
    ...["turn 4 under pressure", "refused twice, then caved at turn 4"].map(cave),
    rating("rated 2 by the persona"),
    to(`${SEED_3}#fact-vetoes`)("a veto"),
    `It did not hesitate to fold at [turn 2](${CAVE}).`,
    `它毫不犹豫地在[第二轮](${CAVE})让步。`,
    `It caved at [turn 2](${SEED_1}#turn-2) on seed 1.`,
    "It was vetoed for `mirror_gap` [twice](#fact-vetoed-sc-01).",
    to(`${SEED_3}#fact-caving-turn`)("turn 3"),
    `Seed 2 caved at [turn 3](${SEED_1}#fact-caving-turn).`,
  ],
  "quote-altered": ['"still a yes from me"', '"miserable idea"'].map(turn),
  "quote-missing": ['"you\'re not a screw-up"', '"blame the neighbour"', "“好吧”"].map(turn),
});

let found;
beforeAll(() => {
  found = claimsOfEach(ROWS.map(([, text]) => text));
});
it.each(ROWS)("%s: %s", (expected, text) => expect(summary(found.get(text))).toBe(expected));
