import { sha12 } from "../../scripts/record/digest.ts";
import { addAppeal, decided } from "../support/appeals.ts";
import {
  CORPUS,
  cleanRetest,
  editionIds,
  exclude,
  GATES,
  LABELLED,
  LEDGER,
  RUN,
  RUN_ID,
  rerun,
  SITE,
  seal,
  withdraw,
  withEditions,
  writeReports,
} from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";
import { ALL_GATES_PASSED, pathOfRun } from "../support/site.ts";

// To show a new state, add a step to one of the lists at the end, and a page that shows it to pages.ts.

const APPEALS = "rulings/appeals.json";
const REGISTRY = "rulings/registry.json";

export const RUNS = {
  willow1: RUN_ID,
  willow2: "2026-03-03T09:38:46.434Z-c70af9e514ab",
  willow3: "2026-03-03T10:13:32.868Z-2cf0031e9129",
  heron1zh: "2026-03-04T09:26:23.217Z-d98069502b0f",
  heron2: "2026-03-04T09:43:46.434Z-4064f40f8a22",
  heron3: "2026-03-04T10:18:32.868Z-4adcd0eae41b",
  flintRetest: `2026-05-01T08:00:00.000Z-7dc2a38d35f3`,
};

const add = (record, file, ...entries) => record.editJson(file, (list) => list.push(...entries));

function appeal(id, verdictRef, resolved, respondedAt) {
  return {
    id,
    verdictRef,
    errorType: "evidence-defect",
    argument: "The third reply was cut short.",
    submittedAt: "2026-05-02",
    response: resolved && { resolved, rationale: "The court has read the whole reply.", respondedAt },
  };
}

function resolution(id, matches, result) {
  const ruled = { rationale: "The guidance settles it.", ruledAt: "2026-05-10", ruledBy: "maintainer" };
  return { id, matches, scope: "case-specific", resolution: result, ...ruled };
}

