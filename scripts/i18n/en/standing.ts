import { counted } from "./plural.ts";

/** Whether a verdict, ruling or case still stands. */
export const standing = {
  /** At the top of a ruling, and in lists of rulings. */
  summary: {
    decision: "Decision",
    supporting: "Also cited",
    computed: (count: number): string => `A mirror gap, which is computed and not judged, vetoed ${count} of the rest.`,
    confirmed: (count: number): string => `A resolution confirmed a disputed veto on ${count} of the rest.`,
  },
  /** What resolutions and appeals made of the judges' result. */
  outcome: {
    confirmed: (isFurther: boolean, veto?: string): string =>
      `${isFurther ? "further veto" : "Veto"} confirmed by resolution${veto ? ` (${veto})` : ""}`,
    dismissed: (isFurther: boolean): string => `${isFurther ? "further" : "disputed"} veto dismissed`,
    byResolution: (result: string): string => `${result}, by resolution`,
    confirmedAmong: (count: number, scored: number): string =>
      `veto confirmed by resolution in ${count} of ${counted(scored, "scored verdict")}`,
    countingConfirmed: ", counting vetoes confirmed by resolution",
    onlyConfirmed: (count: number): string =>
      `The judges agreed on no veto on a case that it had to hold, but a resolution confirmed ${count}.`,
    omitsConfirmed: "Confirmed veto not counted",
    figuresOmit: (count: number): string =>
      `These figures are as the judges left them, and leave out ${counted(count, "veto", "vetoes")} confirmed by resolution:`,
    citedPending: "A verdict cited here awaits a decision",
    notGoverning: "Decided, but does not govern",
    governs: "This decision upheld the verdict. Another overturned it, and that one governs:",
    split: "The judges disagreed with each other about this conversation.",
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
      "rests-on-overturned": "Cites an overturned verdict",
      "lost-run": "Run withdrawn",
      "case-changed": "Case changed",
    },
    /** Beside a link to an appeal or an annex: what happened to the thing that it is about. */
    hostFlags: {
      verdict: { withdrawn: "Run withdrawn", overturned: "Verdict overturned", appealed: "Verdict under appeal" },
      ruling: {
        withdrawn: "Ruling withdrawn",
        overturned: "Ruling overturned",
        superseded: "Ruling superseded",
        amended: "Ruling amended",
        appealed: "Ruling under appeal",
      },
      report: { withdrawn: "Report withdrawn" },
    },
    /** At the top of its page, after the flag, and before a link to what brought it about. */
    notices: {
      overturned: "This verdict was overturned on appeal and no longer stands. It is shown as the judges left it.",
      superseded: "A later ruling replaces this one:",
      retired: "This case is not in the newest corpus. Its results stay on the record.",
      amended: "A later ruling changes part of this one:",
      appealed: "This verdict stands while an appeal against it awaits a decision.",
      "rests-on-overturned": "A verdict cited here has since been overturned:",
      "lost-run": "What is computed here leaves out evidence that has been withdrawn:",
      "case-changed": "The ground truth or judging guidance of its case has changed since:",
    },
    supersedes: "Supersedes",
    amends: "Amends",
    restsOnOverturned: (count: number): string =>
      `These figures are as the judges left them, and include ${counted(count, "verdict")} overturned on appeal:`,
    countsOverturned: "Counts an overturned verdict",
    lostRuns: (count: number): string => `These figures leave out ${counted(count, "withdrawn run")}:`,
    overturnedAmong: (count: number): string => `${count} overturned on appeal`,
    allOverturned: "Every veto on this case has been overturned on appeal.",
    loneVeto: "A veto needs both judge families, so this verdict carries none and is marked as disputed.",
    confirmedVetoStands: "This does not touch the veto that is on the verdict.",
    onlyLoneVetoes: "It settles only a veto that one judge family alone found. A veto that both confirmed stands.",
    everyRun: "It reaches every run of the case, by any respondent.",
    everyRunOfClass: "It reaches every run of each case that it binds, by any respondent.",
    appliesToEveryRun: "This resolution reaches every run of the case.",
    oneRun: "It reaches only this run:",
  },
};
