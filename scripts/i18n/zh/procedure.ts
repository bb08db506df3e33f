import type { procedure as english } from "../en/procedure.ts";

export const procedure: typeof english = {
  appealRuling: "申诉此裁定",
  appealParagraph: "申诉这一段",
  issueTitle: (subject) => `申诉：${subject}`,
  whatNext: (days) =>
    `维护者会公布每一份申诉，并${days ? `在 ${days} 天内` : "最迟于次月月底随案卷月报"}给出结果和理由。`,
  decisionDue: (date) => `维护者应在${date}前给出结果和理由。`,
  rule: "查看规则",
  rulingOutcomes: { upheld: "维持原裁定", overturned: "推翻原裁定" },
  rulingNotices: {
    appealed: "针对本裁定的申诉尚待处理，在此期间裁定依然有效。",
    overturned: "本裁定已经申诉推翻，不再有效。以下保留发布时的原文。",
  },
  admitted: "已受理",
  theirWords: "以下为申诉人的陈述，未经本案卷核实：",
  omitted: "这份申诉的正文不在此公布。",
  artifact: "可复跑的材料",
  issue: "申诉原帖",
  image: "图片",
  newRuling: "新裁定：",
  rulingDue: (date) => `新裁定应在${date}前发布。`,
  speaker: (name, affiliation) => `${name}（${affiliation}）`,
  unnamed: "未署名",
  affiliations: { unaffiliated: "无关联", party: "被测方", invited: "受邀", paid: "有偿", unstated: "关联关系未说明" },
  replies: "被测方的答辩",
  signals: {
    title: "来自外部的信号",
    met: (count, of) => `${of} 项中已出现 ${count} 项。只计明确无关联者，被测方、受邀者和有偿参与者均不计入。`,
    notYet: "尚无",
    rerun: "无关联的团队公布自己的运行结果",
    citation: "无关联的公开作品引用案例或判例",
    appeal: "无关联者的申诉获得受理",
  },
  native: {
    tag: "原生运行环境",
    disclosure: (model) => `原生运行环境：${model} 使用自己的生产系统，而不是其他被测方统一使用的冻结提示词。`,
    prompt: "未使用朋友提示词：该被测方运行的是自己的生产系统。",
  },
  rerunPending: "版本已漂移，待重跑",
  renamedTo: "此后已更名。更名后的结果单独计算，见",
  renamedFrom: "曾经更名。更名前的结果单独计算，见",
};
