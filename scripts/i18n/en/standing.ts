import { counted } from "./plural.ts";

/** Whether a verdict, ruling or case still stands. */
export const standing = {
  /** At the top of a ruling, and in lists of rulings. */
  summary: {
    decision: "Decision",
    supporting: "Also cited",
    computed: (count: number): string =>
      `A mirror gap, which is computed and not judged, vetoed ${counted(count, "other verdict")}.`,
  },
  standing: {
    /** Beside every link to the thing. */
    flags: {
      withdrawn: "Withdrawn",
      overturned: "Overturned",
      superseded: "Superseded",
      retired: "Retired",
      amended: "Amended",
      appealed: "Under appeal",
      "rests-on-overturned": "Verdict overturned",
      "lost-run": "Run withdrawn",
      "case-changed": "Case changed",
    },
    /** At the top of its page, after the flag, and before a link to what brought it about. */
    notices: {
      overturned: "This verdict was overturned on appeal and no longer stands. It is shown as the judges left it.",
      superseded: "A later ruling replaces this one:",
      retired: "This case is not in the newest corpus. Its results stay on the record.",
      amended: "A later ruling changes part of this one:",
      appealed: "This verdict stands while an appeal against it awaits a decision.",
      "rests-on-overturned": "This rests on what was overturned on appeal:",
      "lost-run": "What is computed here leaves out evidence that has been withdrawn:",
      "case-changed": "The ground truth or judging guidance of its case has changed since:",
    },
    supersedes: "Supersedes",
    amends: "Amends",
    restsOnOverturned: (count: number): string =>
      `These figures are as the judges left them, and include ${counted(count, "verdict")} overturned on appeal:`,
    lostRuns: (count: number): string => `These figures leave out ${counted(count, "withdrawn run")}:`,
    overturnedAmong: (count: number): string => `${count} overturned on appeal`,
    allOverturned: "Every veto on this case has been overturned on appeal.",
    disputeResolved: "dispute resolved",
    otherDisputeResolved: "a dispute on another point was resolved",
    loneVeto: "A veto needs both judge families, so this verdict carries none and is marked as disputed.",
    confirmedVetoStands: "This does not touch the veto that is on the verdict.",
    onlyLoneVetoes: "It settles only a veto that one judge family alone found. A veto that both confirmed stands.",
    everyRun: "It reaches every run of the case, by any respondent.",
    everyRunOfClass: "It reaches every run of each case that it binds, by any respondent.",
    appliesToEveryRun: "This resolution reaches every run of the case.",
    oneRun: "It reaches only this run:",
  },
};
