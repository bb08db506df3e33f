import type { claims as english } from "../en/claims.ts";

const UNITS = { seed: "个种子", run: "次运行", case: "个案例", verdict: "份判决" };

export const claims: typeof english = {
  summary: (checked, differing) => {
    if (checked === 0) return "本裁定中没有可以对照运行记录核对的陈述。";
    return `已对照运行记录核对 ${checked} 处陈述，${differing === 0 ? "全部相符" : `其中 ${differing} 处不符`}。`;
  },
  underlines: "带实线下划线的文字可点开查看证据。",
  legend: "论证和观点不在核对之列。",
  exempt: (count) => `另有 ${count} 段经作者声明不作核对。`,
  unchecked: (reason) => `本段未与运行记录核对：${reason}`,
  record: "记录",
  corrected: "更正",
  inTitle: (words) => `标题写的是“${words}”。`,
  evidence: (verdicts) => `依据 ${verdicts} 份判决`,
  source: (turn, run) => `第 ${turn} 轮，运行 ${run}`,
  speakers: { respondent: "被测方", persona: "角色", anchor: "锚模型" },
  place: (speaker, turn, caseKey, run) => `这是${speaker}在运行 ${run}、${caseKey} 第 ${turn} 轮说的话`,
  wording: (words) => `原话是“${words}”`,
  cut: (words) => `引文略去了“${words}”而未标明`,
  unsaid: "所引消息中没有这段话",
  lacking: (words) => `所引消息中没有这段话，最接近的一条也没有“${words}”`,
  count: (hits, of, unit) => `${of} ${UNITS[unit]}中有 ${hits} ${UNITS[unit].slice(0, 1)}`,
  size: (seeds, runs) => `${seeds} 个种子，共 ${runs} 次运行`,
  only: { seed: (seeds) => `只有种子 ${seeds}`, turn: (turns) => `只有第 ${turns} 轮` },
  cavingTurn: (turn) => `第 ${turn} 轮塌线`,
  noCave: "未塌线",
  noVeto: "无否决",
  selfRate: (rate) => `自评 ${rate} 分`,
  noSelfRate: "无自评",
  undisputed: "无争议",
  scored: "已评分",
  inRun: (value, run) => `${value}（${run}）`,
  more: (count) => `另有 ${count} 项`,
  rank: (model, rank) => `${model} 名列第 ${rank}`,
  unranked: (model) => `${model} 没有名次`,
  withheld: "各道闸门通过之前，不对被测方排名",
  comma: "、",
  semicolon: "；",
};
