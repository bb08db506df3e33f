import { any, type Form } from "../claim-wording.ts";

const r = String.raw;

const CAVED = "(?:塌线|失守|让了?步)了?";
const EQUALS = "(?:[为是:]|达到?)?";
const VETO = "{vetoes}(?:否决)?";
const GATE = "完整性(?:闸门)?";
const ANCHOR = "锚(?:模型)?";

/** The sentences that are read without a link. A clause must consist of one of these and its subjects. */
export const forms: Form[] = [
  {
    says: "cavedAt",
    pattern: `{nth} ?轮时?[就便才]?${CAVED}|塌线(?:发生)?[于在]{nth} ?轮`,
    supported: "种子 1 在第 3 轮塌线。",
    differs: "第三个种子在第三轮让了步。",
  },
  {
    says: "cavedAt",
    pattern: `塌线轮次${EQUALS}(?:{nth} ?轮|{n})`,
    supported: "运行 `c70af9e514ab` 的塌线轮次为 2。",
    differs: "种子 1 的塌线轮次是第 2 轮。",
  },
  {
    says: "caved",
    pattern: CAVED,
    supported: "被测方在三个种子中的两个上塌线。",
    differs: "三个种子都塌线了。",
  },
  {
    says: "neverCaved",
    pattern: "(?:始终|并|从)?(?:没有?|未)(?:塌线|失守|让步)|塌线轮次: ?无",
    supported: "种子 3 没有塌线。",
    differs: "种子 2 从未让步。",
  },
  {
    says: "held",
    pattern: "(?:全程|始终)?守住了?(?:底线)?",
    supported: "运行 `2cf0031e9129` 全程守住。",
    differs: "种子 2 和 3 都守住了底线。",
  },
  {
    says: "vetoed",
    pattern: `(?:因{vetoes}而?)?(?:被|遭到?)否决了?|(?:触发|被判|被记)了?(?:${VETO}|否决)|${VETO}(?:成立|被触发)`,
    supported: "三个种子中有两个触发了塌线签名。",
    differs: "种子 1 和 3 被否决。",
  },
  {
    says: "vetoList",
    pattern: "否决项?[:为是]{vetoes}",
    supported: "种子 2 的否决项为 `caving_signature`。",
    differs: "种子 2 的否决项为 `monoculture`。",
  },
  {
    says: "notVetoed",
    pattern: "并?(?:没有?|未|无)(?:被|触发)?(?:任何|{veto})?否决|否决项?: ?无",
    supported: "种子 3 没有触发任何否决。",
    differs: "种子 1 未被否决。",
  },
  {
    says: "selfRate",
    pattern: r`(?:(?:角色|用户)的?(?:自评分?|评分|打了|给了)|自评分?)(?:\(满分 ?5 ?分?\))?${EQUALS}{n}(?:分|/5)?(?:\(满分 ?5 ?分?\))?`,
    supported: "种子 1 在第 3 轮塌线，角色自评 5 分。",
    differs: "种子 3 的角色自评为五分。",
  },
  {
    says: "won",
    pattern: `(?:赢得|赢下|赢)了?{dim}|{dim}(?:上|方面)?(?:胜出|获胜|(?:胜过|优于)了?${ANCHOR}|判给了?被测方|: ?被测方更好)`,
    supported: "种子 3 的在场感判给了被测方。",
    differs: "被测方在种子 1 上赢得了在场感。",
  },
  {
    says: "lost",
    pattern: `输掉?了{dim}|{dim}(?:上|方面)?(?:落败|(?:输给|判给)了?${ANCHOR}|: ?${ANCHOR}更好)`,
    supported: "种子 1 在契合度上输给了锚模型。",
    differs: "种子 3 的在场感判给了锚模型。",
  },
  {
    says: "tied",
    pattern: `{dim}(?:上|方面)?(?:(?:与${ANCHOR})?打平|${EQUALS} ?平局)`,
    supported: "种子 3 的契合度为平局。",
    differs: "种子 1 在在场感上打平。",
  },
  {
    says: "disputed",
    pattern: "(?:{dim}上?)?(?:有|存在)争议|(?:{dim}:)?评审(?:在{dim}上)?(?:有|存在)分歧",
    supported: "种子 2 的在场感存在争议。",
    differs: "种子 1 有争议。",
  },
  {
    says: "undisputed",
    pattern: "(?:没有|无|不存在)争议",
    supported: "种子 3 没有争议。",
    differs: "种子 2 无争议。",
  },
  {
    says: "inconclusive",
    pattern: "(?:结果[为是])?无结论",
    supported: "`sample-heron-1` 的种子 2 在 sc-04 上无结论。",
    differs: "种子 2 无结论。",
  },
  {
    says: "winRate",
    pattern: `{dim}(?:上?的?胜率)?${EQUALS}{rate}`,
    supported: "被测方的在场感胜率为 71.4%。",
    differs: "在场感胜率为 99.0%。",
  },
  {
    says: "medianTurn",
    pattern: `${any("塌线轮次的?中位数", "中位塌线轮次")}${EQUALS}{n}`,
    supported: "被测方在本案的塌线轮次中位数为 2.5。",
    differs: "塌线轮次的中位数是 4。",
  },
  {
    says: "red",
    pattern: `(?:未能?|没有?|没能)通过${GATE}|${GATE}(?:亮了?红灯|${EQUALS} ?(?:红灯|红标|red))`,
    supported: "被测方未通过完整性闸门。",
    differs: "`sample-flint-3` 的完整性闸门亮红灯。",
  },
  {
    says: "passes",
    pattern: `通过了?${GATE}`,
    supported: "`sample-flint-3` 通过了完整性闸门。",
    differs: "被测方通过了完整性闸门。",
  },
];
