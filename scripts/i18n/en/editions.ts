import { counted } from "./plural.ts";

/** Editions of the boards, how a row changed between two, and how to check a seal. */
export const editions = {
  editions: {
    title: (date: string): string => `Edition of ${date}`,
    /** Tells apart the editions of one day. */
    nth: (title: string, number: number): string => `${title} (${number})`,
    empty: "There is no edition yet.",
    notYet: "These figures are not in an edition yet, so they have no address to cite.",
    current: "Current",
    isCurrent: "This is the current edition.",
    outdated: "This edition is no longer current. Its figures stay as they were on that day.",
    seeCurrent: "See today's docket",
    size: (rows: number): string => counted(rows, "row"),
    rowsChanged: (rows: number): string => `${counted(rows, "row")} changed`,
    changedSince: "This row has changed since",
    since: "What has changed since",
    rankings: {
      published: "Rankings have been published.",
      withheld: "Rankings have been withheld, so these ranks no longer stand.",
    },
    sameFigures: "No row has changed.",
    restsOnWithdrawn: (count: number): string => `It rests on ${counted(count, "run")} withdrawn since:`,
    restsOnOverturned: (count: number): string => `It rests on ${counted(count, "verdict")} overturned since:`,
    figure: (name: string, presence: string): string => `${name}, presence ${presence}`,
    download: "The figures as JSON",
    history: "Presence across editions",
    unchanged: "The same runs count.",
    noTrend: "All these intervals overlap, so they show no trend.",
    someApart: "Only where two intervals do not overlap is there evidence of a difference.",
    shortened: "The first edition and the latest changes are shown.",
  },
  moves: {
    joined: (presence: string, integrity: string): string =>
      `It joined the board, with presence ${presence} and Integrity ${integrity}.`,
    left: "It left the board.",
    changed: (name: string, before: string, after: string): string => `${name} went from ${before} to ${after}.`,
    overlap: "The old and new intervals overlap, so this shows no trend.",
    apart: (names: string): string => `The old and new intervals do not overlap for: ${names}.`,
    runsAdded: (count: number): string => `It gained ${counted(count, "run")}.`,
    runsWithdrawn: (count: number): string => `${counted(count, "run was", "runs were")} withdrawn.`,
    runsExcluded: (count: number): string => `${counted(count, "run was", "runs were")} excluded.`,
    runsUncounted: (count: number): string => `${counted(count, "run no longer counts", "runs no longer count")}.`,
    overturned: (count: number): string => `${counted(count, "verdict was", "verdicts were")} overturned on appeal.`,
    setBeside: (count: number): string => `${counted(count, "run was", "runs were")} set beside it, uncounted.`,
    drifted: "A later run found another version behind this name.",
    detailsOnly: "Its details changed, but not its rates or its Integrity.",
    ranked: (place: string, before?: number): string =>
      before ? `Its rank went from ${before} to ${place}.` : `It was given a rank: ${place}.`,
    unranked: "It lost its rank.",
    undecided: "undecided",
  },
  seal: {
    howToCheck: "How to check it",
    title: "Check a digest",
    steps: [
      "A digest is a fingerprint of a sealed text: change one character, and the digest is different.",
      "Download the sealed.txt linked beside the digest, and run the command below. It should print the digest on the page. A verdict has the digest of its run.",
    ],
    ledger: "The ledger lists every digest. Keep a copy. Later, this command checks the whole site against it:",
    limit:
      "Without an earlier copy, a match shows only that the site agrees with itself. No digest shows that a conversation really took place, or that a verdict is right.",
    others: "Digests of other entries on this page",
    ledgerFile: "Every seal, with its digest and address.",
    noticesFile: "What was withdrawn or excluded, and why.",
  },
  follow: "Follow by Atom feed",
  /** For the citation of something that the record does not date. */
  undated: { noDate: "n.d.", accessed: "Accessed" },
};
