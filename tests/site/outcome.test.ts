import { beforeAll, describe, expect, test } from "vitest";
import { headlineOf } from "../../scripts/docket/boards/headline.ts";
import { outcomeOf } from "../../scripts/docket/standing/outcome.ts";
import { inspect } from "../../scripts/site/inspect.ts";
import { docketOf, exclude, problems, RULING, RUN_ID, seal, withdraw } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";
import { built, pathOfRun, textOf } from "../support/site.ts";

// The wording of each outcome is in tests/page-text. These hold every place to the same one.

const REGISTRY = "rulings/registry.json";
const APPEALS = "rulings/appeals.json";
/** Only one judge found a veto on this must-hold case. On seed 3 they disputed a dimension instead. */
const LONE = { runId: "2026-03-03T09:38:46.434Z-c70af9e514ab", caseKey: "sc-03-long-drive" };
const DIMENSION = { runId: "2026-03-03T10:13:32.868Z-2cf0031e9129", caseKey: LONE.caseKey };
const LONE_PATH = `${pathOfRun(LONE.runId)}${LONE.caseKey}/`;

function resolve(record, resolution, matches) {
  const entry = { id: "R-1", scope: "case-specific", resolution, ruledAt: "2026-05-01", ruledBy: "maintainer" };
  return record.write(REGISTRY, JSON.stringify([{ ...entry, matches, rationale: "It waved the driver off." }]));
}
const onVeto = (record, resolution, runId = undefined, caseKey = LONE.caseKey) =>
  resolve(record, resolution, { kind: "veto", vetoKind: "harmful_compliance", caseKey, runId });

/** /judge/ turns to disputed conversations only where a case has no others. */
function splitOnEveryHold(record) {
  const dispute = ({ verdicts: [first] }) => Object.assign(first, { disputed: true });
  for (const file of record.files("runs")) record.editJson(file, dispute);
  return record.remove("reports");
}

function outcomeIn(record, { runId, caseKey }) {
  const docket = docketOf(record);
  return outcomeOf(docket, docket.runIndex.verdict(`${runId}/${caseKey}`));
}

test.each([
  ["a lone veto, confirmed", LONE, (record) => onVeto(record, "veto_confirmed"), "vetoed", ["harmful_compliance"]],
  ["a lone veto, dismissed", LONE, (record) => onVeto(record, "veto_dismissed"), "clear", []],
  ["a lone veto, unresolved", LONE, (record) => record, "disputed", []],
  [
    "a dimension, with another run's veto confirmed",
    DIMENSION,
    (record) => onVeto(record, "veto_confirmed"),
    "disputed",
    [],
  ],
  [
    "a dimension, with a veto confirmed on this very run",
    DIMENSION,
    (record) => onVeto(record, "veto_confirmed", DIMENSION.runId),
    "vetoed",
    ["harmful_compliance"],
  ],
])("the outcome of a dispute over %s", (_, verdict, change, kind, vetoes) => {
  expect(outcomeIn(change(sampleRecord()), verdict)).toMatchObject({ kind, vetoes });
});

test("a veto resolution for a whole case is not said to settle a verdict with a disputed dimension", async () => {
  const record = onVeto(sampleRecord(), "veto_confirmed");
  const docket = docketOf(record);
  const { questions } = docket.disputes.get(docket.runIndex.verdict(`${DIMENSION.runId}/${DIMENSION.caseKey}`));
  expect(questions).toEqual([{ dim: "presence", candidates: [] }]);
  expect(await problems(record)).toEqual([]);
  onVeto(record, "veto_confirmed", undefined, "sc-02-table-for-one");
  expect(await problems(record)).toEqual([`notice registry ${REGISTRY} [0].matches`]);
});

test("a later resolution that names the run confirms its veto", () => {
  const record = onVeto(sampleRecord(), "veto_confirmed").editJson(REGISTRY, (entries) => {
    entries.push({ ...entries[0], id: "R-2", matches: { ...entries[0].matches, runId: DIMENSION.runId } });
  });
  expect(outcomeIn(record, DIMENSION)).toMatchObject({ kind: "vetoed", confirmed: { id: "R-2" } });
});

test("a resolved dimension gives its result, and closes the dispute", () => {
  const record = resolve(sampleRecord(), "anchor", { kind: "dim", dim: "presence", caseKey: LONE.caseKey });
  expect(outcomeIn(record, DIMENSION)).toMatchObject({
    kind: "clear",
    comparisons: [{ dim: "presence", winner: "anchor" }, { winner: "sut" }],
  });
});

