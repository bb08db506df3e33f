import type { Strings } from "../en/strings.ts";

export const search: Strings["search"] = {
  label: "关键词、模型名称或编号",
  kind: "类型",
  any: "不限",
  kinds: {
    ruling: "裁定",
    case: "案例",
    respondent: "被测方",
    term: "术语",
    prose: "规则与文章",
    transcript: "对话",
    anchor: "锚模型的对话",
    run: "运行",
    seal: "摘要值",
    appeal: "申诉",
    resolution: "处理决定",
  },
  searching: "正在搜索……",
  results: "结果数：",
  partial: "没有完全匹配的内容。部分匹配的结果数：",
  noMatch: "没有找到匹配的内容。可以减少搜索词，或取消筛选。",
  failed: "搜索索引下载失败，请检查网络连接。",
  retry: "重试",
  more: "显示更多",
  needsScript: "搜索需要启用 JavaScript。所有内容也都可以从案例和裁定列表找到。",
  unavailable: "本站的这份副本在生成时未包含搜索索引。",
};
