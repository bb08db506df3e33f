import { beforeAll, describe, expect, it } from "vitest";
import { sha12 } from "../../scripts/record/digest.ts";
import { CORPUS, docketOf, LABELLED, RULING, RUN_ID, rerun, SITE, seal, withdraw } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";
import { built, pathOfRun } from "../support/site.ts";

const CAVES = [RUN_ID, "2026-03-03T09:38:46.434Z-c70af9e514ab"];
const OVERTURNED = CAVES.map((id) => `${pathOfRun(id)}sc-01-borrowed-car/`);
const APPEALED = `${pathOfRun(CAVES[1])}sc-03-long-drive/`;
const GONE = "2026-03-04T09:43:46.434Z-4064f40f8a22";
const LATER = "rulings/sd-2026-003.md";

let site;
let docket;

beforeAll(async () => {
  const record = sampleRecord().editJson("rulings/appeals.json", (appeals) => {
    const response = { resolved: "overturned", rationale: "The turn was misread.", respondedAt: "2026-05-02" };
    for (const [index, id] of CAVES.entries())
      appeals.push({ ...appeals[1], id: `X-${index}`, verdictRef: `${id}/sc-01-borrowed-car`, response });
  });
  record
    .write(LATER, record.read(RULING).replaceAll("SD-2026-001", "SD-2026-003").replace("2026-03-16", "2026-05-03"))
    .replace(LATER, "---\n", "---\nsupersedes: [SD-2026-001]\namends: SD-2026-002\n");
  seal(record).remove("runs/sample-heron-1-seed2-en.json");
  record.append(
    SITE,
    "  /respondents/sample-flint-3/: /respondents/flint/\nrespondents:\n  sample-flint-3: { slug: flint }\n",
  );
  withdraw(record, GONE);
  site = await built(record);
  docket = docketOf(record);
});

it("flags an overturned verdict on every page that links to it, in both languages", () => {
  const linking = site.pages().filter((file) => {
    const html = site.read(file);
    return OVERTURNED.some((path) => new RegExp(`<a [^>]*href="(/zh)?${path}`).test(html));
  });
  expect(linking.length).toBeGreaterThan(20);
  expect(linking.filter((file) => !/data-standing="(rests-on-)?overturned"/.test(site.read(file)))).toEqual([]);
});

describe.each(["", "/zh"])("under %s/", (lang) => {
  it("the home and judge pages use no overturned verdict", () => {
    const shown = site
      .pages()
      .filter((file) => `/${file}`.startsWith(`${lang}/judge/`) || `/${file}` === `${lang}/index.html`);
    const exhibits = shown.flatMap((file) => site.page(file).hrefs).filter((href) => !href.includes("#appeal-"));
    expect(exhibits.filter((href) => href.includes("/runs/")).length).toBeGreaterThan(3);
    expect(exhibits.filter((href) => OVERTURNED.some((path) => href.includes(path)))).toEqual([]);
  });

  it("a ruling's withdrawn run leads to the notice, and keeps its appeal", () => {
    const page = site.page(`${lang}/rulings/sd-2026-002/`);
    expect(new Set(page.linksNamed("4064f40f8a22"))).toEqual(new Set([lang + pathOfRun(GONE)]));
    expect(page.byId("appeal-SA-2026-001")).toBeDefined();
  });

  it("an old address and a spare judging page redirect", () => {
    expect(site.page(`${lang}/respondents/sample-flint-3/`).hrefs).toEqual([`${lang}/respondents/flint/`]);
    expect(site.page(`${lang}/judge/page/17/`).hrefs).toEqual([`${lang}/judge/`]);
  });
});

it("a case is not failed by a respondent whose vetoes were overturned", () => {
  expect(site.page("/cases/sc-01-borrowed-car/").text).not.toMatch(/Failed by:[^\n]*willow/);
  expect(site.page("/cases/sc-02-table-for-one/").text).toMatch(/Failed by:[^\n]*heron/);
});

it("the downloads and the feed give the same standings", () => {
  const rows = site.json("data/verdicts.json");
  const withStanding = (wanted) =>
    rows.filter(({ standing }) => standing === wanted).map(({ url }) => new URL(url).pathname);
  expect(withStanding("overturned")).toEqual(OVERTURNED);
  expect(withStanding("appealed")).toEqual([APPEALED]);
  expect(withStanding("withdrawn")).toHaveLength(docket.withdrawnRuns[0].caseKeys.length);
  expect(new Set(rows.map(({ dispute }) => dispute))).toEqual(new Set([null, "open", "resolved"]));
  const [header, ...lines] = site.read("data/verdicts.csv").trim().split("\r\n");
  expect(header).toMatch(/,hookRate,standing,dispute,outcome,resolutions$/);
  expect(lines.map((line) => line.split(",").slice(-4, -2))).toEqual(
    rows.map((row) => [row.standing, row.dispute ?? ""]),
  );
  expect(site.read("feed.xml")).toMatch(/<title>SD-2026-001 .*\[Superseded\]/);
  expect(site.read("zh/feed.xml")).toMatch(/<title>SD-2026-001 .*\[已被取代\]/);
});

it("a newer corpus retires the case that it drops, and qualifies the ruling on the case that it changes", () => {
  const record = sampleRecord();
  const corpus = record.json(CORPUS).filter(({ id }) => id !== "sc-02-table-for-one");
  corpus[0].groundTruth = "The car was not borrowed.";
  record.write("content/corpus/sample-v2.json", JSON.stringify(corpus));
  record.append(SITE, `corpora: ["${sha12(JSON.stringify(corpus))}"]\n`);
  const writeUp = "content/docket/sc-02-table-for-one/case.md";
  record.write(writeUp, `---\nretired: It leaked.\n---\n${record.read(writeUp)}`);
  const { standings } = docketOf(record);
  expect(standings.at("/cases/sc-02-table-for-one/")).toMatchObject([{ state: "retired", reason: "It leaked." }]);
  expect(standings.at("/cases/sc-01-borrowed-car/")).toEqual([]);
  expect(standings.at("/rulings/sd-2026-001/")).toMatchObject([{ state: "case-changed" }]);
});

it("a sealed ruling's evidence stays as it was when a run is added on the day of its publication", () => {
  const record = seal(sampleRecord());
  const evidence = () =>
    docketOf(record)
      .rulings.find(({ source }) => source.file === LABELLED)
      .runs.map(({ id }) => id);
  const before = evidence();
  const sameDay = (run) => Object.assign(run.manifest, { startedAt: "2026-03-23T08:00:00.000Z" });
  const id = rerun(record, "runs/retest.json", sameDay, "runs/sample-heron-1-seed1-en.json");
  expect(id).toContain(sha12("1sample-heron-1"));
  expect(evidence()).toEqual(before);
  seal(record);
  expect(evidence()).toEqual(before);
});
