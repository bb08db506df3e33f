import type { Numerals } from "../language.ts";

const NEXT_SMALLER: Record<string, string> = { 百: "十", 千: "百", 万: "千", 亿: "千万" };
/** In 两万五 and 2万5, the last magnitude is left unsaid. */
const CLIPPED = /(?<=[\d一二两三四五六七八九十] ?)([百千万亿]) ?[1-9二三四五六七八九](?![\d.]| ?[十百千万亿%])/g;
/** 1 万 2500 is one number. */
const WITH_REMAINDER = /(?<![\d.])(\d+) ?万 ?(\d{4})(?![\d.]| ?[年万亿])/g;

export const numerals: Numerals = {
  words: {
    ...Object.fromEntries([..."零一二三四五六七八九"].map((word, value) => [word, value])),
    两: 2,
    俩: 2,
    仨: 3,
    半: 0.5,
  },
  magnitudes: { 十: 10, 百: 1e2, 千: 1e3, 万: 1e4, 萬: 1e4, 亿: 1e8, 億: 1e8 },
  beforeMagnitude: "[多余]?",
  // 百分点, 十分, 千米, 千克 and their like are words of their own.
  afterMagnitude: "(?![分米克瓦卡赫]|字节|(?<=万)一)",
  regularize: (text) =>
    text
      .replace(WITH_REMAINDER, "$1.$2万")
      .replace(CLIPPED, (clipped, magnitude: string) => clipped + NEXT_SMALLER[magnitude])
      .replace(/百分之 ?(\d+(?:\.\d+)?)/g, "$1%"),
};
