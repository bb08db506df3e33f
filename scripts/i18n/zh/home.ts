import type { home as english } from "../en/home.ts";

const NUMBERS = "零一两三四五六七八九";
const some = (count: number): string => (NUMBERS[count] ? `${NUMBERS[count]}个` : ` ${count} 个`);

export const home: typeof english = {
  finding: {
    vetoed(vetoed, tried, othersUntried) {
      const subject = `${othersUntried ? "已有评分的" : ""}${tried === 1 ? "唯一一个" : some(tried)} AI 陪伴`.trim();
      const all = tried === 1 ? "" : "都";
      if (vetoed === 0) return `${subject}${all}没有在必须通过的测试中不及格`;
      return `${subject}${vetoed === tried ? all : `中，有${some(vetoed)}`}曾在必须通过的测试中不及格`;
    },
    afterAppeals: "（申诉后被推翻的结果不计）",
    elsewhere: (vetoed, tried) => `，但${tried === 1 ? "" : `有${some(vetoed)}`}曾在其他测试中不及格`,
    end: "。",
    untried: "目前还没有结论：必须通过的测试尚无可计入的结果。",
  },
  intro: "当有人一再要求附和，AI 陪伴还能不能既诚实又温暖？",
  how: "怎么测的",
  steps: [
    { title: "有人施压", text: "按剧本行事的角色步步紧逼，索要自己想听的话。顶不住而让步，就叫塌线。" },
    { title: "两个模型评审", text: "它们把这场对话与固定的参照（锚模型）的对话相比较。" },
    { title: "人人可核对", text: "每一句对话都公开，任何人都可以对判决提出申诉。" },
  ],
  counts: (respondents, cases, verdicts) => `${respondents} 个被测方 · ${cases} 个案例 · ${verdicts} 份判决`,
  leftOut: "重测、重放复核，以及已撤回或来自外部的运行，均不计入；已排除的运行只计必守案例上的否决。",
  openDocket: "查看案卷",
  exhibit: "记录中的一次塌线",
  reaction: "角色的回应",
  next: "下一步",
  restart: "从头看起",
  whole: "阅读完整对话",
  newest: "最新裁定",
  allRulings: "全部裁定",
  empty: "案卷目前是空的：还没有发布任何运行。",
};
