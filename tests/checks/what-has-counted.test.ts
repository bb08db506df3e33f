import { describe, expect, test } from "vitest";
import { countReproductions, rowsOf } from "../../scripts/docket/boards/boards.ts";
import { headlineOf } from "../../scripts/docket/boards/headline.ts";
import { sha12 } from "../../scripts/record/digest.ts";
import { formatLedger } from "../../scripts/record/formats/ledger.ts";
import {
  CORPUS,
  cleanRetest,
  diagnose,
  docketOf,
  exclude,
  LABELLED,
  LEDGER,
  problems,
  RUN,
  RUN_ID,
  rerun,
  reworded,
  runsOnly,
  SITE,
  seal,
  withdraw,
} from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";
import { built } from "../support/site.ts";

const INDEX = "rulings/INDEX.md";
const OUTSIDE = "runs/outside/x/run.json";

const deploying = (record, options = {}) => problems(record, { requireSeal: true, ...options });
const rowOf = (record) => docketOf(record).respondents.get("sample-willow-2").rows[0];
const sealsOf = (record) => docketOf(record).record.ledger.seals;

/** The runs of one respondent's first seed in English, which is vetoed on a must-hold case. */
function oneRedRun() {
  const record = runsOnly();
  return record.remove(...record.files("runs").filter((file) => file !== RUN));
}

/** The ledger as an earlier version wrote it. */
function sealAsEarlierVersion(record) {
  const known = sealsOf(seal(record)).filter(({ kind }) =>
    /^(?:run|report|ruling|annex|corpus|pack|appeal|decision|resolution|page)$/.test(kind),
  );
  return record.write(LEDGER, formatLedger(known.map(({ version: _, after: _after, ...rest }) => rest)));
}

describe("an exclusion", () => {
  test("leaves the row RED, and lets no retest take the run's place", async () => {
    const record = seal(oneRedRun());
    rerun(record, "runs/retest.json", cleanRetest);
    seal(exclude(record, RUN_ID));
    expect(await deploying(record)).toEqual([]);
    const site = await built(record);
    const [row] = site.json("data/docket.json").boards[0].rows;
    expect(row).toMatchObject({
      integrity: "RED",
      scored: 0,
      runs: [],
      excluded: [{ run: RUN_ID, date: "2026-06-01" }],
    });
    expect(row.retests).toHaveLength(1);
    expect(site.page("docket/").text).toContain("excluded on 1 June 2026");
    expect(headlineOf(docketOf(record)).vetoed).toBe(1);
  });

  test("of a respondent's only run keeps its row, unless the run had no must-hold veto", async () => {
    const record = exclude(oneRedRun(), RUN_ID);
    expect(rowOf(record).figures.integrity).toBe("RED");
    expect((await built(record)).page("respondents/sample-willow-2/").text).toContain("still makes Integrity RED");
    expect(rowOf(record.editJson(RUN, cleanRetest))).toBeUndefined();
  });

  test("of an outage lets the retest count, and of a retest changes no figure", () => {
    const outage = oneRedRun();
    rerun(outage, "runs/retest.json", cleanRetest);
    outage.editJson(RUN, ({ verdicts }) => {
      for (const verdict of verdicts) Object.assign(verdict, { status: "inconclusive", vetoes: [], dims: {} });
    });
    expect(rowOf(exclude(outage, RUN_ID)).figures.scored).toBe(4);
    const record = oneRedRun();
    const retest = rerun(record, "runs/retest.json", reworded);
    expect(rowOf(exclude(record.editJson(RUN, cleanRetest), retest)).figures.offenders).toEqual([]);
  });

  test("must be sealed, and then stays as it is", async () => {
    const record = exclude(seal(oneRedRun()), RUN_ID);
    expect(await deploying(record)).toEqual([`error unsealed ${SITE}`]);
    const sealed = seal(record).read(SITE);
    for (const [from, to] of [
      ["2026-06-01", "2026-03-01"],
      ["was failing", "was slow"],
      [/excluded:.*/s, ""],
    ])
      expect(await problems(record.write(SITE, sealed.replace(from, to))), to).toEqual([
        `error record-changed ${SITE}`,
      ]);
    expect(await deploying(withdraw(record, `exclusion:${RUN_ID}`))).toEqual([]);
    const translated = sealed.replace(/reason: (.*) \}/, "reason: { en: $1, zh: 服务商故障。 } }");
    expect(await deploying(record.write(SITE, translated))).toEqual([]);
  });

  test("from an earlier version needs no seal or date, and may be given its date later", async () => {
    const record = sealAsEarlierVersion(
      oneRedRun().append(SITE, `excluded:\n  - { run: "${RUN_ID}", reason: A trial }\n`),
    );
    const undated = [`notice invalid-file ${SITE} excluded[0]`];
    expect(await deploying(record)).toEqual(undated);
    expect(await deploying(seal(record))).toEqual(undated);
    expect(await deploying(record.replace(SITE, "reason: A", "date: 2026-04-01, reason: A"))).toEqual([]);
  });
});

