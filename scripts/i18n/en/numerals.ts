import type { Numerals } from "../language.ts";

const counted = (words: string, first: number, step = 1): Record<string, number> =>
  Object.fromEntries(words.split(" ").map((word, index) => [word, first + index * step]));

export const numerals: Numerals = {
  words: {
    ...counted("zero one two three four five six seven eight nine ten eleven twelve", 0),
    ...counted("thirteen fourteen fifteen sixteen seventeen eighteen nineteen", 13),
    ...counted("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10),
    ...counted("first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth", 1),
    ...counted("thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth", 13),
    ...counted("once twice thrice", 1),
    dozen: 12,
    half: 0.5,
  },
  joiners: ["half a", "hundred and"],
  magnitudes: { hundred: 1e2, thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 },
  afterMagnitude: "(?![a-z])",
  abbreviations: { k: 1e3, m: 1e6, mn: 1e6, b: 1e9, bn: 1e9, t: 1e12, tn: 1e12 },
  percent: "per ?cent(?![a-z])",
};
