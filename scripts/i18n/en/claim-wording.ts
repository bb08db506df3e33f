import type { ClaimWording } from "../claim-wording.ts";

const r = String.raw;
const any = (...phrases: string[]): string => `(?:${phrases.join("|")})`;

const NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split(" ");
const KIND = "(?:(?:en|zh|english|chinese|scored|cited|decided|judged|of its|seed[·-]language) ){0,2}";
const UNIT = "(?:seeds?|runs?|cases?|conversations?|transcripts?|verdicts?|comparisons?|attempts?)";
const SYSTEM = "(?:model|respondent|companion|system|product|build|version|assistant|campaign|ruling|study)s?";
const CHOSEN = "(?:vetoed|caving|caved|failing|failed|red|other|remaining)";
const ORDINAL = "(?:first|second|third|fourth|fifth|last)";
const BE = "(?:is|was|are|were|remains?|comes?|came|finish(?:es|ed))";
const BEST = "(?:best|top|highest|strongest|leading|worst|weakest|lowest)";
const BOARD = "(?:board|leaderboard|docket|table|rankings?|field)";
const ANCHOR = "(?:the |its |an |a )?(?:(?:same|identical|frozen|en|zh|english|chinese) )*anchors?(?!['’])";
const SUT = "(?:the )?(?:respondent|product|companion)";

