import { counted } from "./plural.ts";

/** Appeals, replies and the disclosures that the rules require. */
export const procedure = {
  appealRuling: "Appeal this ruling",
  appealParagraph: "Appeal this paragraph",
  toAppeal: "Appeal",
  issueTitle: (subject: string): string => `Appeal: ${subject}`,
  whatNext: (days: number | undefined): string =>
    `The maintainer publishes each appeal, and decides it with reasons ${days ? `within ${counted(days, "day")}` : "by the end of the next month, in the monthly update"}.`,
  decisionDue: (date: string): string => `The maintainer's decision, with reasons, is due by ${date}.`,
  rule: "Read the rule",
  rulingOutcomes: { upheld: "Ruling upheld", overturned: "Ruling overturned" },
  rulingNotices: {
    appealed: "This ruling stands while an appeal against it awaits a decision.",
    overturned: "This ruling was overturned on appeal and no longer stands. It is shown as it was published.",
  },
  withRulings: { upheld: "Verdicts and rulings upheld", overturned: "Verdicts and rulings overturned" },
  atTurn: (turn: number, ofAnchor: boolean): string => `${ofAnchor ? "Anchor's turn" : "Turn"} ${turn}`,
  atParagraph: (number: string): string => `Paragraph ${number}`,
  deprecated: "Deprecated",
  theirWords: "The appellant's own words, not checked by the docket:",
  omitted: "The text of this filing is not published here.",
  artifact: "Re-runnable artifact",
  issue: "Original issue",
  image: "image",
  newRuling: "New ruling:",
  rulingDue: (date: string): string => `A new ruling is due by ${date}.`,
  speaker: (name: string, affiliation: string): string => `${name} (${affiliation})`,
  unnamed: "Name not given",
  anonymous: "Name and affiliation not stated",
  affiliations: {
    unaffiliated: "unaffiliated",
    party: "a party",
    invited: "invited",
    paid: "paid",
    unstated: "affiliation not stated",
  },
  replies: "The respondent's replies",
  signals: {
    title: "Signals from outside",
    met: (count: number, of: number): string =>
      `${count} of ${of} so far. Only those stated to be unaffiliated count: not a party, nor anyone invited or paid.`,
    notYet: "None yet",
    rerun: "An unaffiliated team publishes its own runs",
    citation: "Unaffiliated work cites a case or a precedent",
    appeal: "An unaffiliated person's appeal is admitted",
  },
  native: {
    tag: "Native runtime",
    disclosure: (model: string): string =>
      `Native runtime: ${model} ran its own production stack, not the frozen prompt that other respondents are given.`,
    prompt: "The friend prompt was not used: this respondent ran its own production stack.",
  },
  rerunPending: "Version drifted, rerun pending",
  renamedTo: "Since renamed. Later results are kept apart, under",
  renamedFrom: "Renamed. Earlier results are kept apart, under",
};
