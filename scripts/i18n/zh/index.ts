import type { Language } from "../language.ts";
import { claimWording } from "./claim-wording.ts";
import { numerals } from "./numerals.ts";
import { strings } from "./strings.ts";
import { styles } from "./styles.ts";

const HAN = /\p{Script=Han}/u;
const THREE_LATIN_WORDS = /[a-z]+ [a-z]+ [a-z]+/i;

export const language: Language = {
  name: "中文",
  openGraphLocale: "zh_CN",
  fileSuffix: ".zh",
  strings,
  numerals,
  styles,
  detection: {
    occursIn: (text) => HAN.test(text),
    prevailsIn: (text) => HAN.test(text) && !THREE_LATIN_WORDS.test(text),
  },
  writing: {
    sentenceBreak: /(?<=[。！？])/,
    colon: "：",
    space: "",
    characterWidth: 2,
    unspaced: { letters: HAN.source, punctuation: String.raw`\u3000-\u303f\uff00-\uffef` },
    dateMarks: "年月日",
  },
  claims: claimWording,
  labels: { definition: "一句话定义", summary: "摘要" },
};
