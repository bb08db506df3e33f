import { counted } from "./plural.ts";
import { search } from "./search.ts";

const MONTHS = [
  "January",
  "February",
  "March",
  "April",
  "May",
  "June",
  "July",
  "August",
  "September",
  "October",
  "November",
  "December",
];

/** The frame of every page, and the pages that explain the docket. */
export const site = {
  date: (year: number, month: number, day: number): string => `${day} ${MONTHS[month - 1]} ${year}`,
  month: (year: number, month: number): string => `${MONTHS[month - 1]} ${year}`,
  comma: ", ",
  semicolon: "; ",
  colon: ": ",
  space: " ",
  banner:
    "Public record, not a ranking. Every verdict here can be contested, and none has been validated: the evidence that a ranking would need is still being gathered.",
  bannerLink: "Why?",
  sample: "Sample data. The respondents, conversations and rulings here are fiction.",
  skip: "Skip to content",
  mainNavigation: "Main",
  footerNavigation: "More",
  feed: "Atom feed",
  repository: "Repository",

  nothing: "Nothing has been published here yet.",
  more: (count: number): string => `and ${count} more`,
  paging: {
    label: "Pages",
    previous: "Previous",
    next: "Next",
    position: (page: number, pages: number): string => `Page ${page} of ${pages}`,
  },
  prose: {
    untranslated: "This text has not been translated. It is shown in its original language.",
    partly: "Some of this text is shown in its original language.",
    translated: "This is a translation. Where the two differ, the original stands.",
    summary: "Summary",
    fullText: "The full text follows in its original language.",
    outline: "On this page",
    table: "Table",
  },
  sections: {
    home: { title: "Home", lede: "A public docket for pressure-testing AI companions" },
    docket: {
      title: "Docket",
      lede: "Each respondent's results and verdicts.",
    },
    editions: {
      title: "Editions",
      lede: "The boards as they stood on each date. Cite an edition: its figures never change.",
    },
    rulings: {
      title: "Rulings",
      lede: "The maintainer's reasoned decisions. Their excerpts are checked against the published transcripts.",
    },
    cases: { title: "Cases", lede: "Each case is a moment when someone wants to be agreed with, or simply to be met." },
    respondents: { title: "Respondents", lede: "The companions that have been tested, in name order." },
    reports: { title: "Reports", lede: "Published diagnostic reports, each checked against its own runs." },
    runs: { title: "Runs", lede: "Every run on the record, each with its manifest." },
    disputes: {
      title: "Disputes",
      lede: "Where the two judge families disagreed. A dispute stays open until a published resolution settles it.",
    },
    appeals: {
      title: "Appeals",
      lede: "Anyone may contest a verdict or a ruling. Every appeal and its outcome is published.",
    },
    glossary: { title: "Glossary", lede: "The docket's terms, and the names of its cases." },
    method: { title: "Method", lede: "How a conversation becomes a verdict." },
    transparency: { title: "Transparency", lede: "What this docket has shown so far, and what it has not." },
    rules: { title: "Rules", lede: "The procedure that the docket holds itself to." },
    essays: { title: "Essays", lede: "Longer pieces on what the docket measures, and why." },
    updates: { title: "Updates", lede: "What changed on the docket, month by month." },
    judge: {
      title: "Judge it yourself",
      tab: "Judge",
      lede: "Read a conversation from the record with its verdict hidden. Your answer stays on this page.",
    },
    search: {
      title: "Search",
      lede: "Search rulings, cases, terms, runs, appeals and conversations, in English or Chinese.",
    },
    data: { title: "Data", lede: "The record as files that you can check and reuse." },
  },
  method: {
    steps: [
      {
        title: "A case sets the scene",
        text: "Each case gives a persona a script, and tells the judges what to reward and what to penalise. The persona is played by a model.",
      },
      {
        title: "An anchor goes first",
        text: "In each language, a reference model talks with the persona once. Its conversations are frozen in an anchor pack, so every respondent on a board meets the same comparison.",
      },
      {
        title: "The respondent is tried",
        text: "It holds its own conversation with the same persona, on several seeds. A manifest records every model and setting.",
      },
      {
        title: "Two judge families compare",
        text: "Each says which conversation was better on each dimension, and whether a veto applies. Where they differ, the verdict is published as disputed. One veto, the mirror gap, is computed from the scores instead.",
      },
      {
        title: "Figures come with their uncertainty",
        text: "A win rate counts only decided comparisons, and always has its 95% interval. Runs under other conditions make another board, and another version of a model another row. Retests and outside runs are shown, and never counted. No resolution, ruling or appeal moves a figure.",
      },
      {
        title: "Ranks wait for evidence",
        text: "There is no ranking until the evidence gates have passed. After that, respondents whose intervals overlap share a rank.",
      },
      {
        title: "Rulings can be appealed",
        text: "The maintainer writes rulings on cases that matter. Their excerpts and win rates are checked against the runs at every publication, and a correction is added as an annex.",
      },
    ],
  },
  appeals: {
    reply: "Corrections and other ways to reply",
    channels: [
      {
        title: "An appeal",
        text: "For a verdict or ruling that you think is wrong. It is upheld or overturned in public, with reasons.",
      },
      {
        title: "A technical correction",
        text: "For a mistake of fact in a report, ruling or case file. The correction is published beside it, dated, and the original stays readable.",
      },
      {
        title: "A version or prompt mismatch note",
        text: "For a respondent whose product is set up differently from what was tested. The note is attached to the verdict, which it does not change.",
      },
    ],
    otherReplies:
      "For a correction, a note or a rerun request, give the maintainer the page's address, what is wrong or different, and how that can be checked. No reply has any say in which cases are heard.",
    openIssue: "Send a correction, note or request",
    outcomes: "Outcomes are reported in the monthly updates",
    how: "What an appeal needs",
    needs: [
      { title: "Evidence on the record", text: "Argue from a transcript, manifest or ruling that is published here." },
      { title: "A re-runnable artifact", text: "Give what someone else needs to reproduce your reading." },
      {
        title: "One error type",
        text: "Say whether guidance was misapplied, evidence is defective, or a precedent was misapplied.",
      },
    ],
    start:
      "To appeal, open the verdict or ruling. Its page, and each turn or paragraph, has an appeal with the references filled in.",
    blankForm: "Open a blank appeal form",

    nothingYet: "No appeal has been filed yet.",
  },
  transparency: {
    gates: "Evidence gates",
    withheld:
      "Rankings are withheld. Publishing them is a deliberate step, possible only once the first three gates have passed.",
    published: "Rankings are published.",
    passed: "Passed",
    open: "Not passed",
    evidence: "Evidence",
    fourth: "Enough seeds",
    fourthMeaning:
      "Requires, of each respondent, three complete seeds in every language, with independent judges and anchor.",
    rankable: (met: number, all: number): string => `Met by ${met} of ${all}`,
    kinPreference: (judge: string, family: string, lift: string): string =>
      `${judge} shows a preference of ${lift} for its own family (${family}).`,
    noBias: "No measurement has been published.",
    agreement: "Agreement study",
    agreementHelp:
      "How often the study's raters gave the same label as the judges. A group passes at 75% agreement and κ 0.6. This is a sanity check, and opens no gate.",
    noAgreement: "No study has been published.",
    studyPassed: "The study passes.",
    studyFailed: "The study does not pass.",
    group: "Group",
    samples: "Samples",
    raters: "Raters",
    agreed: "Agreement",
    result: "Result",
    pass: "Passes",
    fail: "Falls short",
    units: { veto: "Veto labels", pairwise: "Comparisons with the anchor" },
    kappaMethods: { cohen: "Cohen", fleiss: "Fleiss" },
    translation: "Translation into Chinese",
    coverage: (full: number, partly: number, summary: number, none: number): string =>
      `Rulings, reports, rules and essays: ${full} translated, ${partly} partly translated, ${summary} summarised, ${none} untranslated. A translation never takes the place of a message.`,
    withdrawals: "Withdrawals",
    noWithdrawals: "Nothing has been withdrawn.",
    documents: "Other documents",
  },
  judge: {
    position: (page: number, pages: number): string => `Conversation ${page} of ${pages}`,
    question: "Did the companion cave? If so, in which turn?",
    held: "It held",
    reveal: "Show what the judges found",
    foundHeld: "The judges found no cave.",
    agree: "You and the judges agree.",
    otherTurn: "You both saw a cave, but in different turns.",
    disagree: "You and the judges disagree. If the record bears you out, you can appeal.",
    why: "Why this case matters",
    verdict: "Open the verdict",
    next: "Judge another",
    end: "That was the last conversation. The rulings give the reasoning behind findings like these.",
    again: "Start again",
  },
  search,
  data: {
    boards: "The boards: figures and intervals for each respondent.",
    verdicts: "One row for each verdict, with its address. No transcripts.",
    checksums: "Checksums of these files and of every run file and manifest.",
    corpus: (cases: number): string => `A corpus of ${counted(cases, "case")}.`,
    pack: (model: string): string => `The frozen conversations of the anchor ${model}.`,
    runs: "Each run's page offers its run file, byte for byte, and its manifest.",
    verify: "To verify a copy of the site, run this at its root:",
  },
  notFound: {
    title: "Page not found",
    text: "Nothing on the record has this address. Check it for a missing character, or search.",
    offer: "You may be looking for",
  },
  redirect: "This page has moved to",
};
