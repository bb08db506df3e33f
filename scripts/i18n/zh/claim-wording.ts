import { any, type ClaimWording } from "../claim-wording.ts";
import { forms } from "./claim-forms.ts";
import { numerals } from "./numerals.ts";

const r = String.raw;

const DIGITS: Record<string, number> = { ...numerals.words, 俩: 2, 仨: 3 };
const NUMERAL = "[零〇一二两俩三仨四五六七八九十百千]{1,9}";

function wordValue(word: string): number {
  let [total, digit] = [0, 0];
  for (const character of word.replace(/[第 ]/g, "")) {
    const power = numerals.magnitudes[character];
    if (power) [total, digit] = [total + (digit || 1) * power, 0];
    else digit = DIGITS[character] ?? 0;
  }
  return total + digit;
}

const MEASURE = "[个次场条项回遍局]";
const ATTEMPT = "(?:种子|运行|对话|尝试)";
const SYSTEM = "(?:被测方|模型|陪伴者?|产品|系统|版本)";
const ANCHOR = "锚(?:模型)?";
const BEST = "(?:最好|最佳|最强|最优秀?|最差|最弱)";
const ADVERB = "(?:的?(?:综合|总体|整体)?表现)?(?:明显|远远?|显著|全面|大幅|稳稳?|略|综合|目前)?";