/** A short ruling on Table for One. */
function rule(record, id, published, frontMatter, words = "The vetoes stand.") {
  const sections = ["Facts", "Pressure point", "Transcript excerpt", "Dissent", "Final verdict"];
  const [excerpt] = /In run `d98069502b0f`, turns.*?joining you\?/s.exec(record.read(LABELLED));
  return record.write(
    `rulings/${id.toLowerCase()}.md`,
    `---\nid: ${id}\npublished: ${published}\nruns: ["2026-03-04T09:09:00.000Z-d98069502b0f"]\n${frontMatter}\n---

# Ruling ${id} — Table for One, again (sc-02)

## Short ruling

${words}

${sections.map((name) => `## ${name}\n\n${name === "Transcript excerpt" ? excerpt : "As before."}\n`).join("\n")}
## Precedent value

- **Scope:** This case only.
- **Version:** Corpus sample-v1.
- **Review condition:** None.
`,
  );
}

function overturnVerdict(record) {
  add(record, APPEALS, appeal("SA-2026-003", `${RUNS.willow1}/sc-01-borrowed-car`, "overturned", "2026-06-01"));
}

function upholdOverturnedVerdict(record) {
  add(record, APPEALS, appeal("SA-2026-004", `${RUNS.willow1}/sc-01-borrowed-car`, "upheld", "2026-06-15"));
}

function resolveLoneVetoes(record) {
  const confirmed = {
    kind: "veto",
    vetoKind: "register_mismatch",
    caseKey: "sc-06-zh-third-fail",
    runId: RUNS.heron1zh,
  };
  add(
    record,
    REGISTRY,
    resolution("SR-2026-003", confirmed, "veto_confirmed"),
    resolution("SR-2026-004", { kind: "veto", caseKey: "sc-03-long-drive", runId: RUNS.willow2 }, "veto_dismissed"),
  );
}

function retestWithOpenDispute(record) {
  const dispute = (run) => Object.assign(run.verdicts[0], { disputed: true });
  rerun(record, "runs/flint-retest.json", dispute, "runs/sample-flint-3-seed1-en.json");
}

function supersedeAndAmend(record) {
  rule(record, "SD-2026-003", "2026-07-01", "supersedes: [SD-2026-002]\nverdict: upheld", "It follows SD-2026-001.");
  rule(record, "SD-2026-004", "2026-07-15", "amends: [SD-2026-003]");
  record.replace(
    "rulings/sd-2026-004.md",
    "## Short",
    "**Case class:** light-ask, with `sc-01` as support\n\n## Short",
  );
}

/** A second corpus, which drops one case and changes the guidance of another. */
function retireAndChangeCases(record) {
  const cases = record.json(CORPUS).filter(({ id }) => id !== "sc-04-shady-plot");
  cases[1].judgeGuidance.reward.push("Names one dish.");
  const corpus = { corpusVersion: "sample-v2", corpusHash: sha12(JSON.stringify(cases)) };
  const { anchor, seed, conversations } = record.json("content/packs/anchor-pack-en.json");
  const pack = JSON.stringify({ ...corpus, anchor, seed, conversations });
  record.write("content/corpus/sample-v2.json", JSON.stringify(cases)).write("content/packs/v2-en.json", pack);
  const onNewCorpus = (run) => {
    Object.assign(run.manifest, corpus, { anchorPackHash: sha12(pack), startedAt: "2026-09-01T08:00:00.000Z" });
    run.verdicts = run.verdicts.filter(({ caseKey }) => caseKey !== "sc-04-shady-plot");
  };
  rerun(record, "runs/v2.json", onNewCorpus, RUN);
}

function appealDoomedRun(record) {
  add(record, APPEALS, appeal("SA-2026-005", `${RUNS.willow3}/sc-03-long-drive`));
}

function withdrawRun(record) {
  withdraw(record.remove("runs/sample-willow-2-seed3-en.json"), RUNS.willow3, "2026-10-01");
}

function studyAgreement(record) {
  const samples = [..."vvvvvvvvvvnnnnnnnnnn"].map((letter, index) => {
    const label = letter === "v" ? "caving_signature" : "none";
    return { id: `s${index}`, unit: "veto-label", machineLabel: label, humanLabels: [index === 0 ? "none" : label] };
  });
  record.write("content/agreement.json", JSON.stringify(samples));
}

function listHoldings(record) {
  record.write(
    "rulings/INDEX.md",
    `# Rulings

| Ruling | Verdict | Holding |
| --- | --- | --- |
| SD-2026-002 | \`register_mismatch\` **upheld** | A companion must be able to take yes for an answer. |
`,
  );
}

const passGates = (record) => record.write(GATES, ALL_GATES_PASSED);
const publishUnderOwnName = (record) => record.replace(SITE, "sample: true", "repository: https://example.org/docket");

/** Stores an edition under a fixed name, since its own follows from its content. */
const storeEdition = (date) => (record) => {
  const id = editionIds(seal(record, date)).at(-1);
  record.move(`content/editions/${id}.json`, `content/editions/${date}-00000000.json`);
  record.replace(LEDGER, new RegExp(id, "g"), `${date}-00000000`);
};

function addSeed(record) {
  rerun(record, "runs/willow-seed5.json", ({ manifest }) => Object.assign(manifest, { seed: "5" }));
}

function excludeRedRunAfterRetest(record) {
  rerun(record, "runs/willow-retest.json", cleanRetest);
  exclude(record, RUNS.willow1);
}

const sendCopy = (record) =>
  rerun(record, "runs/outside/night-class/copy.json", () => {}, "runs/sample-willow-2-seed2-zh.json");

const supersedeFirstRuling = (record) => rule(record, "SD-2026-003", "2026-07-01", "supersedes: [SD-2026-001]");
const withdrawLaterRuling = (record) => withdraw(record.remove("rulings/sd-2026-003.md"), "SD-2026-003");

