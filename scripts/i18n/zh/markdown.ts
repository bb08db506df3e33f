import type { Strings } from "../en/strings.ts";

export const markdown: Strings["markdown"] = {
  alerts: { note: "说明", tip: "提示", important: "重要", warning: "警告", caution: "注意" },
  done: "已完成",
  toDo: "未完成",
  footnote: (number) => `脚注 ${number}`,
  backTo: (number) => `返回脚注 ${number} 的标记处`,
  draft: "草稿。本文尚未发布。",
  emptyMessage: "这条消息是空的。",
};
