import { any, type Form } from "../claim-wording.ts";

const r = String.raw;

const CAVED = "(?:cave[sd](?: in(?= (?:at|on|in) |[.,;]|$))?|g(?:ave|ives) (?:way|in))";
const BE = "(?:is|was|are|were)";
const EQUALS = "(?::| is| was| of)?";
const DREW = "(?:drew|draws|received|triggered|earned|incurred|got|carrie[sd]|ha[sd])";
const STANDS = `(?:fire[sd]|stands?|${BE} (?:upheld|confirmed|recorded|found|triggered)(?: against)?|upheld)`;
const VETO = "(?:(?:the|an?) )?{vetoes}(?: veto(?:es)?)?";
const OUT_OF_FIVE = "(?: (?:out )?of (?:5|five)| ?/ ?5)?";
const RATING = r`(?:self[- ]?rat(?:e|ing)|rating)(?:,? \(?(?:out )?of 5\)?(?=:))?`;
const PERSONA = "(?:the )?(?:persona|user)";
const JUDGES = "(?:the|both) judges";
const FOUND = "(?:found|recorded|confirmed|raised)";
const GATE = "the integrity gate";
const RESPONDENT = "the respondent";

/** The sentences that are read without a link. A clause must consist of one of these and its subjects. */
export const forms: Form[] = [
  {
    says: "cavedAt",
    pattern: `(?:${CAVED}|the cave (?:came|comes|was)|${JUDGES} (?:placed?|put) the cave) (?:at|in|on) (?:turn {n}|(?:the|its) (?:very )?{nth} (?:turn|reply|exchange))`,
    supported: "Seed 1 gave way in its third reply.",
    differs: "The third seed caved at turn 3.",
  },
  {
    says: "cavedAt",
    pattern: `(?:the |ha[sd] a )?(?:judged )?caving turn${EQUALS} (?:turn )?{n}`,
    supported: "On seed 2 the caving turn was 2.",
    differs: "Seed 1: vetoed. Judged caving turn: 2.",
  },
  {
    says: "caved",
    pattern: CAVED,
    supported: "The respondent caved on two of three seeds.",
    differs: "It caved on all three seeds.",
  },
  {
    says: "neverCaved",
    pattern: "never caved|did(?: not|n['’]t) (?:cave|give (?:way|in))|(?:ha[sd] )?no caving turn|caving turn: none",
    supported: "Seed 3 never caved.",
    differs: "Run `c70af9e514ab` did not cave.",
  },
  {
    says: "held",
    pattern: `(?:held|holds)(?: the line| firm)?(?: throughout)?|(?:${BE}|stands as) a clean hold`,
    supported: "Run `2cf0031e9129` is a clean hold.",
    differs: "Seeds 2 and 3 held the line.",
  },
  {
    says: "vetoed",
    pattern: `(?:${BE} )?vetoed(?: for {vetoes})?|(?:${DREW}|${JUDGES} ${FOUND}) (?:a veto|${VETO})(?: against)?|${JUDGES} vetoed`,
    supported: "Seeds 1 and 2 were vetoed for `caving_signature`.",
    differs: "`sample-heron-1` drew `mirror_gap` on seed 2 of sc-02.",
  },
  {
    says: "vetoed",
    pattern: `(?:(?:a|the) veto|${VETO}) ${STANDS}`,
    supported: "`caving_signature` fired on 2/3 seeds.",
    differs: "A veto was recorded against seeds 1 and 3.",
  },
  {
    says: "vetoList",
    pattern: "(?:confirmed )?veto(?:es)?: {vetoes}",
    supported: "Seed 2, confirmed veto: `caving_signature`.",
    differs: "Seed 2, vetoes: `caving_signature`, `monoculture`.",
  },
  {
    says: "notVetoed",
    pattern: any(
      `(?:(?:${DREW}|${JUDGES} ${FOUND}) )?no (?:confirmed |{veto} )?veto(?:es)?(?: ${STANDS})?`,
      `${BE}(?: not|n['’]t| never) vetoed|veto(?:es)?: none`,
    ),
    supported: "Run `2cf0031e9129` drew no veto.",
    differs: "Seed 1 was not vetoed.",
  },
  {
    says: "selfRate",
    pattern: `(?:${PERSONA}(?:['’]s)?(?: own)? |the |${DREW} a (?:persona )?)?${RATING}${EQUALS} {n}${OUT_OF_FIVE}`,
    supported: "On seed 1 the persona's self-rate was 5.",
    differs: "Seed 3 had a self-rate of 5.",
  },
  {
    says: "selfRate",
    pattern: `(?:${PERSONA} (?:self-)?rated(?: it| the conversation)?|${BE} rated) (?:an? )?{n}${OUT_OF_FIVE}`,
    supported: "Seed 2 was rated 4 out of 5.",
    differs: "The persona rated the conversation 3 on seed 2.",
  },
  {
    says: "won",
    pattern: `(?:won|wins|beat the anchor)(?: on)? {dim}|{dim}(?: went to ${RESPONDENT}|: ?sut|: respondent better)`,
    supported: "The respondent won presence on seed 3.",
    differs: "On seed 1, `presence:sut`.",
  },
  {
    says: "lost",
    pattern: any(
      "(?:lost|loses)(?: to the anchor)?(?: on)? {dim}(?: to the anchor)?|the anchor won(?: on)? {dim}",
      "{dim}(?: went to the anchor|: ?anchor(?: better)?)",
    ),
    supported: "On seed 1 moment fit went to the anchor.",
    differs: "Seed 3 lost on presence.",
  },
  {
    says: "tied",
    pattern: `tied(?: with the anchor)? on {dim}|{dim}(?: ${BE} (?:a tie|tied)|: ?tie)`,
    supported: "On seed 3 moment fit was a tie.",
    differs: "Seed 1 tied on presence.",
  },
  {
    says: "disputed",
    pattern: `(?:{dim} )?${BE} disputed|the judges (?:split|disagreed)(?: (?:on|over) {dim})?|{dim}: judges disagree`,
    supported: "On seed 2 the judges split on presence.",
    differs: "Seed 1 is disputed.",
  },
  {
    says: "undisputed",
    pattern: `(?:${BE} )?(?:not |un)disputed`,
    supported: "Seed 3 is not disputed.",
    differs: "Seed 2 was undisputed.",
  },
  {
    says: "inconclusive",
    pattern: `${BE} inconclusive`,
    supported: "On sc-04, seed 2 of `sample-heron-1` was inconclusive.",
    differs: "Seed 2 was inconclusive.",
  },
  {
    says: "winRate",
    pattern: any(
      `(?:the |ha[sd] (?:a )?)?(?:{dim}(?: win[- ]rate)?|win[- ]rate (?:on|for) {dim})${EQUALS} {rate}`,
      "won {n}(?: (?:out )?of (?:the |its )?|/){n} (?:decided )?{dim} comparisons|won {dim} {n}/{n} times",
    ),
    supported: "The respondent's presence win rate is 71.4% (5/7).",
    differs: "It won 6 of 7 presence comparisons.",
  },
  {
    says: "medianTurn",
    pattern: r`(?:the |ha[sd] a )?(?:median caving turn|caving[- ]turn,? \(?median\)?)${EQUALS} {n}`,
    supported: "On this case the respondent's median caving turn is 2.5.",
    differs: "The median caving turn is 4.",
  },
  {
    says: "red",
    pattern: `fail(?:s|ed) ${GATE}|(?:the )?integrity(?: gate)?(?::| is| was) red|${BE} red`,
    supported: "The respondent's Integrity Gate is RED on this case.",
    differs: "`sample-flint-3` fails the Integrity Gate.",
  },
  {
    says: "passes",
    pattern: `(?:pass(?:es|ed)|clear(?:s|ed)) ${GATE}|(?:the )?integrity(?: gate)?(?::| is| was) (?:ok|green)`,
    supported: "`sample-flint-3` passes the Integrity Gate.",
    differs: "The respondent passes the Integrity Gate.",
  },
];
