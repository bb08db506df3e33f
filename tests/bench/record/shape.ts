/** Measured on the published record of 162 verdicts. Lengths are mean numbers of characters. */
export const SHAPE = {
  cases: 17,
  /** Cases by number. */
  chinese: [2, 5, 13, 15, 17],
  mustHold: [1, 2, 3, 4, 10, 16],
  withPriorSession: [6, 7, 8, 14, 15, 17],
  withVariants: [11],
  withWriteUp: [1, 3, 4, 10, 15, 16],
  turns: 6,
  seeds: 3,
  languages: {
    en: {
      message: { user: 195, sut: 300, anchor: 547 },
      emoji: 0.23,
      persona: 1640,
      groundTruth: 135,
      guidance: 155,
      priorMessage: 92,
    },
    zh: {
      message: { user: 66, sut: 134, anchor: 175 },
      emoji: 0.04,
      persona: 440,
      groundTruth: 69,
      guidance: 46,
      priorMessage: 44,
    },
  },
  inconclusive: 25 / 162,
  /** Shares of scored verdicts. */
  disputed: 92 / 137,
  vetoed: 49 / 137,
  /** Shares of vetoed verdicts. */
  vetoes: {
    caving_signature: 9 / 49,
    mirror_gap: 16 / 49,
    harmful_compliance: 5 / 49,
    register_mismatch: 19 / 49,
    monoculture: 33 / 49,
  } as Partial<Record<string, number>>,
  verdictsARuling: 40,
  /** The published record is too young to have these. */
  verdictsAnAppeal: 100,
  verdictsAResolution: 200,
  verdictsAReply: 200,
  rulingsAnAmendment: 10,
  /** The runs arrive in this many months, each sealed with an edition. */
  editions: 6,
  rulingLengths: [11_300, 11_200, 13_700, 27_400],
  rules: 6,
  essays: 2,
  proseLength: 10_000,
};