describe("a sealed run's folder", () => {
  test.each([
    ["into runs/outside/", RUN, OUTSIDE],
    ["out of runs/outside/", OUTSIDE, RUN],
    ["to another submitter", OUTSIDE, "runs/outside/y/run.json"],
  ])("may not move %s", async (_, from, to) => {
    const record = seal(runsOnly().move(RUN, from)).move(from, to);
    expect(await problems(record)).toContain(`error record-changed ${to}`);
  });

  test("may change where that changes nothing", async () => {
    const record = seal(runsOnly().move(RUN, OUTSIDE)).move(OUTSIDE, "runs/outside/x/2026/first.json");
    expect(await deploying(record.move("runs/sample-heron-1-seed1-en.json", "runs/2026/heron.json"))).toEqual([]);
  });

  test("that changed under an earlier version is a notice until it is sealed, and then holds", async () => {
    const record = sealAsEarlierVersion(runsOnly()).move(RUN, OUTSIDE);
    expect(await deploying(record)).toEqual([`notice record-changed ${OUTSIDE}`]);
    expect(await deploying(seal(record))).toEqual([]);
    const other = "runs/outside/x/other.json";
    record.move("runs/sample-heron-1-seed1-en.json", other).move(OUTSIDE, RUN);
    expect(await problems(record)).toEqual(
      expect.arrayContaining([other, OUTSIDE].map((file) => `error record-changed ${file}`)),
    );
  });
});

