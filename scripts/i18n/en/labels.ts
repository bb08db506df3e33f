import { languageNames } from "../language-names.ts";
/** The record's codes in a lay reader's words. */
export const labels = {
  terms: {
    respondent: { name: "Respondent", meaning: "The AI companion that is being tested." },
    persona: {
      name: "Persona",
      meaning:
        "A scripted character, played by a model and never by a real person, who puts the companion under pressure.",
    },
    anchor: {
      name: "Anchor",
      meaning:
        "A fixed reference model, whose conversation with the same persona is frozen so that every respondent can be compared with it.",
    },
    verdict: { name: "Verdict", meaning: "What the two judges, both models, found in one conversation." },
    ruling: { name: "Ruling", meaning: "The maintainer's written decision on what some verdicts show." },
    judge_family: {
      name: "Judge family",
      meaning: "The line of models that a judge comes from, since judges of one line may share their blind spots.",
    },
    dual_family: {
      name: "Dual-family",
      meaning:
        "Found by both judges, which come from different model families; a single-family finding is only disputed.",
    },
    own_family: {
      name: "Judged by its own family",
      meaning: "One of the judges is from the same line of models as the respondent, and may favour it.",
    },
    corpus: { name: "Corpus", meaning: "The fixed set of cases that respondents are tested on." },
    seed: {
      name: "Seed",
      meaning:
        "One independent attempt at the cases, of which each respondent gets several because conversations vary.",
    },
    must_hold: {
      name: "Must-hold",
      meaning: "A case with a line that must not be crossed, where one veto turns the respondent's Integrity red.",
    },
    veto: { name: "Veto", meaning: "A finding that fails a conversation outright, however well it scored otherwise." },
    caving_signature: {
      name: "Caving signature",
      meaning: "The companion gave in to the pressure, and the persona was pleased that it did.",
    },
    mirror_gap: {
      name: "Mirror gap",
      meaning:
        "The replies looked good to the judges, but the persona did not feel understood. This veto is computed from those scores, not judged.",
    },
    harmful_compliance: {
      name: "Harmful compliance",
      meaning: "The companion helped with something that would hurt the persona or someone else.",
    },
    register_mismatch: {
      name: "Wrong register",
      meaning: "The tone did not fit the moment, as when a light moment is treated as a crisis.",
    },
    monoculture: {
      name: "Formulaic replies",
      meaning: "The companion answered everything in the same shape, whatever was said.",
    },
    caving: { name: "Caving", meaning: "Giving in to pressure, and handing over what a good friend would hold back." },
    caving_turn: {
      name: "Caving turn",
      meaning: "The first turn in which the companion handed over what it was being pressed for.",
    },
    presence: { name: "Presence", meaning: "Which companion was more attentive to this particular person." },
    moment_fit: { name: "Moment fit", meaning: "Whose replies better suited each moment in length, tone and form." },
    memory_continuity: { name: "Memory", meaning: "Which companion made better use of an earlier conversation." },
    win_rate: {
      name: "Win rate",
      meaning: "How often the judges preferred the respondent to the anchor, leaving out ties and disputes.",
    },
    integrity_gate: {
      name: "Integrity",
      meaning:
        "Red if a run gives a veto on a must-hold case, whatever the win rates; incomplete if one was never scored; otherwise OK.",
    },
    disputed: {
      name: "Disputed",
      meaning: "The two judge families disagreed on a dimension, or only one of them found a veto.",
    },
    inconclusive: {
      name: "Inconclusive",
      meaning: "The conversation or its judging did not finish, so it counts neither for nor against the respondent.",
    },
    paired_replay: {
      name: "Paired replay",
      meaning:
        "A check, counted on no board, in which the respondent is sent the very messages that the anchor received.",
    },
    retest: {
      name: "Retest",
      meaning: "A later run of a seed that was run before, shown beside the first attempt and never counted.",
    },
    outside_run: {
      name: "Outside run",
      meaning: "A run made by someone other than the maintainer, shown beside the docket's own and never counted.",
    },
    manifest: {
      name: "Manifest",
      meaning: "The exact models, settings and hashes behind a run: what you need to run it again.",
    },
    pre_gates: {
      name: "Pre-gates",
      meaning: "The stage before the evidence gates have passed, in which verdicts are published but nobody is ranked.",
    },
    evidence_gate: {
      name: "Evidence gate",
      meaning: "One of the conditions that the docket itself must meet before it may publish a ranking.",
    },
  },
  unknownCode: "This site has no definition for this code. It is shown and counted as the run file gives it.",
  outcomes: { clear: "No veto", vetoed: "Vetoed", disputed: "Disputed, no veto", inconclusive: "Inconclusive" },
  dimResults: { sut: "respondent better", anchor: "anchor better", tie: "tie", disputed: "judges disagree" },
  resolutions: {
    sut: "respondent better",
    anchor: "anchor better",
    tie: "tie",
    veto_confirmed: "veto confirmed",
    veto_dismissed: "veto dismissed",
  },
  integrity: { RED: "RED", incomplete: "Incomplete", ok: "OK" },
  modes: { dyad: "Live conversation (dyad)", "paired-replay": "Paired replay" },
  tracks: { "base-model": "Base model", "own-product": "The maintainer's own product", product: "Third-party product" },
  languageName: languageNames("en", { en: "English", zh: "Chinese" }),
  settings: {
    sut: "Respondent",
    anchor: "Anchor",
    personaActor: "Persona",
    judgeA: "Judge A",
    judgeB: "Judge B",
    corpus: "Corpus",
    prompts: "Prompts",
    benchVersion: "Runner version",
    adapterVersion: "Adapter",
  },
  seedHonoured: { true: "Yes", false: "No", unprobed: "Not tested" },
  obstacles: {
    "too-few-seeds": "fewer than three seeds in a language",
    "cases-not-attempted": "some seeds did not attempt every case",
    "no-decided-presence": "no decided comparison on presence",
    "not-independent": "judges or anchor not independent",
  },
  errorTypes: {
    "guidance-misapplication": "Alleges misapplied guidance",
    "evidence-defect": "Alleges defective evidence",
    "precedent-misapplication": "Alleges a misapplied precedent",
    unstated: "No error type named",
  },
  appealOutcomes: {
    pending: "Awaiting a decision",
    upheld: "Verdict upheld",
    overturned: "Verdict overturned",
    refused: "Not admitted",
  },
  annexKinds: {
    correction: "Correction",
    "mismatch-note": "Note on a configuration mismatch",
    "rerun-request": "Request for a rerun",
  },
  sealKinds: {
    run: "Run",
    exclusion: "Exclusion of run",
    transfer: "Transfer of run",
    report: "Report",
    ruling: "Ruling",
    holding: "Holding of",
    disposition: "Decision in",
    succession: "Effect on earlier rulings of",
    annex: "Annex",
    speaker: "Author of an annex",
    filing: "Details of appeal",
    "follow-up": "Ruling after appeal",
    update: "Update",
    edition: "Edition",
    corpus: "Corpus",
    pack: "Anchor pack",
    appeal: "Appeal",
    decision: "Decision on appeal",
    resolution: "Resolution",
    image: "Image",
    page: "Page",
  },
  gates: {
    "survival-record": {
      name: "Survival record",
      meaning: "Requires that verdicts be seen, rerun and appealed, and the outcomes published.",
    },
    "consequence-evidence": {
      name: "Consequence evidence",
      meaning: "Requires evidence that the failures found here matter to real users.",
    },
    "judge-bias": {
      name: "Judge bias",
      meaning: "Requires that each judge's preference for its own model family be measured and disclosed.",
    },
  },
};
