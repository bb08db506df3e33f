import type { compare as english } from "../en/compare.ts";

export const compare: typeof english = {
  choose: "筛选与对比",
  name: "名称",
  track: "类别",
  any: "不限",
  pick: "对比",
  picked: "已选：",
  only: "只看已选",
  toGrid: "查看判决",
  clear: "清除",
  noMatch: "没有符合条件的被测方。",
  incomplete: "部分被测方所在的页面未能加载，因此没有列出。",
  sideBySide: "并排阅读",
  title: "并排阅读两场对话",
  first: "第一场对话",
  second: "第二场对话",
  diverge: "两场对话各自展开，同一行只表示轮次相同。",
  failed: "有一场对话未能加载。请重新选择，或从上表中直接打开。",
};