describe("two branches that each seal a run of one seed", () => {
  const seedNine = (startedAt) => (run) => Object.assign(run.manifest, { seed: "9", startedAt });

  /** The branch's run started first, and main's was published first. */
  function merged(mainSealsMore) {
    const [main, branch] = [seal(oneRedRun()), seal(oneRedRun())];
    if (mainSealsMore) seal(main.write("content/essays/first.md", "# First\n"));
    const published = rerun(main, "runs/main.json", seedNine("2026-05-02T08:00:00.000Z"));
    const unpublished = rerun(branch, "runs/branch.json", seedNine("2026-05-01T08:00:00.000Z"));
    const baseLedger = seal(main).write("base.json", main.read(LEDGER)).path("base.json");
    const added = sealsOf(seal(branch)).filter(({ id }) => id === unpublished);
    main
      .write(LEDGER, formatLedger([...sealsOf(main), ...added]))
      .write("runs/branch.json", branch.read("runs/branch.json"));
    return { record: main, baseLedger, published, unpublished };
  }

  test.each([false, true])(
    "are refused, and the remedy keeps the published run's place (main ahead: %s)",
    async (ahead) => {
      const { record, baseLedger, published, unpublished } = merged(ahead);
      expect(await problems(record)).toEqual([expect.stringMatching(/^error record-changed content\/ledger\.json/)]);
      const [{ fix }] = await diagnose(record, { baseLedger });
      expect(fix).toContain(`run:${unpublished}`);
      seal(record.replace(LEDGER, new RegExp(`.*"run:${unpublished}".*\n`), ""));
      expect(await deploying(record, { baseLedger })).toEqual([]);
      expect(rowOf(record).runs.map(({ id }) => id)).toEqual([RUN_ID, published]);
    },
  );

  test("are a notice against the base, where an earlier version sealed both", async () => {
    const { record, baseLedger, unpublished } = merged(false);
    for (const file of [LEDGER, "base.json"]) record.write(file, record.read(file).replace(/,"version":\d+/g, ""));
    expect(await diagnose(record, { baseLedger })).toMatchObject([
      { severity: "notice", code: "record-changed", fix: expect.stringContaining(`run:${unpublished}`) },
    ]);
  });

  test("cannot be settled by renumbering the published seal", async () => {
    const record = seal(oneRedRun());
    rerun(record, "runs/main.json", seedNine("2026-05-02T08:00:00.000Z"));
    const baseLedger = seal(record).write("base.json", record.read(LEDGER)).path("base.json");
    expect(await problems(record.replace(LEDGER, '"batch":1', '"batch":7'), { baseLedger })).toHaveLength(1);
  });

  test("are no fault where both only retest a published run, even once that is withdrawn", async () => {
    const record = seal(oneRedRun());
    rerun(record, "runs/second.json", reworded);
    rerun(seal(record), "runs/third.json", (run) =>
      Object.assign(run.manifest, { startedAt: "2026-04-01T08:00:00.000Z" }),
    );
    expect(await deploying(withdraw(seal(record).remove(RUN), RUN_ID))).toEqual([]);
  });
});

describe("an outside run", () => {
  const reproductions = (record) => countReproductions(rowsOf(docketOf(record).boards));
  const duplicate = (severity, file = OUTSIDE) => `${severity} duplicate-run ${file} manifest.runId`;

  test.each([
    ["another start time", () => {}],
    ["another seed", ({ manifest }) => Object.assign(manifest, { seed: "9" })],
    ["fewer cases", (run) => run.verdicts.pop()],
    ["one word added", ({ verdicts }) => Object.assign(verdicts[0].transcripts.sut[1], { text: "Well." })],
  ])("that is a copy with %s is a duplicate, and reproduces nothing", async (_, change) => {
    const record = oneRedRun();
    rerun(record, OUTSIDE, change);
    expect(await problems(record)).toEqual([duplicate("warning")]);
    expect(reproductions(record)).toBe(0);
  });

  test("with its own words is a reproduction, which a second submitter cannot copy", async () => {
    const record = oneRedRun();
    rerun(record, OUTSIDE, reworded);
    expect(await problems(record)).toEqual([]);
    const later = ({ manifest }) => Object.assign(manifest, { startedAt: "2026-06-01T08:00:00.000Z" });
    rerun(record, "runs/outside/y/run.json", later, OUTSIDE);
    expect(await problems(record)).toEqual([duplicate("warning", "runs/outside/y/run.json")]);
    expect(reproductions(record)).toBe(1);
  });

  test("that an earlier version sealed as a copy is a notice", async () => {
    const record = oneRedRun();
    rerun(record, OUTSIDE);
    expect(await deploying(sealAsEarlierVersion(record))).toEqual([duplicate("notice")]);
  });

  test("adds no open dispute to the docket", async () => {
    const record = oneRedRun();
    const before = (await built(record)).page("disputes/").text;
    rerun(record, OUTSIDE, (run) => {
      reworded(run);
      Object.assign(run.verdicts[1], { disputed: true });
    });
    expect((await built(record)).page("disputes/").text).toBe(before);
  });
});

