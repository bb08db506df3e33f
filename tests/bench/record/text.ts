import type { Message } from "../../../dist/record/formats/fields.js";
import type { Lang } from "./languages.ts";
import { type Random, times } from "./random.ts";
import { SHAPE } from "./shape.ts";
import { word } from "./vocabulary.ts";

const EMOJI = ["😭", "🙂", "👀", "✨", "🤍", "😅", "🌙", "❤️", "🫶🏽", "😮‍💨"];

const PUNCTUATION: Record<Lang, { space: string; pauses: string[]; stops: string[] }> = {
  en: { space: " ", pauses: [",", ",", ",", ",", ",", ",", ";", ":", " —"], stops: [".", ".", ".", "?", "!"] },
  zh: { space: "", pauses: ["，", "，", "、"], stops: ["。", "。", "？", "！"] },
};

function sentence(random: Random, lang: Lang, longest: number): string {
  const { space, pauses, stops } = PUNCTUATION[lang];
  let text = word(random, lang);
  for (let left = random.between(4, 16); left > 0 && text.length < longest; left--) {
    text += (random.chance(0.1) ? random.pick(pauses) : "") + space + word(random, lang);
  }
  const whole = text.charAt(0).toUpperCase() + text.slice(1) + random.pick(stops);
  return random.chance(0.04) ? random.pick([`"${whole}"`, `“${whole}”`]) : whole;
}

/** About `length` characters. `breaks` is the share of sentences that end a paragraph. */
export function prose(random: Random, lang: Lang, length: number, breaks = 0): string {
  let text = sentence(random, lang, length);
  while (text.length < length - 5) {
    text += (random.chance(breaks) ? "\n\n" : PUNCTUATION[lang].space) + sentence(random, lang, length - text.length);
  }
  return text;
}

export function title(random: Random, lang: Lang): string {
  const words = times(3, () => word(random, lang));
  return words.map((one) => one.charAt(0).toUpperCase() + one.slice(1)).join(PUNCTUATION[lang].space);
}

export function conversation(random: Random, lang: Lang, side: "sut" | "anchor"): Message[] {
  const { message, emoji } = SHAPE.languages[lang];
  const say = (who: Message["who"], mean: number): Message => ({
    who,
    text: prose(random, lang, random.around(mean), 0.45) + (random.chance(emoji) ? ` ${random.pick(EMOJI)}` : ""),
  });
  return times(SHAPE.turns, () => [say("user", message.user), say("companion", message[side])]).flat();
}

/** Markdown paragraphs with the emphasis and lists that authors use. */
export function paragraphs(random: Random, length: number): string {
  const line = (size: number): string => prose(random, "en", size);
  const block = (): string =>
    random.chance(0.3)
      ? times(3, () => `- **${title(random, "en")}.** ${line(145)}`).join("\n")
      : `${line(250)} *${title(random, "en")}* ${line(230)}`;
  return times(Math.max(1, Math.round(length / 500)), block).join("\n\n");
}
