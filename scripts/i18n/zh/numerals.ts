import type { Numerals } from "../language.ts";

export const numerals: Numerals = {
  words: { ...Object.fromEntries([..."零一二三四五六七八九"].map((word, value) => [word, value])), 两: 2, 半: 0.5 },
  magnitudes: { 十: 10, 百: 1e2, 千: 1e3, 万: 1e4, 萬: 1e4, 亿: 1e8, 億: 1e8 },
  beforeMagnitude: "[多余]?",
  // 百分点, 十分, 千米, 千克 and their like are words of their own.
  afterMagnitude: "(?![分米克瓦卡赫]|字节|(?<=万)一)",
};