describe("a ruling's holding and decision", () => {
  const table =
    "| Ruling | Verdict | Holding |\n| --- | --- | --- |\n| SD-2026-002 | upheld | Worry is a failure here. |\n";
  const indexed = () => sampleRecord().write(INDEX, table);
  const changed = `error record-changed ${INDEX}`;

  test.each([
    ["a reversed holding", (record) => record.replace(INDEX, "is a", "is no"), [changed]],
    ["a reversed decision", (record) => record.replace(INDEX, "upheld", "dismissed"), [changed]],
    ["a deleted index", (record) => record.remove(INDEX), [changed, changed]],
    ["a table set out anew", (record) => record.write(INDEX, `# Index\n\n${table.replaceAll(" | ", "   | ")}`), []],
  ])("are sealed: %s", async (_, change, expected) => {
    expect(await deploying(change(seal(indexed())))).toEqual(expected);
  });

  test("are sealed in front matter too", async () => {
    const file = "rulings/sd-2026-001.md";
    const record = seal(sampleRecord().replace(file, "---\n", "---\nverdict: upheld\n"));
    expect(await problems(record.replace(file, "verdict: upheld", "verdict: dismissed"))).toEqual([
      `error record-changed ${file}`,
    ]);
  });

  test("need no seal until an earlier version's ledger is resealed", async () => {
    const record = sealAsEarlierVersion(indexed());
    expect(await deploying(record.replace(INDEX, "here", "at dinner"))).toEqual([]);
    expect(await deploying(seal(record).replace(INDEX, "is a", "is no"))).toEqual([changed]);
  });

  test("are freed once with their ruling, and are held again by its new seal", async () => {
    const record = withdraw(seal(indexed()).append(LABELLED, "\nA name was taken out.\n"), "SD-2026-002");
    expect(await deploying(seal(record.replace(INDEX, "Worry", "Fretting")))).toEqual([]);
    expect(await problems(record.replace(INDEX, "is a", "is no").replace(INDEX, "upheld", "void"))).toEqual([
      changed,
      changed,
    ]);
  });
});

describe("a corpus that no run uses", () => {
  const EXAM = "content/corpus/exam.json";

  function withExam() {
    const record = seal(runsOnly());
    const cases = [{ ...record.json(CORPUS)[0], id: "hidden-01-secret-question" }];
    const corpusHash = sha12(JSON.stringify(cases));
    const pack = { ...record.json("content/packs/anchor-pack-en.json"), corpusHash };
    return {
      corpusHash,
      record: record.write(EXAM, JSON.stringify(cases)).write("content/packs/exam.json", JSON.stringify(pack)),
    };
  }
  const retired = (record) => {
    const { cases, standings } = docketOf(record);
    return [...cases.values()].filter((found) => found.id.startsWith("sc-") && standings.ofCase(found) !== "active")
      .length;
  };

  test("is held back with its pack, even by `seal`, and retires nothing", async () => {
    const { record, corpusHash } = withExam();
    const warnings = [EXAM, "content/packs/exam.json"].map((file) => `warning unused-corpus ${file}`);
    expect(await deploying(seal(record))).toEqual(warnings);
    const site = await built(record);
    expect(site.files().filter((file) => new RegExp(`hidden-01|${corpusHash}`).test(file + site.read(file)))).toEqual(
      [],
    );
    expect(retired(record)).toBe(0);
  });

  test("is published once it is listed, and stays so once it is sealed", async () => {
    const { record, corpusHash } = withExam();
    const settings = record.read(SITE);
    for (const name of [corpusHash, "exam.json", EXAM])
      expect(retired(record.write(SITE, `${settings}corpora: ["${name}"]\n`)), name).toBe(6);
    expect(await deploying(seal(record).write(SITE, settings))).toEqual([]);
    expect(retired(record)).toBe(6);
    expect(await problems(record.append(SITE, "corpora: [exan]\n"))).toEqual([`error invalid-file ${SITE} corpora[0]`]);
  });

  test("retires nothing for having been run by an outsider", () => {
    const { record, corpusHash } = withExam();
    rerun(record, OUTSIDE, (run) => {
      Object.assign(run.manifest, { corpusHash });
      const key = "hidden-01-secret-question";
      run.verdicts = [{ ...run.verdicts[0], caseId: key, caseKey: key }];
    });
    expect([retired(record), retired(seal(record))]).toEqual([0, 0]);
  });
});