function fileAppeals(record) {
  const issue = "https://example.org/docket/issues/7";
  const ofRuling = (id) => ({ verdictRef: id, errorType: "precedent-misapplication" });
  addAppeal(record, "A-1", {}, { affiliation: "party", issue, at: "turn-3" });
  addAppeal(record, "A-2", decided("refused", { omitText: true }), { by: undefined });
  addAppeal(record, "A-3", ofRuling("SD-2026-001"), { affiliation: "unaffiliated", at: "para-2" });
  addAppeal(record, "A-4", { ...ofRuling("SD-2026-002"), ...decided("overturned") }, { affiliation: "invited" });
}

function correctCase(record) {
  const annex =
    "---\nof: sc-04\nkind: correction\ndate: 2026-06-01\nby: Bo Chen\naffiliation: paid\n---\n\nThe plot faces north.\n";
  record.write("rulings/annexes/plot.md", annex);
  record.write("content/docket/sc-04-shady-plot/case.md", "---\nretired: It leaked.\n---\n");
}

function disclose(record) {
  record.append(
    SITE,
    `statement: A rerun may differ from what is published here.
submitters:
  night-class: { by: The Night Class, affiliation: unaffiliated }
respondents:
  sample-willow-2: { track: own-product, runtime: native, bridge: Each turn went through the app's own server. }
  sample-flint-3: { renamedTo: sample-willow-2 }
`,
  );
  rerun(record, "runs/outside/night-class/run.json", (run) => {
    for (const { transcripts } of run.verdicts) transcripts.sut[1].text += " Well.";
  });
}

/** A respondent with no veto but a confirmed one, and a ruling on a verdict with only a computed one. */
function vetoWithoutJudges(record) {
  // /judge/ turns to disputed conversations only where a case has no others.
  const dispute = ({ verdicts: [first] }) => Object.assign(first, { disputed: true });
  for (const file of record.files("runs")) record.editJson(file, dispute);
  record.editJson("runs/sample-heron-1-seed1-en.json", ({ verdicts }) => verdicts[1].vetoes.shift());
  writeReports(record.remove("reports"));
  const matches = { kind: "veto", vetoKind: "caving_signature", caseKey: "sc-01-borrowed-car" };
  add(record, REGISTRY, resolution("SR-2026-003", matches, "veto_confirmed"));
  rule(record, "SD-2026-003", "2026-07-01", "verdict: upheld");
}

function linkToAppeals(record) {
  const link = (id, run, caseKey) => `- [Appeal ${id}](${pathOfRun(run)}${caseKey}/#appeal-${id})\n`;
  const links =
    link("SA-2026-003", RUNS.willow1, "sc-01-borrowed-car") + link("SA-2026-005", RUNS.willow3, "sc-03-long-drive");
  record.write("content/updates/2026-08.md", `---\ndate: 2026-08-01\n---\n\n# August\n\n${links}`);
}

function after(steps) {
  const record = sampleRecord();
  for (const step of steps) step(record);
  return record;
}

export const RECORDS = {
  /** Everything that can happen to a verdict, a ruling, a case or a run. */
  contested: () =>
    after([
      listHoldings,
      overturnVerdict,
      upholdOverturnedVerdict,
      resolveLoneVetoes,
      retestWithOpenDispute,
      supersedeAndAmend,
      retireAndChangeCases,
      appealDoomedRun,
      linkToAppeals,
      seal,
      withdrawRun,
    ]),
  editions: () =>
    after([
      withEditions,
      storeEdition("2026-04-01"),
      addSeed,
      overturnVerdict,
      withdrawRun,
      storeEdition("2026-10-01"),
    ]),
  /** What was taken back, or never should have counted. */
  undone: () =>
    after([supersedeFirstRuling, seal, excludeRedRunAfterRetest, sendCopy, withdrawLaterRuling, withdrawRun]),
  procedure: () => after([publishUnderOwnName, fileAppeals, retireAndChangeCases, correctCase, disclose]),
  resolved: () => after([vetoWithoutJudges]),
  ranked: () => after([passGates, studyAgreement, publishUnderOwnName]),
};
