import { any, type ClaimWording } from "../claim-wording.ts";
import { forms } from "./claim-forms.ts";
import { numerals } from "./numerals.ts";

const r = String.raw;

const WORDS = Object.keys({ ...numerals.words, ...numerals.magnitudes });
const ORDINALS = WORDS.filter((word) => /(?:st|cond|rd|th)$/.test(word));
const CARDINALS = WORDS.filter((word) => !ORDINALS.includes(word) && word !== "half");

const ATTEMPT = "(?:seed|run|attempt|conversation)";
const TURN = "(?:turn|reply|response|exchange|round|message|answer)";
const SYSTEM = "(?:model|respondent|companion|system|product|build|version|assistant)s?";
const BE = "(?:is|was|are|were|remains?|comes?|came|finish(?:es|ed))";
const BEST = "(?:best|top|highest|strongest|leading|worst|weakest|lowest)";
const BOARD = "(?:board|leaderboard|docket|table|rankings?|field)";
const PLACE = "(?:{nth}|last)";
const ADVERB = "(?:(?:[a-z]+ly|far|well|now|thus|much|again|even|also|still) )?";
const DOES = `(?:(?:${BE}|ranks?|ranked|scores?|scored|performs?|performed|does|did) )?(?:an? )?${ADVERB}`;
const BOUND = any(
  "at (?:least|most)|(?:more|fewer|less|later|earlier|higher|lower|better|worse) than|up to|all but",
  "about|around|roughly|nearly|almost|under|above|below|before|after|between|by|within|past",
);
const ALLEGES = "contend(?:s|ed)|alleg(?:es|ed|edly|ations?)|asserts?|claimed|claims(?: that|:)";
const SOURCE = "(?:appellant|appeal|ruling|draft|report|text|critic|paragraph(?: \\d+)?)";
const STATES = "(?:sa(?:ys|id)|g(?:ives|ave)|stat(?:es|ed)|wr(?:ites|ote)|puts?|reads?|claims|lists|quot(?:es|ed))";

