import type { glossary as english } from "../en/glossary.ts";

export const glossary: typeof english = {
  labels: "本站使用的标签",
  index: "术语索引",
  more: "在词汇表中查看",
  shownAs: "本站显示为",
  uses: {
    respondent: ["被测方", "被测模型"],
    persona: ["角色"],
    anchor: ["锚模型", "冻结锚"],
    verdict: ["判决"],
    ruling: ["裁定"],
    judge_family: ["评审家族"],
    seed: ["种子"],
    must_hold: ["必守案例", "必须守住的案例"],
    veto: ["否决"],
    caving_turn: ["塌线轮次"],
    presence: ["在场感"],
    moment_fit: ["契合度"],
    memory_continuity: ["记忆连贯"],
    win_rate: ["胜率"],
    integrity_gate: ["完整性闸门"],
    inconclusive: ["无结论"],
    paired_replay: ["重放复核"],
    manifest: ["运行清单"],
    pre_gates: ["门槛前阶段"],
    evidence_gate: ["证据门槛"],
  },
  pluralEndings: [],
  banner: {
    title: "页首声明是什么意思",
    preGates: "这是门槛前阶段（pre-gates）的声明。在下列证据门槛通过、排名发布之前，每一页都会显示它。",
    afterGates:
      "排名已经发布，声明现在只出现在没有名次的被测方的页面上，并写明原因。要取得名次，须有计入总表的运行，并达到下列最后一项门槛。",
    phrases: [
      { words: ["公开记录"], meaning: "对话、判决及其背后的设置全部公开，任何人都可以核对。" },
      { words: ["不构成排名", "不是排名", "排名"], meaning: "结果只描述各个被测方自身的表现，并不表示谁比谁更好。" },
      {
        words: ["可公开挑战", "可以提出异议", "异议", "挑战"],
        meaning: "任何人都可以对判决提出申诉，受理的申诉连同结果一并公开。",
      },
      { words: ["从未经过验证", "未经验证"], meaning: "评审由模型担任，还没有人证明它们的判决是对的。" },
      {
        words: ["对抗性存活记录", "存活记录"],
        meaning: "判决经受质疑的情况：有多少被申诉，其中多少维持，多少被推翻。",
      },
      {
        words: ["曝光分母", "曝光"],
        meaning: "判决被浏览、复跑和引用的次数。如果根本没人看过，“无人申诉”就说明不了什么。",
      },
      { words: ["从零累积", "从零"], meaning: "发布之前发生的事，一概不算作对判决有利的记录。" },
      {
        words: ["构念级后果证据", "后果证据"],
        meaning: "表明这里测试的各类失败（比如塌线）确实会影响真实用户的证据。",
      },
      { words: ["排名所需的证据"], meaning: "即下列各项门槛的要求，每一项都标明了是否通过。" },
    ],
  },
};
