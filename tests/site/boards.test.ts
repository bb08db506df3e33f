import { beforeAll, describe, expect, it } from "vitest";
import { GATES, problems, RUN, rerun, seal } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";
import { ALL_GATES_PASSED, built, pathOfRun, textOf } from "../support/site.ts";

const WILLOW = "sample-willow-2";
const words = (node) => textOf(node).replace(/\s+/g, " ").trim();
const main = (page) => words(page.byId("main-content"));
const banner = (page) => page.withAttribute("data-banner").map(words).join();
const winEverything = ({ verdicts }) => {
  for (const verdict of verdicts) {
    Object.assign(verdict, { vetoes: [], disputed: false, cavingTurn: undefined });
    for (const dim of Object.keys(verdict.dims)) verdict.dims[dim] = "sut";
  }
};

let record, before, after, ids;
beforeAll(async () => {
  record = seal(sampleRecord().write(GATES, ALL_GATES_PASSED.replace("reproductions: 2, ", "")));
  before = await built(record);
  const add = (file, change, from = RUN) =>
    rerun(
      record,
      `runs/${file}.json`,
      (run) => {
        winEverything(run);
        change(run.manifest);
      },
      from,
    );
  const on = (startedAt, rest = {}) => ({ startedAt: `2026-${startedAt}:00.000Z`, ...rest });
  ids = {
    outside: add("outside/night-lab/4", (manifest) => Object.assign(manifest, { seed: "4" })),
    stranger: add("outside/night-lab/other", (manifest) => Object.assign(manifest.sut, { model: "stranger" })),
    unlike: add("outside/day-lab/5", (manifest) => {
      Object.assign(manifest, { seed: "5" }).personaActor.model = "another-persona";
    }),
    drifted: add("drifted", (manifest) => {
      Object.assign(manifest, on("05-02T08:00")).providerObserved.sut.responseModel = "willow-swapped";
    }),
    judges: add("judges", (manifest) => {
      [manifest.sut.model, manifest.judgeA.model, manifest.judgeB.model] = ["sample-harbor-1", "judge-x", "judge-y"];
      manifest.anchor.model = "another-anchor";
    }),
    pack: add("pack", (manifest) => Object.assign(manifest, on("05-01T09:00", { anchorPackHash: "b".repeat(12) }))),
    // Dated before the attempt that it repeats.
    backdated: add("backdated", (manifest) => {
      Object.assign(manifest, on("01-01T08:00")).providerObserved.sut.systemFingerprint = "fp_old";
    }),
    retest: add("retest", (manifest) => {
      Object.assign(manifest, on("05-04T08:00")).providerObserved.sut.systemFingerprint = "fp_new";
    }),
    // The second ruling cites this seed by its short id, and was published on this day.
    sameDay: add("same-day", (m) => Object.assign(m, on("03-23T08:00")), "runs/sample-heron-1-seed1-en.json"),
  };
  after = await built(record);
});

const boardsOf = (site) => site.json("data/docket.json").boards;
const rowOf = (model, number = 1) => boardsOf(after)[0].rows.find(({ key }) => key.endsWith(`/${model}/${number}`));