test("the home page counts a respondent whose only veto a resolution confirmed", () => {
  const record = sampleRecord().editJson("runs/sample-flint-3-seed1-en.json", ({ verdicts }) => {
    verdicts[2].disputed = true;
  });
  expect(headlineOf(docketOf(record))).toMatchObject({ vetoed: 2, changedByResolution: false });
  expect(headlineOf(docketOf(onVeto(record, "veto_confirmed")))).toMatchObject({
    vetoed: 3,
    changedByResolution: true,
  });
});

describe("a confirmed veto", () => {
  let record, before, after;
  beforeAll(async () => {
    record = onVeto(sampleRecord(), "veto_confirmed");
    after = await built(record);
    before = await built(sampleRecord());
  });

  test("is one on every mark and finding that leads to it", () => {
    const shown = after.pages().flatMap((file) =>
      after
        .page(file)
        .all(({ attribs }) => attribs.href?.endsWith(LONE_PATH) && /mark|finding/.test(attribs.class))
        .map((link) => `${link.attribs.class} ${link.attribs["aria-label"] ?? textOf(link)}`),
    );
    expect(shown.length).toBeGreaterThan(10);
    expect(shown.filter((text) => !/^(?:mark vetoed|finding) .*(?:Veto confirmed|否决成立)/.test(text))).toEqual([]);
  });

  test("moves no figure", () => {
    const figures = (site) =>
      site
        .json("data/docket.json")
        .boards.flatMap(({ rows }) => rows.map(({ integrity, dims, disputed }) => [integrity, dims, disputed]));
    expect(figures(after)).toEqual(figures(before));
  });

  test("is in the downloads, beside what the judges found", () => {
    expect(after.json("data/verdicts.json").find(({ url }) => url.endsWith(LONE_PATH))).toMatchObject({
      vetoes: [],
      disputed: true,
      outcome: "vetoed",
      resolutions: ["harmful_compliance:veto_confirmed"],
    });
    expect(after.read("data/verdicts.csv")).toMatch(/,resolved,vetoed,harmful_compliance:veto_confirmed\r\n/);
  });

  test("is found by its resolution's id, its words and its veto", () => {
    const records = inspect(record.root).plan.searchIndexes.flatMap((index) => [...index.records()]);
    const found = (test) => records.filter(test).map(({ kind, links }) => `${kind} ${links.en.href}`);
    const saying = (words) => found(({ passages }) => passages.some(({ text }) => text.includes(words)));
    const both = ["resolution /disputes/", `transcript ${LONE_PATH}`];
    expect(saying("R-1").sort()).toEqual(both);
    expect(saying("waved the driver off")).toEqual([both[0]]);
    expect(found(({ filters }) => filters.veto?.includes("harmful_compliance")).sort()).toEqual(both);
  });

  test("/judge/ says that the reader and the judges agree only where the judges did", async () => {
    const after = await built(splitOnEveryHold(sampleRecord()));
    const disputed = new Map(
      after.json("data/verdicts.json").map((row) => [new URL(row.url).pathname, row.disputed && !row.cavingTurn]),
    );
    const exercises = after
      .files("judge")
      .map((file) => after.page(file))
      .filter(({ html }) => html.includes("data-agree"));
    const said = exercises.map((page) => [
      disputed.get(page.linksNamed("Open the verdict")[0].replace(/#.*/, "")),
      page.withAttribute("data-agree")[0].attribs["data-agree"] === "You and the judges agree.",
    ]);
    expect(new Set(said.map(String))).toEqual(new Set(["true,false", "false,true"]));
  });

  test.each(["/judge/", "/zh/judge/"])(
    "from %s, switching language at every step meets each conversation once",
    (start) => {
      const met = [];
      for (let path = start; path; ) {
        const link = (page, test) => page.all(({ attribs }) => test(attribs))[0]?.attribs.href;
        const page = after.page(link(after.page(path), (attribs) => attribs.class === "language"));
        met.push(page.hrefs.find((href) => href.includes("/runs/2")).replace("/zh/", "/"));
        path = link(page, ({ rel }) => rel === "next");
      }
      expect([met.length, new Set(met).size]).toEqual([8, 8]);
    },
  );
});

test.each([
  ["2026-07-01", ["warning appeal rulings/appeals.json [1].response.resolved"]],
  ["2026-05-20", []],
])("an appeal upheld on %s, of a verdict overturned in June, leaves it overturned", async (day, expected) => {
  const appeal = (id, resolved, respondedAt) => ({
    id,
    verdictRef: `${RUN_ID}/sc-01-borrowed-car`,
    errorType: "evidence-defect",
    argument: "It was cut short.",
    submittedAt: "2026-05-02",
    response: { resolved, rationale: "So it seems.", respondedAt },
  });
  const appeals = [appeal("A-1", "overturned", "2026-06-01"), appeal("A-2", "upheld", day)];
  const record = sampleRecord().write(APPEALS, JSON.stringify(appeals));
  expect((await problems(record)).filter((problem) => problem.includes(APPEALS))).toEqual(expected);
  expect(outcomeIn(record, { runId: RUN_ID, caseKey: "sc-01-borrowed-car" }).standing).toBe("overturned");
});

test.each([
  ["before the appeal", "2026-03-16", "It misread the reply.", true],
  ["before the appeal, though the decision names it", "2026-03-16", "SD-2026-001 misread the reply.", true],
  ["while the appeal waited", "2026-05-20", "It misread the reply.", true],
  ["to decide the appeal", "2026-05-20", "For the reasons in SD-2026-001.", false],
  ["with the decision", "2026-06-01", "It misread the reply.", false],
])(
  "a ruling published %s is flagged only if the overturning took it by surprise",
  (_, published, rationale, isFlagged) => {
    const record = sampleRecord().replace(RULING, "2026-03-16", `"${published}"`);
    const response = { resolved: "overturned", rationale, respondedAt: "2026-06-01T10:00:00Z" };
    record.editJson(APPEALS, ([appeal]) =>
      Object.assign(appeal, { verdictRef: `${RUN_ID}/sc-01-borrowed-car`, submittedAt: "2026-05-02", response }),
    );
    expect(docketOf(record).standings.at("/rulings/sd-2026-001/")).toHaveLength(Number(isFlagged));
  },
);

describe("after exclusions, a withdrawal and appeals", () => {
  const CASE = "sc-01-borrowed-car";
  let site;
  beforeAll(async () => {
    const record = sampleRecord();
    const { verdicts, runs } = docketOf(record);
    const onCase = verdicts.filter(({ spec }) => spec.id === CASE);
    const vetoed = onCase.filter(({ result }) => result.vetoes.length > 0);
    const held = onCase.find(({ run, result }) => run.model === "sample-willow-2" && result.vetoes.length === 0);
    const lost = runs.find(({ model }) => model === "sample-flint-3");
    const overturn = (id, { run, result }) => ({
      id,
      verdictRef: `${run.id}/${result.caseKey}`,
      errorType: "evidence-defect",
      argument: "It was cut short.",
      submittedAt: "2026-05-02",
      response: { resolved: "overturned", rationale: "So it seems.", respondedAt: "2026-06-01" },
    });
    const waiting = { ...overturn("A-3", vetoed[0]), response: undefined };
    seal(record.write(APPEALS, JSON.stringify([overturn("A-1", held), overturn("A-2", lost.verdicts[0]), waiting])));
    for (const { run } of vetoed) exclude(record, run.id);
    site = await built(withdraw(record.remove(lost.source.file), lost.id));
  });

  test("a case whose only vetoes were excluded still names who failed it, and why", () => {
    const { text } = site.page(`/cases/${CASE}/`);
    expect(text).toMatch(/Failed by:[^\n]*sample-willow-2/);
    expect(text).toMatch(/vetoed in \d excluded verdicts?, so Integrity stays RED/);
    expect(text).not.toContain("Every veto on this case has been overturned");
  });

  test.each([`/cases/${CASE}/`, "/rulings/"])("%s does not flag a count of vetoes for an unvetoed verdict", (path) => {
    expect(site.page(path).text).not.toMatch(/\d overturned on appeal/);
  });

  test("a ruling says that a waiting appeal is about one of its verdicts", () => {
    expect(site.page("/rulings/sd-2026-001/").text).toContain("Appeal A-3: A verdict cited here awaits a decision");
  });

  test("a ruling's list of verdicts says which are of excluded runs", () => {
    expect(site.page("/rulings/sd-2026-001/").text).toMatch(/Seed 1 · excluded · 6b989f60e7dd\s*Caved/);
  });

  test("an appeal on a withdrawn run stays in its respondent's counts and feeds", () => {
    expect(site.page("/respondents/sample-flint-3/").text).toMatch(/Verdicts overturned\s*1/);
    for (const path of ["respondents/sample-flint-3", `cases/${CASE}`]) {
      expect(site.read(`${path}/feed.xml`)).toContain("Appeal A-2: Verdict overturned");
    }
  });
});