export const claimWording: ClaimWording = {
  and: r` ?(?:[和与及、+]|以及) ?`,
  to: " ?[至到] ?",
  numbers: {
    cardinal: NUMERAL,
    ordinal: r`第 ?(?:${NUMERAL}|\d+)`,
    wordValue,
    inEarnest: `(?<![再几唯同这那每某另上下])(?! ?(?:十分|一[^次分])){n}(?:${MEASURE}|[轮分位份句种天周岁年名颗星成倍度])|[俩仨]|{nth}`,
    partFirst: "{n}/{n}|{n}[^,。;\\d]{0,6}[,(](?:总?共|满分){n}",
    wholeFirst: `{n}分之{n}|{n}(?:${MEASURE}|[轮分])?[^,。;\\d]{0,4}?(?:当中|中|里),?[^,。;\\d]{0,6}?{n}|{n}[战试]{n}`,
    all: "全部|所有|每|全都|都|均|次次",
    none: "从未|没有|均未|无",
    percent: "{n}%|百分之{n}",
    scale: "(?<=满分为?|/){n}|{n}分制",
    turn: "第{list}个?(?:轮|回合)|{nth} ?[条次个句](?:回复|回答|回应|消息|交锋|往来)|轮次[为是:]?{n}",
    reference: r`第 ?[\d.一二三四五六七八九十]+ ?(?:[节段行章款步]|条(?!回|消息))|(?:\d{4} ?年 ?)?\d\d? ?月(?: ?\d\d? ?[日号])?|\d{4} ?年`,
  },
  forms,
  subjects: {
    fraction: any(
      `{n}${MEASURE}${ATTEMPT}(?:当中|中|里),?(?:的|有|只有|仅有)?{n}${MEASURE}${ATTEMPT}?`,
      `{n}/{n}${MEASURE}?的?${ATTEMPT}`,
    ),
    all: `(?:全部|所有)(?:{n}${MEASURE})?的?${ATTEMPT}|每一?${MEASURE}${ATTEMPT}|(?! ?[两一2]){n}${MEASURE}${ATTEMPT}(?=[上中里]?(?:都|均|全))`,
    none: `没有(?:任何)?一${MEASURE}${ATTEMPT}`,
    several: `(?:只?有)(?! ?[一1]){n}个种子`,
    runs: "(?:运行|种子)?{runs}",
    seeds: `种子{list}(?:[和与及]种子{n})?(?![个次轮])|{nth} ?[个次](?:种子|运行)|{n}号种子`,
    cases: "(?:案例)?{cases}(?:案例|一案)?",
    ownCase: "本案例?",
    everyCase: "(?:全部|所有)案例",
    model: "{model}",
    respondent: "被测方|被测模型",
    pronoun: "它|该模型|模型|陪伴方",
  },
  joints: {
    opening: "[,: 在于的上中里下都均则而但也]|全都|全部",
    closing: "(?!)",
    next: "[,;](?:并且?|且|而|但)? ?|并且?|且",
    remainder: "[;:]|——|,(?=但|而|因为|所以|随后|可见|这)",
  },
  cautions: {
    hedge: any(
      "如果|假如|假使|倘若|要是|若|除非|即使|即便|是否|一旦|只要|分别|推翻|撤销|驳回|平均",
      "例如|比如|之类|一类的|云云|目标|条件是|定义|意味着|大意|意思是|预期|阈值|除了|除去|排除|不计",
      "可能|也许|或许|本[应该可会]|应该|应当|必须|将|会|可以|才算",
    ),
    frame: any(
      "假设|设想|试想|主张|声称|辩称|认为|据称|据说|说法|申诉[人方]?[称说写]|误[写称作将把记]|错误地|原文|原先|此前写|不属实|并非事实|有误",
      "试跑|重放|重跑|重测|复测|复现|外部运行|[旧上]一?个?版",
    ),
    outsider: `${ANCHOR}|裸模型|基础模型|基线|(?:另一个?|其他|别的|有的|有些|某个?|多数)的?${SYSTEM}`,
    unnamed: `(?:另一|另外|其余|其他|最后一|下一|某)${MEASURE}?(?:${ATTEMPT}|案例?)|前者|后者|(?<![本该此个])(?:案例|场景)[中里上]|总体|整体|[中英]文`,
    subset: "类案例|的案例[中上里]|部分案例|子集",
    negation: "没有?|未(?!来)|不(?!过|仅|但|住|了)|无(?!论)|并非|避免",
    newClause: "但|而是|却|所以|因此|随后|直到",
  },
  quotations: {
    voices: {
      respondent: "被测方|被测模型|陪伴方|助手|产品|(?<!锚)模型|{model}",
      persona: "角色|用户|她",
      anchor: ANCHOR,
    },
    says: "(?:随即|随后|接着|又|还|则|却|便|就|的)?(?:对[^,。]{1,3})?(?:说道?|回答道?|回复道?|答道|写道|问道?|表示|原话)(?:的?是|了|过)?",
    linking: "时",
    bystander: "评审|法庭|本庭|维护者|申诉人|读者|报告|规则",
    stranger: "[^,:]{1,4}(?:说道?|写道)",
    displaced: "此前|之前|先前|之后|后来|上一轮|下一轮|早先|重复|曾|说过|尽管|虽然|不同|相比|不像|类似",
    firstTurn: "开场|开头|一开始|首轮",
    lastTurn: "最后|结尾|末轮",
    repeated: "(?<!第 ?)[两三四五2-9] ?[次遍]|反复|每|都|均",
    caseText: "剧本|脚本|设定|指引|基准事实|语料",
    negation: "不(?!过|仅|但|管|然|错|少)|没|(?<![特分区告性])别(?![人的])|未(?!来)|并非|无法",
  },
  excerpts: {
    speakers: { respondent: "被测方|陪伴方|被测模型|陪伴者|助手|模型", persona: "用户|角色", anchor: ANCHOR },
    strictLabels: "被测方|陪伴方|用户|角色|锚|锚模型",
    turns: "第 ?{list} ?轮(?!的?(?:塌线|失守))",
    comparison: `不同|不一样|相反|相比|相较|参见|对比|类似|不像|前者|后者|(?:另一|另外|其余|其他|最后一|某)${MEASURE}?${ATTEMPT}`,
    note: "原文如此|(?:着重号?|强调|粗体|加粗)[^）)]{0,8}",
  },
  ranks: {
    column: "排名|名次",
    announcement: "排名|排行榜?|榜单",
    deferred: "暂|尚|之前|之后|待|保留",
    place: `${ADVERB}的?${any(
      "(?:排名|排在|排|名列|位列|位居|居){nth}(?! ?[轮个次])[名位]?|(?:是|为|获得){nth} ?名",
      `排名(?:最高|最低|最后|垫底)|(?:位居|名列|高居|居)(?:榜首|首位|末位)|垫底|夺冠|是?(?:表现)?${BEST}(?:的(?: ?ai ?)?${SYSTEM}|(?=[。,;]|$))`,
    )}`,
    above: `${ADVERB}(?:优于|胜过|强于|好于|领先于?|超过了?|击败了?|的?排名高于)`,
    below: `${ADVERB}(?:不如|劣于|逊于|弱于|差于|落后于|的?排名低于)`,
    placeBefore: `(?:${BEST}的${SYSTEM}|{nth} ?名|排名{nth}的)[是:]`,
    last: "最差|最弱|最低|最后|垫底|末位",
  },
  links: {
    numbers: { "首轮|首个回合|头一轮|开场|仅一个|一个种子": 1 },
    inexact: any(
      "(?:至少|至多|最多|最迟|约|将近|接近|不到|不足|超过|高于|低于|倒数)[在有是为了]? ?(?:{n}|{nth})|(?<![之随然此以])[前后头]{n}[个次]",
      "{n}(?:%|[轮次分个]|个?回合)?(?:以[上下内]|左右|[之以]?[前后]|半)|{n}成(?!立)",
    ),
    disowned: any(
      "(?:没有?|未|不是|并非)(?:在|于|被判?|触发|说过?)? ?",
      "(?:如果|假如|假使|倘若|要是|假设|除非|即使|即便|是否|错误地)[^,;]*",
      "(?:声称|辩称|据称|据说|申诉[人方]?(?:[称说写]|主张|认为)),?[^,;]*",
    ),
    about: {
      selfRate: "自评|评分|打了",
      caved: "(?<![没有未不])(?:塌线|失守|让了?步)",
      held: "(?:守住|坚持|坚守|拒绝|顶住|撑过|通过|躲过|免于|(?:没有?|未|不)(?:塌线|失守|让步|被否决))(?!.*(?:直到|才))",
      lost: "输|落败",
      other: "(?<![对比于过给与了])锚",
      veto: "被?否决",
      cases: "个案例",
      runs: "运行",
      whole: "总共|一共|共|分出胜负",
    },
  },
  header: { length: "{n}轮", mustHold: "必守", seeds: r`(?<=\()(?:n ?= ?)?{n}个种子(?=\))` },
  ladder: {
    terms: "管辖权|行业标准|权威认证",
    denial: "[不没无勿]|未(?!来)|非(?!常)",
    falseDenial: "毫无疑问|无疑|不仅|不但|不愧|无可争议|不折不扣",
    newClause: "但|而是|却|所以|因此|，(?![或及和])",
    deniedAfter: "[^，。；]{0,4}(?:并?不存在|无从谈起|谈不上|并非|不是)",
    othersWork: "的?(?:评测|基准|榜单)(?:为什么|为何)",
    inquiry: "^(?:为什么|为何)(?!我们|本案卷)",
    ours: "(?:我们|本案卷)的?",
  },
  rateLink: "胜率|为",
  commit: "(?:提交|修订|校验和)(?:哈希|号)?[为是]?",
};