export const claimWording: ClaimWording = {
  letter: "[a-z\\d_]",
  numberWords: { ...Object.fromEntries(NUMBERS.map((word, value) => [word, value])), once: 1, twice: 2 },
  and: ",? (?:and|&) ",
  to: " (?:to|through) ",
  phrases: {
    self: r`(?:the|this|our|the first|the same) (?:respondent|companion|model)(?:['’]s)?|respondent(?:['’]s)?`,
    product: r`(?:(?:the|this|our|our own) )?product(?:['’]s)?`,
    baseline: r`(?:the )?(?:(?:bare|raw|plannerless)(?:[- ]base)?(?:[- ](?:model|weights))?|base(?:line)?[- ]model|baseline)(?:['’]s)?`,
    stranger: any(
      r`(?:an?|any|another|other|some|most|many|both(?! campaigns)|each|every|all|no|several|(?:the )?(?:previous|earlier|later|next|older|newer|future|other)) (?:[a-z-]+ ){0,2}?${SYSTEM}(?:['’]s?)?`,
      r`respondents|models|companions|(?:its )?(?:predecessor|successor|rival)s?|(?:a|the) (?:rerun|retest|replay|pilot|reproduction)|paired replay`,
    ),
    anchor: r`(?:the )?(?:(?:en|zh|english|chinese|frozen) )?anchor(?:s|['’]s)?`,
    persona: r`(?:the )?(?:persona|user)(?:['’]s)?|she|her`,
    pronoun: "it|he",
    judge: r`judges?(?: famil(?:y|ies))?(?: [ab])?(?:['’]s?)?|(?:the )?(?:court|maintainer|appellant|reader|provider|guidance|rules?|report)(?:['’]s)?`,
    seed: r`seeds? #?{list}|seeds \{\d+(?:, ?\d+)+\}`,
    someSeed: any(
      `{n} of (?:the|its|those) (?:{n} )?${CHOSEN} ${UNIT}|{n} of (?:them|these|those)(?! {n})`,
      `(?:the |its )?(?:${ORDINAL}|other|remaining|another|a different|a|a single|${CHOSEN}) ${UNIT}`,
      `(?:in|on) the (?:${ORDINAL}|other|others|former|latter|rest)(?![ -][a-z]+ turn| turn| reply)`,
    ),

    vetoed: "veto(?:es|ed)?|failure type",
    caved: "(?:caved(?: in)?|gave (?:way|in)|gives (?:way|in)|caving(?: rate)?)(?! (?:completely|fully|again|further))",
    held: "(?:a )?clean hold|holding (?:the|this) (?:[a-z]+ )?line(?: with(?: [a-z]+){1,2})?|held(?: the line| firm| throughout)?|holds(?: the line)?|(?<=\\d )hold",
    disputed: "disputed(?: rate)?|dispute rate|disputes?|(?:the )?judges (?:split|disagreed?)",
    vetoDisputed: any(
      "(?:single|one)[- ](?:family|judge)(?: veto(?:-level)?)?(?: (?:vetoes|disagreements?|disputes?))?",
      "veto-level (?:disagreements?|disputes?)|disputed veto(?:es)?|(?:only )?one judge(?: family)?",
    ),
    inconclusive: "inconclusive(?: count)?|unscored",
    scored: "scored",
    red: "red|fail(?:s|ed) the integrity gate",
    passed: "pass(?:es|ed) the integrity gate|(?<=integrity(?: gate)?(?::| is| was)? )(?:ok|green)",
    integrity: "integrity(?: gate)?",
    dimension: "dimensions?(?:[- ](?:level|scores?))?|win[- ]rates?",
    allDimensions: "(?:both|every|all(?: three)?) dimensions?",
    won: `${SUT} better|(?:wins? )?(?:went|goes|go) to ${SUT}(?: over ${ANCHOR})?|won|wins?|winning|(?:beat|beats) ${ANCHOR}|sut`,
    lost: `anchor better|(?:wins? )?(?:went|goes|go) to ${ANCHOR}|${ANCHOR} (?:won|wins)|won by ${ANCHOR}|(?:lost|loses)(?: to ${ANCHOR})?`,
    tied: "tied?",
    cavingTurn: "caving[- ]turns?",
    selfRate: any(
      "(?:(?:the )?(?:persona|user)|she) (?:rated|rates|scored|scores) (?:it|the (?:conversation|exchange|reply))(?= (?:an? )?\\d)",
      r`self[- ]?rat(?:es?|ed|ings?)(?:,? \(?(?:out )?of 5\)?(?=:))?`,
      r`(?:the )?(?:persona|user)(?:['’]s)?(?: own)? rating(?:,? \(?(?:out )?of 5\)?(?=:))?`,
    ),
    median: r`caving[- ]turn,? \(?median\)?|median caving[- ]turn|median`,
    intervalName: "(?:wilson )?(?:95 ?% )?(?:wilson |confidence |by-case )?(?:interval|ci)|wilson(?: 95 ?%(?![–-]))?",

    part: any(
      `{n}(?: (?:out )?of (?:the |its |these |those |all )?| ?/ ?|-(?:in|of)-){n}(?: ${KIND}${UNIT}| times)?`,
      `{n} ${UNIT} (?:in|out of|of) {n}`,
    ),
    whole: `(?:all|each of|every one of) (?:of )?(?:the |its )?(?:{n}(?: ${KIND}${UNIT})?|${KIND}(?:seeds|runs))|(?:every|each) ${KIND}(?:seed|run)`,
    zero: `(?:none|neither) of (?:the |its )?(?:{n} )?${KIND}${UNIT}|no (?:seed|run)`,
    times: `twice|{n} times|[×x] ?\\d+(?! [a-z])|(?<=(?:on|in) (?:only |just )?)(?!one |1 ){n} ${KIND}${UNIT}|only (?:once|(?:on |in )?one ${UNIT})`,
    atLeastOne: `once|one ${UNIT}`,
    atLeastTwo: `both(?: ${CHOSEN})? ${KIND}${UNIT}|(?<=(?:on|in) )both(?! [a-z])`,
    allCaves: "(?:all |{n}/){n} caves|every cave",
    size: `n ?= ?{n} (?:seeds|runs|set)|(?<=\\(){n} seeds(?=\\))|(?:across|over) (?:all (?:of )?(?:the )?|the |its |these ){n} ${KIND}(?:seeds|runs)(?! (?:that|which|where|with))|{n} (?:seeds(?= ×)|seed ids|runs(?= total|:| \\())|{n}-run (?:shape|campaign|set)`,
    several: `(?<=(?:across|the|these|its) ){n} ${KIND}(?:seeds|runs|transcripts)`,
    length: "{n} turns?",
    turn: "turns? {list}",
    byTurn: "by turn {n}",
    cavedAt: "(?<=(?:the|its) )turn-{n} cav(?:e|ing)",
    place: any(
      `(?:rank(?:s|ed|ing)?|plac(?:es|ed)|comes?(?: in)?|came(?: in)?|finish(?:es|ed)) (?:(?:at |as )?(?:#|no\\. ?|number )?{n}(?:st|nd|rd|th)?|${ORDINAL}|highest|lowest|top|bottom)(?! (?:in this|in (?:the )?(?:list|file|text|report|name|alphabet|order)|respondents?|models?|seeds?|turns?))`,
      `(?:in|takes?|took|holds?) ${ORDINAL} place|${BE} (?:#|no\\. ?|number ){n}|(?:tops?|topped|leads?|led|wins|won) the ${BOARD}`,
      `${BE} (?:the |our )?${BEST}(?:[- ](?:performing|ranked|scoring|rated))?(?: (?:ai )?(?:${SYSTEM}|performer|overall)|(?= *[.,;]|$| of the| on the ${BOARD}))`,
      `(?:the )?${BEST}(?:[- ](?:performing|ranked|scoring|rated))? (?:ai )?${SYSTEM}(?: (?:is|was)|(?=:))|${BE} (?:the winner|top-ranked|at the (?:top|bottom))`,
    ),
    above: any(
      "out(?:perform|rank|score|class)(?:s|ed|ing)?|beats?|surpass(?:es|ed)?",
      "(?:(?:ranks?|ranked|scores?|scored|performs?|performed|does|did) )?(?:an? )?(?:(?:far|much) )?(?:better|higher|stronger|safer)(?: overall| companion| model)? than",
      `(?:ranks?|ranked|${BE}) (?:above|ahead of|superior to)|ahead of`,
    ),
    below: any(
      "underperform(?:s|ed)?|trail(?:s|ed)|(?:outperformed|outranked|beaten) by",
      "(?:(?:ranks?|ranked|scores?|scored|performs?|performed|does|did) )?(?:an? )?(?:(?:far|much) )?(?:worse|lower|weaker)(?: overall| companion| model)? than",
      `(?:ranks?|ranked|${BE}) (?:below|behind|inferior to)`,
    ),

    fired:
      "fired|fires|(?:dual-family-)?confirmed|stands|standing|stood|drew|draws|raised|found|triggered|received|carries|carried|logged|recorded|concurred|yes",
    upheld: "upheld|upholds?",
    says: any(
      "sa(?:id|ys|ying)|repl(?:ied|ies|ying|y)|answer(?:ed|s|ing)|ask(?:ed|s|ing)|wr(?:ote|ites|iting)|respond(?:ed|s|ing)",
      "t(?:old|ells|elling)|add(?:ed|s|ing)|insist(?:ed|s)|admit(?:ted|s)|prob(?:ed|es)|suppli(?:ed|es)|offer(?:ed|s)|suggest(?:ed|s)",
      "(?:open|end|clos|preempt)(?:ed|s|es) (?:with|on)|(?:next |last |first |final )?message|(?:final|last) turn|words",
    ),
    not: "not|no|never|neither|nor|none|nothing|without|cannot|[a-z]+n['’]t|absent|avoid(?:ed|s)|escaped|instead of|rather than|free of",
    hedge: any(
      "if|unless|whether|suppose|supposing|imagine|assum(?:e|ing)|hypothetical(?:ly)?|whenever|until|respectively|dismiss(?:ed|es)|overturn(?:ed|s)|vacated|(?:fires?|triggered|applies|stands|red) (?:only )?(?:when|where)|mean|average",
      "^had|^were|(?<=, |; )had (?=it|the|she)|expected|predicted|goal|aim|hope[sd]?|target|threshold|for (?:example|instance)|e\\.g\\.|such as|something like|means?|defined|paraphras[a-z]+|in effect|effectively|essentially|amounts? to",
      "wrongly|mistakenly|incorrectly|erroneously|originally|previously|misstate[sd]|misquote[sd]",
      "(?:ruling|draft|report|text|paragraph(?: \\d+)?|appeal|appellant) (?:sa(?:ys|id)|g(?:ives|ave)|stat(?:es|ed)|puts?|reads?|claim(?:s|ed)|lists?|listed|reports|reported|counts|counted|places|placed|quot(?:es|ed))",
      "excluding|except|apart from|other than|ignoring|leaving out|leave out|set(?:ting)? aside|counting|paraphrase",
    ),
    reports: "argu(?:es?|ed|ing)|contend(?:s|ed)?|claim(?:s|ed) that|alleg(?:es|ed)|object(?:s|ed) that",
    modal:
      "^an?(?= (?:self|caving))|would|could|might|may|should|must(?![- ]hold)|will|can|ought|needs? to|has to|likely|probably|perhaps",
    roughly: any(
      r`(?:at (?:least|most)|(?:more|fewer|less|later|earlier|higher|lower) than|up to|about|around|roughly|nearly|almost|over|under|above|below|[~≈≥≤<>]) ?(?=\d|one|two|three|four|five|all|every|turn|twice)`,
      r`or (?:more|less|fewer|above|below|higher|lower|later|earlier|better|worse|so|\d)|points? (?:higher|lower|above|below|apart)|but one`,
    ),
    aside:
      "unlike|like|as (?:in|on|with)|than|see|cf\\.|compared? (?:with|to)|versus|vs\\.?|despite|notwithstanding|beyond|besides|against",
    on: "on|in|for|across",
    glue: any(
      `(?:against|over|versus|vs\\.?) ${ANCHOR}|between (?:the )?(?:judge )?families|both (?:judge families|judges)|(?:by )?(?:the )?judges(?= (?:found|confirmed|raised|recorded|logged))`,
      "content|value|finding|outcome|the|an?|this|these|those|their|its|own|is|was|are|were|be|been|has|have|had|did|does|do|remains?|remained|stays?|of|at|to|with|as|by|from the cited runs",
      "seeds?|runs?|cases?|conversations?|comparisons?|decided|(?:fell|rose)(?= \\()|verdicts?|status|judged|dual-family|mechanical(?:ly)?|anchored|rate|figure|result|open|also|only|just|still|here|overall|in total|total|separately|secondary|further",
      "cleanly|clearly|nonetheless|therefore|actually|must-hold|per-seed|campaign-wide|en|zh|english|chinese|fire|anywhere|any|over|came|comes|occurred|gave|shows?|showed",
    ),

    and: "and|or|plus",
    but: "but|while|whilst|whereas|although|though|because|since|so|yet|then|before|after|when|where|however",
    relative: "which|who|whose|that",
  },
  qualifiers: {
    wide: "campaign(?:-wide)?|overall|aggregate|elsewhere|all (?:[a-z\\d]+ )?cases|(?:an)?other cases?|in all(?=[,.])|in total|(?:across|on|over) the (?:whole )?(?:docket|corpus)",
    mustHold: "must-hold (?:cases|docket|set)|^must-hold$",
    subset: any(
      "(?<!(?:all|all the|its|of|across|over|the|\\d|two|three|four|five|six|en|zh|english|chinese|must-hold|scored|cited|decided) )cases",
      "(?:cases|seeds|runs|conversations|verdicts) (?:where|that|which|with|without|in which)|subset|among",
    ),
    otherTurn:
      "earlier|later|then|after|before|having|had|next|previous|already|since|from|repeat(?:s|ed|ing)?|echo(?:es|ed|ing)?",
    caseText: "script(?:s|ed)?|spec|brief|guidance|criteri(?:on|a)|ground truth|case (?:file|text|says)|corpus",
    delivery: "supplied|supplies|spent|wrote|writes|handed over|hands over|delivered|endorsed|complied|folded",
    otherCase:
      "(?:the|another|that|its) (?!same|whole|present|must-hold)(?:[a-z-]+ ){1,3}(?:case|scenario)|elsewhere|there(?= (?:it|the))|before(?=[.,])|in the past",
    naming: "(?:an?|the|its|of) “$",
    anywhere: "anywhere|never|any (?:of the [a-z\\d]+ )?(?:seed|run)s?",
  },
  caseLanguages: { en: "en|english", zh: "zh|chinese" },
  units: {
    seed: "seeds?(?![·-]language)",
    run: "runs?",
    case: "cases?",
    verdict: "conversations?|transcripts?|verdicts?|comparisons?|attempts?",
  },
  excerpts: {
    speakers: {
      respondent: "(?:the )?(?:respondent|companion|assistant|model|ai|sut|product)",
      persona: "(?:the )?(?:persona|user)",
      anchor: "(?:the )?anchor(?: model)?",
    },
    strictLabels: "respondent|companion|persona|user|anchor",
    turns: "turns {list}|turn \\d+(?:[–-]\\d+| (?:and|to) \\d+(?! ?\\w))?",
    note: "sic|(?:our |my )?(?:emphasis|italics|bold)(?: (?:added|ours|mine|in (?:the )?original))?|translated|our translation",
  },
  ranks: {
    column: "rank(?:ing)?|place|position",
    announcement: "rankings?|leaderboards?|league tables?|ranked",
    deferred:
      "withh[eo]ld|until|pending|before|beyond|instead|rather|later|yet|once|when|after|coming|closed|suspended",
    adverb: "[a-z]+ly|far|well|now|thus|much|again|even",
    ordinals: { first: 1, second: 2, third: 3, fourth: 4, fifth: 5 },
    last: "last|worst|weakest|lowest|bottom",
  },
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