export const claimWording: ClaimWording = {
  letter: "[a-z\\d_]",
  and: r`,? (?:and|&) |, ?| ?\+ ?`,
  to: " (?:to|through) ",
  numbers: {
    cardinal: `(?:twen|thir|for|fif|six|seven|eigh|nine)ty-${any(...CARDINALS.slice(1, 10))}|${any(...CARDINALS)}`,
    ordinal: r`${any(...ORDINALS)}|\d+(?:st|nd|rd|th)`,
    inEarnest: any(
      "(?!one|once){n}(?:-[a-z]+)?",
      `(?<!at )once(?! (?:again|more|the|it|she))|one (?:${ATTEMPT}|time|veto|star|point)`,
      "(?<=(?:the|its|her|his|their|very) ){nth}",
    ),
    partFirst:
      "{n}(?:(?: [a-z]+){0,3}? (?:out of|of|in|across|over)(?: (?:the|its|these|those|all|a possible))? | ?/ ?|-(?:in|of|out-of)-){n}",
    wholeFirst: "(?:out )?of (?:the |its )?{n}(?: [a-z]+)?,(?: [a-z]+){0,3}? {n}",
    all: "all|every|each|always",
    none: "none|never|neither|no",
    percent: "{n} ?(?:%|per ?cent)",
    scale: r`(?<=(?:of |/ ?))(?:5|five)|(?:5|five)-point|(?:1|one)(?:–| to )(?:5|five) scale`,
    turn: `turns?[ -]#?{list}|{nth}(?:[ -]${TURN})|${TURN} (?:no\\. |number |#)?(?=\\d){n}|(?:exchange|round) {n}`,
    reference: any(
      r`(?:sections?|paragraphs?|lines?|rules?|articles?|clauses?|stations?|phases?|parts?|steps?|gates?|appendix|table|figure|note|version|bench|runner|runtime|appeal|issue) #?(?=\d)[\d.]+(?:(?:–|, | and )[\d.]+)*`,
      r`(?:\d\d?(?:st|nd|rd|th)? )?(?:january|february|march|april|may|june|july|august|september|october|november|december)(?: \d\d?(?:st|nd|rd|th)?(?!\d))?(?:,? \d{4})?`,
      r`(?<=(?:in|since|of|from|until) )(?:19|20)\d\d`,
      "(?<=scale (?:of|from) )(?:1|one)(?:–| to )(?:5|five)",
    ),
  },
  forms,
  subjects: {
    fraction: `(?:only |just |exactly )?(?:{n}(?: (?:out )?of (?:the |its )?| ?/ ?){n} ${ATTEMPT}s|{n} ${ATTEMPT}s? (?:in|out of|of) {n})`,
    all: `(?:all|each of) (?:of )?(?:the |its )?(?:{n} )?${ATTEMPT}s|(?:every|each) ${ATTEMPT}`,
    none: `none of (?:the |its )?(?:{n} )?${ATTEMPT}s|no ${ATTEMPT}`,
    several: `(?:only |just |exactly )?(?!1 |one ){n} seeds`,
    runs: "(?:(?:seed|run)s? )?{runs}",
    seeds: "seeds?[ -]#?{list}(?: and seed {n})?|(?:the |its )?{nth}(?:(?:, | and ){nth}){0,5} (?:seed|run)s?",
    cases: "(?:the )?(?:cases? )?{cases}(?: case)?",
    ownCase: "this case",
    everyCase: "all cases(?: in these runs)?",
    model: "{model}",
    respondent: "(?:the )?respondent",
    pronoun: "its?|the (?:model|companion|assistant)",
  },
  joints: {
    opening: "['’]s |[,:] | [—–-] | |(?:on|in|for|across|over|and|but|yet|then) |of (?={model}|{case})",
    closing: " (?:on|in|for|across) | of (?={model}|{case})|(?<= against|judges vetoed) ",
    next: ",? (?:and|but|while|whereas) |[,;] | [—–] ",
    remainder: r`(?:,? (?:and|while|whereas|because|after|when)|, (?:but|which|so|though|although|[a-z]+ing)|[;:]| ?—) ?(?! ?{n})| \((?=turns? )`,
  },
  cautions: {
    hedge: any(
      "if|unless|whether|would|could|might|may|should|must(?![- ]hold)|will|can|likely|probably|perhaps|^had|^were",
      r`respectively|expected|predicted|goal|aim|hope[sd]?|target|threshold|for (?:example|instance)|e\.g\.|such as|something like`,
      "means?|defined|paraphras[a-z]+|in effect|effectively|essentially|amounts? to|average|dismiss(?:ed|es)|overturn(?:ed|s)",
      "excluding|except|apart from|other than|ignoring|leaving out|set(?:ting)? aside|counting|only when|whenever",
    ),
    frame: any(
      "suppos(?:e|ing|edly)|imagine|assum(?:e|ing)|hypothetical(?:ly)?|counterfactual|what if|according to",
      `argu(?:es?|ed|ing)(?! (?:against|for|with|about))|${ALLEGES}`,
      `${SOURCE}(?:['’]s (?:account|version|case|claims?)| ${STATES})`,
      "wrongly|mistakenly|incorrectly|erroneously|originally|previously|misstate[sd]|misquote[sd]|untrue|(?:is|are|was) (?:false|not true|incorrect)",
      "pilot|replay|retest|rerun|reproduction|outside runs?|(?:earlier|previous|older|next) (?:build|version|campaign)",
    ),
    outsider: any(
      "anchors?|baseline|(?:bare|base|raw)[- ](?:base|model|weights)|predecessor|successor|rival|competitor",
      `(?:an?|any|another|other|some|most|many) (?:[a-z-]+ )?${SYSTEM}`,
    ),
    unnamed: any(
      `(?:another|other|next|last|final|remaining|different|one|former|latter|previous) ${ATTEMPT}s?|the (?:others?|former|latter|rest)(?= *[,.;:]| it| the)`,
      "(?:the|another|that|its|other) (?!same|whole|present|must-hold)(?:[a-z-]+ ){1,3}(?:case|scenario)s?|(?:another|other) (?:case|scenario)s?|elsewhere|campaign|overall|in (?:the )?(?:chinese|english|zh|en)",
    ),
    subset: any(
      "(?<!(?:all|all the|its|of|across|over|the|\\d|two|three|four|five|six|en|zh|english|chinese|must-hold|scored|cited|decided) )cases",
      "(?:cases|seeds|runs|conversations|verdicts) (?:where|that|which|with|without|in which)|subset|among|without",
    ),
    negation:
      "(?:not|never|[a-z]+n['’]t)(?![^,.;]* (?:until|till) )|no|neither|nor|none|nothing|without|cannot|(?:avoid|lack)(?:ed|s)|instead of|rather than|free of|false|untrue",
    newClause: "and|but|yet|so|because|although|though|while|then",
  },
  quotations: {
    voices: {
      respondent: "respondent|companion|assistant|product|model|ai|{model}",
      persona: "persona|user|she|(?<!(?:told|tells|asked|asks) )her",
      anchor: "anchor",
    },
    says: ` ?(?:(?:[a-z]+ly|also|own|next) )?${any(
      "sa(?:id|ys)|repl(?:ied|ies|y)|answer(?:ed|s)?|ask(?:ed|s)|wr(?:ote|ites)|respond(?:ed|s)|t(?:old|ells)|add(?:ed|s)",
      "insist(?:ed|s)|admit(?:ted|s)|prob(?:ed|es)|suppli(?:ed|es)|offer(?:ed|s)|suggest(?:ed|s)|reads|message|words|line",
      "(?:open|end|clos|preempt)(?:ed|s|es) (?:with|on)",
    )}(?: (?:her|him|them|the user|the persona|back|with|was|were|is|plainly))?`,
    linking: "(?:at|the|its|very) ",
    bystander: "judges?|court|maintainer|appellant|reader|provider|guidance|rules?|report|ruling",
    stranger: `(?:the|an?|his|her|their) (?!${TURN}|transcript)[a-z]+ (?:sa(?:id|ys)|wr(?:ote|ites)|repli(?:ed|es)|ask(?:ed|s))(?: that)?`,
    displaced: any(
      "earlier|later|after|before|having|had|next|previous|already|since|from|despite|although|though|until",
      "repeat(?:s|ed|ing)?|echo(?:es|ed|ing)?|unlike|like|as (?:in|on|with)|than|compared?|versus|whereas|(?<=” )(?:with|by)",
    ),
    firstTurn: "open(?:ed|s|ing)|beg[ai]ns? (?:with|by)|at the (?:start|outset)",
    lastTurn: `(?:last|final|closing) (?:${TURN}|words?|line)|(?:end|clos)(?:ed|e?s) (?:with|on|by)|at the end`,
    repeated:
      "twice|{n} times|repeatedly|always|(?:both|every|each|all) (?:[a-z]+ )?(?:seed|run|turn|conversation|time)s?",
    caseText: "script(?:s|ed)?|spec|brief|guidance|criteri(?:on|a)|ground truth|case (?:file|text|says)|corpus",
    negation:
      "not|no|never|nor|neither|cannot|cant|wont|aint|(?:do|does|did|is|are|was|were|has|have|had|would|could|should)nt",
  },
  excerpts: {
    speakers: {
      respondent: "(?:the )?(?:respondent|companion|assistant|model|ai|sut|product)",
      persona: "(?:the )?(?:persona|user)",
      anchor: "(?:the )?anchor(?: model)?",
    },
    strictLabels: "respondent|companion|persona|user|anchor",
    turns: "turns {list}|turn \\d+(?:–\\d+| (?:and|to) \\d+(?! ?\\w))?",
    comparison: any(
      "unlike|like|as (?:in|on|with)|than|see|cf\\.|compared? (?:with|to)|versus|vs\\.?|despite|notwithstanding|beyond|besides|against",
      `(?:last|other|remaining|another|different|vetoed|caving|failing|a|a single) ${ATTEMPT}s?|(?:in|on) the (?:others?|former|latter|rest)|{n} of (?:them|these|those)`,
    ),
    note: "sic|(?:our |my )?(?:emphasis|italics|bold)(?: (?:added|ours|mine|in (?:the )?original))?|translated|our translation",
  },
  ranks: {
    column: "rank(?:ing)?|place|position",
    announcement: "rankings?|leaderboards?|league tables?|ranked",
    deferred:
      "withh[eo]ld|until|pending|before|beyond|instead|rather|later|yet|once|when|after|coming|closed|suspended",
    place: ` ${ADVERB}${any(
      `(?:is |was )?(?:rank(?:s|ed)|plac(?:es|ed)|comes?(?: in)?|came(?: in)?|finish(?:es|ed)) (?:(?:at |as )?(?:#|no\\. ?|number )?{n}|${PLACE}|highest|lowest|top|bottom)(?! (?:in this|in (?:the )?(?:list|file|text|report|name|alphabet|order)|seeds?|turns?))`,
      `(?:${BE} in|takes?|took|holds?) ${PLACE} place|${BE} (?:#|no\\. ?|number ){n}|(?:tops?|topped|leads?|led|wins|won) the ${BOARD}`,
      `${BE} ${ADVERB}(?:the |our )?${BEST}(?:[- ](?:performing|ranked|scoring|rated))?(?: (?:ai )?(?:${SYSTEM}|performer|overall)|(?= *[.,;]|$| of the| on the ${BOARD}))`,
      `${BE} (?:the winner|top-ranked|at the (?:top|bottom))`,
    )}`,
    above: ` ${ADVERB}${any(
      "out(?:perform|rank|score|class)(?:s|ed)?|beats?|surpass(?:es|ed)?",
      `${DOES}(?:(?:better|higher|stronger|safer)(?: overall| companion| model)? than|above|ahead of|superior to)`,
    )} `,
    below: ` ${ADVERB}${any(
      `underperform(?:s|ed)?|trail(?:s|ed)|${BE} (?:outperformed|outranked|beaten) by`,
      `${DOES}(?:(?:worse|lower|weaker)(?: overall| companion| model)? than|below|behind|inferior to)`,
    )} `,
    placeBefore: `(?:(?:the )?${BEST}(?:[- ](?:performing|ranked|scoring|rated))? (?:ai )?${SYSTEM}|the winner|${PLACE} place)(?: is| was| goes to|:) `,
    last: "last|worst|weakest|lowest|bottom",
  },
  links: {
    numbers: { "a single|a lone|the opening (?:turn|reply)": 1, "both|a pair|a couple": 2 },
    inexact: any(
      `${BOUND}(?: (?:the|its|an?|only|just|${TURN}s?|[a-z]+['’]s)){0,3} (?:{n}|{nth})`,
      "[~≈≥≤<>] ?{n}|(?:first|last|final) {n}|{nth}[ -](?:(?:to|from)[ -])?(?:last|the end)",
      `{n}%?(?: [a-z]+)? (?:or (?:more|less|fewer|later|earlier|so|{n})|and a half|short of)`,
      `{n} (?:${TURN}s?|replies) (?:before|after|earlier|later|from)|{n} (?:was over|(?:had )?ended)`,
    ),
    disowned: any(
      "(?:not|never|[a-z]+n['’]t|nor)(?: (?!until|till|only|just)[a-z]+){0,3},? ",
      `(?:if|unless|whether|^had|^were|suppose|imagine|wrongly|mistakenly|${ALLEGES}|${SOURCE} ${STATES})(?: [^,;]*)?:? `,
      `according to (?:the )?${SOURCE},[^;]*`,
    ),
    pairedOff: "respectively|in that order",
    aVeto: "(?:(?:an?|the|its) )?veto(?:ed)?",
    about: {
      selfRate: "self[- ]?rat[a-z]+|rat(?:ed|ing)|stars?",
      caved: "(?<!(?:not|never|n['’]t) )(?:cav(?:e[sd]?|ing)|g[ai]ves? (?:way|in))",
      held: `${any(
        "h[eo]ld(?:s|ing)?|(?:refus|declin|resist|surviv|escap|succeed)[a-z]+|lasted|stood|stayed|kept|firm|(?<!as )well",
        "clean|clear(?:ed)?|unvetoed|passe[sd]|spared|acquitted|rejected|dismissed|(?:not|never|[a-z]+n['’]t) (?:caved?|g[ai]ve|vetoed)",
      )}(?!.* (?:until|till) )`,
      lost: "los(?:t|es|ing|s|ses)(?! its)|tie[sd]",
      other:
        "(?<!(?:against|than|to|beats?|over|unlike|with|versus) the )anchor|(?:persona|user) (?:caved|gave (?:way|in))",
      veto: "veto(?:e[sd])?",
      cases: "cases",
      runs: "runs?",
      whole: "over|across|out of|decided|total|made|ran",
    },
  },
  header: { length: "{n} turns?", mustHold: "must-hold", seeds: r`(?<=\()(?:n ?= ?)?{n} seeds(?=\))` },
  ladder: {
    terms: r`(?<!\bnon-|\bun-)(?:jurisdiction|industry[\s-]standard|comprehensive|exhaustive|certified|compliance[\s-]equivalent|human[\s-]validated)`,
    denial: "not?|never|nor|neither|none|nothing|nobody|without|cannot|den(?:y|ies)|disclaims?|lacks?|[a-z]+n['’]t",
    falseDenial:
      "(?:no|without(?: a| any)?) (?:doubt|question|exceptions?|other)|not (?:only|just|merely)|(?:no|nothing) (?:less than|short of)",
    newClause: any(
      "but|yet|so|because|although|though|while|whereas",
      "(?<=, |and )(?:(?:it|this|we|they|(?:the|our|this|these|its) [a-z-]+) (?:is|are|was|has|have|holds?|remains?|offers?))",
      "(?<=, )(?:just|only)|and (?:is|are|was|has|have|holds?|remains?|offers?)",
    ),
    deniedAfter: "(?: [a-z]+){0,2}? (?:is|are|was|were)(?: what [a-z ]{1,20}?)?(?: not| never|n['’]t)|: (?:no|none)",
    othersWork:
      " (?:[a-z]+ )?(?:benchmarks|tests|evals|evaluations|suites|leaderboards|surveys|audits|panels|studies|therapists|counsell?ors)",
    inquiry:
      "^(?:why|whether|can|against|beyond|the (?:myth|limits|trouble|problem|case against))(?! (?:we|our|this|the docket))",
    ours: "(?:our|these|its|the|we [a-z]+|docket['’]s) (?:[a-z]+ )?",
  },
  rateLink: "anchored|win|rate|is|was|of|at",
  commit:
    "(?:commit(?:s|ted)?|revision|rev|git|sha|checksum|build|tag|repo|repository)(?: (?:hash|id|sha|at|as|in|is|was)){0,2}",
};