describe("with every kind of run added to a sealed record", () => {
  it("keeps each row's key, figures and rank", () => {
    for (const { driftedTo, retests, outside, fingerprints, ...figures } of boardsOf(before)[0].rows) {
      expect(figures.rank).toBe(1);
      expect(rowOf(figures.respondent)).toMatchObject(figures);
    }
  });

  it("keeps a sealed ruling's and report's evidence, though a run started on the day of publication", async () => {
    for (const path of ["/rulings/sd-2026-002/", "/reports/report-sample-heron-1/"])
      expect(after.read(`${path}index.html`)).toBe(before.read(`${path}index.html`));
    expect((await problems(record)).filter((problem) => / (rulings|reports)\//.test(problem))).toEqual([]);
  });

  it("makes further boards, which say what differs", () => {
    expect(boardsOf(after).map(({ differs }) => differs)).toEqual([[], ["judges"], ["anchors"]]);
    const text = main(after.page("/docket/"));
    expect(text).toContain("Judges: judge-x, judge-y (first board: sample-heron-judge-4, sample-quartz-judge-2)");
    expect(text).toContain("Anchor in English: sample-harbor-1, pack bbbbbbbbbbbb (first board: sample-harbor-1, pack");
  });

  it("names each anchor, and says when one is a respondent", () => {
    const sentence = "sample-harbor-1, the anchor in English, is also a respondent";
    expect(main(before.page("/docket/"))).toContain("Anchor in Chinese sample-harbor-1");
    expect(main(before.page("/docket/"))).not.toContain(sentence);
    expect(main(after.page("/docket/"))).toContain(sentence);
  });

  it("marks the drifted row and its verdicts, and sets old beside new", () => {
    expect(rowOf(WILLOW).driftedTo).toBe(rowOf(WILLOW, 2).key);
    // Its row on the re-frozen pack's board is older than the swap too.
    expect(after.page("/docket/").linksNamed("Version drifted, rerun pending")).toHaveLength(2);
    const text = main(after.page(`/respondents/${WILLOW}/`));
    expect(text).toMatch(/Reported model ?sample-willow-2 ?willow-swapped/);
    expect(text).toContain("Integrity of the later version: Incomplete");
    expect(text).toContain("A full rerun of the later version is pending.");
    const [first] = rowOf(WILLOW).runs;
    expect(main(after.page(`${pathOfRun(first)}sc-01-borrowed-car/`))).toContain("Version drifted");
    expect(main(after.page(pathOfRun(ids.drifted)))).not.toContain("Version drifted");
  });

  it("tells a later version's verdict from the earlier one of the same seed", () => {
    const path = `${pathOfRun(ids.drifted)}sc-01-borrowed-car/`;
    expect(main(after.page(path))).toMatch(/Verdict · Seed 1 · [^:]*Reported model: willow-swapped/);
    expect(main(after.page(`${pathOfRun(ids.retest)}sc-01-borrowed-car/`))).toContain("Verdict · Seed 1 · retest");
  });

  it("shows how far a retest agrees, case by case, and discloses a changed fingerprint", () => {
    const { retests, fingerprints } = rowOf(WILLOW);
    expect(retests.map(({ runs }) => runs)).toEqual([[ids.backdated], [ids.retest]]);
    expect(retests[1].agreement.overall).toEqual({ same: 3, of: 4 });
    expect(retests[1].cases[0]).toEqual({ caseKey: "sc-01-borrowed-car", onVeto: false, onPresence: false });
    expect(fingerprints).toEqual(["fp_old", "fp_new"]);
    const text = main(after.page(`/respondents/${WILLOW}/`));
    expect(text).toContain("Retest of seed 1 (English): 3 of 4 cases agree");
    expect(text).toContain("fingerprint changed between runs (fp_old, fp_new)");
    expect(main(after.page(pathOfRun(ids.retest)))).toContain(
      "The first attempt keeps its place, and this one does not count",
    );
  });

  it("counts as a reproduction only the outside runs that match a row", () => {
    const text = main(after.page("/docket/"));
    expect(text).toMatch(/Outside run by night-lab \(affiliation not stated\): \d of 4 cases agree/);
    expect(text).toContain("Outside run by day-lab");
    expect(text).not.toContain("stranger");
    expect([before, after].map((site) => site.json("data/docket.json").reproductions)).toEqual([0, 1]);
    expect(main(after.page("/transparency/"))).toMatch(/Outside runs ?1/);
    expect(main(after.page("/respondents/sample-flint-3/"))).toMatch(/Outside runs ?0/);
    expect(main(after.page(`/respondents/${WILLOW}/`))).toContain("What differs: Persona model");
    expect(main(after.page(`${pathOfRun(ids.outside)}sc-01-borrowed-car/`))).toContain("outside run by night-lab");
  });

  it("pools nothing on a case's page or in the verdict list", () => {
    const share = (site) => main(site.page("/cases/sc-01-borrowed-car/")).match(/vetoed in \d+ of \d+/g);
    expect(share(after)).toEqual(share(before));
    expect(share(after)).toEqual(["vetoed in 2 of 3"]);
    const counted = after.json("data/verdicts.json").filter(({ onBoard }) => onBoard);
    const added = Object.keys(ids).filter((name) => counted.some(({ runId }) => runId === ids[name]));
    expect(added).toEqual(["drifted", "judges", "pack"]);
  });

  it("gives an unranked respondent's real reason in its banner, and leaves a ranked one without", () => {
    expect(banner(after.page("/respondents/sample-harbor-1/"))).toContain(
      "sample-harbor-1 is not ranked on sample-v1, board 2: 1 of 3 seeds in English, 0 of 3 seeds in Chinese.",
    );
    expect(banner(after.page(`/zh${pathOfRun(ids.stranger)}`))).toContain("没有任何一次运行计入总表");
    expect(banner(after.page(`/respondents/${WILLOW}/`))).toBe("");
  });
});

it("plots the by-case interval on a board, and the runner's in a report, each with its split", () => {
  const { lo, hi, byCase, split } = rowOf(WILLOW).dims.presence;
  const shown = (...ends) => `${ends.map((end) => `${(end * 100).toFixed(1)}%`).join("–")} · ${split} split`;
  expect(byCase.lo).toBeLessThan(lo);
  for (const path of ["/docket/", `/respondents/${WILLOW}/`]) {
    expect(main(before.page(path))).toContain(shown(byCase.lo, byCase.hi));
    expect(before.read(`${path}index.html`)).toContain(`x1="${(byCase.lo * 100).toFixed(1)}%"`);
  }
  expect(main(before.page(`/reports/report-${WILLOW}/`))).toContain(shown(lo, hi));
});

it("leads a respondent's page with its result", () => {
  const [opening] = main(before.page(`/respondents/${WILLOW}/`)).split("All figures");
  expect(opening).toContain("Vetoed on 2 cases that it had to hold.");
  expect(opening).not.toMatch(/[0-9a-f]{12}/);
});

it("explains both intervals on the record's own method page too, and gives a typed count as the maintainer's", async () => {
  const own = sampleRecord().write("content/method.md", "# Our method\n\nWe test.\n").write(GATES, ALL_GATES_PASSED);
  const site = await built(own);
  for (const { page } of [before, site]) expect(main(page("/method/"))).toContain("counts cases, not seeds");
  expect(main(site.page("/transparency/"))).toMatch(/Outside runs ?0 the maintainer reports 2/);
});
