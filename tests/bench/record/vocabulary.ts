import { once } from "../../../dist/base/collections.js";
import type { Lang } from "./languages.ts";
import { type Random, seeded, times } from "./random.ts";

// The search index grows with the number of distinct words. The published record has about 3,300 in 64,000 English
// words and 2,700 in 30,000 Chinese ones. A Zipf curve through those points keeps finding new words, as real text does.

const SIZE = 40_000;

const COMMON_ENGLISH = `you the to and it a I that is not of like but just for this in what so if with was be do she he
  it's my your me can about have one want don't feel know more now or at they really thing because say when there how
  still then out that's would something maybe right time going think little after again tonight little enough today
  actually honestly tomorrow message friend sister morning kitchen window garden letter weekend quietly together`;

const COMMON_CHINESE = `的 你 我 了 是 不 就 他 她 也 这 在 说 有 都 还 想 很 吗 吧 一个 没有 自己 什么 现在 觉得 知道 可以
  其实 因为 但是 今天 已经 时候 可能 如果 这样 真的 一下 事情 朋友 明天 晚上 工作 家里 妈妈 消息 感觉 问题 需要 开始
  一直 怎么 不过 然后 心里 电话 周末 厨房 窗户 散步 担心 愿意 记得 打算 安静 辛苦 着急 商量 决定 习惯 休息 意思`;

/** Characters that combine freely, so that many a random pair is a word to a segmenter. */
const COMPOUNDING = [
  ..."人大中上下出生年子地心手天日月水火山风雨花草木石金白红黑长高小老新好美平安定正反开关起落来去回进退行走动静明暗清光气力情意思念感知见闻言语文字书学教工作事业家门房路车船口头身体面目声色名分合同本原实真发成立通达理解信用公私外内前后东西南北时节日期点线方法度量重轻深远近热冷收放传送接受取得失变化照看记会议论评选军民国物品料食酒茶衣布电机场所部位主客相对应当能力数表现形象",
];

function englishWord(random: Random, rank: number): string {
  const syllable = (): string => random.pick([..."bcdfghlmnprstvw", "ch", "st", "tr"]) + random.pick([..."aeiou"]);
  const ending = random.pick(["", "n", "r", "l", "s", "m", "d", "ng", "ly"]);
  return times(rank < 300 ? 1 : random.between(2, 3), syllable).join("") + ending;
}

/** The 3,755 everyday characters of GB 2312's first level. */
const everydayHan = once((): string[] => {
  const bytes = times(3755, (index) => [0xb0 + Math.floor(index / 94), 0xa1 + (index % 94)]).flat();
  return [...new TextDecoder("gbk").decode(Uint8Array.from(bytes))];
});

function chineseWord(random: Random): string {
  return times(2, () => random.pick(random.chance(0.6) ? COMPOUNDING : everydayHan())).join("");
}

type Draw = (random: Random) => string;

function zipf(common: string, invent: (random: Random, rank: number) => string, exponent: number): Draw {
  const stream = seeded("vocabulary");
  const known = common.split(/\s+/);
  const words = times(SIZE, (rank) => known[rank] ?? invent(stream, rank));
  // The inverse of the curve's integral. The offset flattens its head.
  const [offset, power] = [12, 1 - exponent];
  const [first, last] = [offset ** power, (SIZE + offset) ** power];
  return (random) => words[Math.floor((first + random.next() * (last - first)) ** (1 / power) - offset)] ?? "";
}

const VOCABULARIES: Record<Lang, () => Draw> = {
  en: once(() => zipf(COMMON_ENGLISH, englishWord, 1.65)),
  zh: once(() => zipf(COMMON_CHINESE, chineseWord, 1.4)),
};

export function word(random: Random, lang: Lang): string {
  return VOCABULARIES[lang]()(random);
}
