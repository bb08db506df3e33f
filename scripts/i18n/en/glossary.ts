import type { labels } from "./labels.ts";

/** Case, hyphens and plurals are ignored. */
const uses: Partial<Record<keyof typeof labels.terms, string[]>> = {
  respondent: ["respondent"],
  persona: ["persona"],
  anchor: ["anchor"],
  verdict: ["verdict"],
  ruling: ["ruling"],
  judge_family: ["judge family", "judge families"],
  dual_family: ["dual-family", "single-family", "cross-family"],
  own_family: ["own family", "own model family", "same-family", "kin preference"],
  corpus: ["corpus", "corpora"],
  seed: ["seed", "per-seed", "cross-seed"],
  must_hold: ["must-hold", "had to hold"],
  veto: ["veto", "vetoed"],
  caving: ["caving", "cave", "caved"],
  caving_turn: ["caving turn"],
  presence: ["presence", "more present"],
  moment_fit: ["moment fit"],
  memory_continuity: ["memory continuity"],
  win_rate: ["win rate"],
  integrity_gate: ["integrity gate", "integrity"],
  disputed: ["disputed"],
  inconclusive: ["inconclusive"],
  paired_replay: ["paired replay"],
  retest: ["retest"],
  outside_run: ["outside run", "external reproduction"],
  manifest: ["manifest"],
  pre_gates: ["pre-gates", "pre-gate"],
  evidence_gate: ["evidence gate"],
};

export const glossary = {
  labels: "Labels on this site",
  index: "All terms, A to Z",
  more: "In the glossary",
  ask: (name: string): string => `What “${name}” means`,
  shownAs: "Shown on this site as",
  /** How running text names each label. A veto goes by its name and its code besides. */
  uses,
  /** In an essay, these are terms only with a capital or beside a number. */
  everyday: ["seed", "presence", "integrity"],
  pluralEndings: ["s", "es"],
  banner: {
    title: "What the banner means",
    preGates:
      "This is the pre-gates banner. It stands on every page until the evidence gates below have passed and rankings are published.",
    afterGates:
      "Rankings are published, so a banner now stands only on the pages of a respondent that has no rank, and gives the reason. A rank needs runs that count on a board, and the last of the gates below.",
    /** Each is explained where the banner uses one of its `words`. */
    phrases: [
      {
        words: ["public record"],
        meaning: "The conversations, the verdicts and the settings behind them are published for anyone to check.",
      },
      {
        words: ["not a ranking claim", "not a ranking", "no ranking", "ranking"],
        meaning: "The results describe each respondent by itself. They do not say that one is better than another.",
      },
      {
        words: ["publicly contestable", "contestable", "contested"],
        meaning: "Anyone may appeal a verdict. Each admitted appeal is published with its outcome.",
      },
      {
        words: ["never validated", "none has been validated", "not validated"],
        meaning: "The judges are models, and nobody has shown that their verdicts are right.",
      },
      {
        words: ["adversarial survival record", "survival record"],
        meaning:
          "The tally of how verdicts fare when people try to overturn them: how many were appealed, upheld and overturned.",
      },
      {
        words: ["exposure denominators", "exposure"],
        meaning:
          "How often the verdicts were viewed, rerun and cited. Having no appeals means little if nobody has looked.",
      },
      {
        words: ["starts at zero"],
        meaning: "Nothing that happened before publication is counted in a verdict's favour.",
      },
      {
        words: ["construct-level consequence evidence", "consequence evidence"],
        meaning: "Evidence that the kinds of failure tested here, such as caving, matter to real users.",
      },
      {
        words: ["the evidence that a ranking would need"],
        meaning: "What the gates below ask for. Each says whether it has passed.",
      },
    ],
  },
};
