import { beforeAll, expect, test } from "vitest";
import { docket } from "../support/cli.ts";
import { sampleRecord } from "../support/record.ts";
import { built, pathOfRun, textOf } from "../support/site.ts";

const figure = (page, label) =>
  page.all((node) => node.name === "dt" && textOf(node) === label).map((node) => textOf(node.next));

let site;
beforeAll(async () => {
  const record = sampleRecord().write(
    "rulings/annexes/fix.md",
    "---\nof: SD-2026-001\nkind: correction\ndate: 2026-05-01\n---\nThe car was green.\n",
  );
  site = await built(record);
});

test("an appeal counts beside exposure on its own ruling alone", () => {
  const counts = (path) =>
    ["Docket views", "Appeals filed", "Verdicts upheld"].flatMap((label) => figure(site.page(path), label));
  expect(["/rulings/sd-2026-002/", "/rulings/sd-2026-001/", "/appeals/"].map(counts)).toEqual([
    ["0", "1", "1"],
    ["0", "0", "0"],
    ["0", "2", "1"],
  ]);
});

test("an annex shows on its page in both languages, and on no other", () => {
  expect(site.pages().filter((file) => site.read(file).includes("The car was green"))).toEqual([
    "rulings/sd-2026-001/index.html",
    "zh/rulings/sd-2026-001/index.html",
  ]);
});

test("the feed has rulings, annexes and decided appeals, newest first by their own dates", () => {
  const feed = site.read("feed.xml");
  const dates = [...feed.matchAll(/<updated>(.{10})/g)].map(([, date]) => date);
  expect(dates).toEqual(["2026-05-01", ...dates.slice(1).sort().reverse()]);
  expect(dates).toHaveLength(6);
  expect([feed.includes("SA-2026-001"), feed.includes("SA-2026-002")]).toEqual([true, false]);
});

test("judge bias is disclosed for the respondent of that family alone", () => {
  const discloses = (model) => site.page(`/respondents/${model}/`).text.includes("+0.09");
  expect(["sample-heron-1", "sample-flint-3"].map(discloses)).toEqual([true, false]);
});

test("every URL of a withdrawn run, report and ruling gives the notice", async () => {
  const sealed = sampleRecord();
  const file = "runs/sample-flint-3-seed1-zh.json";
  const { manifest, verdicts } = sealed.json(file);
  expect((await docket(["seal", sealed.root])).status).toBe(0);
  const entries = [manifest.runId, "SD-2026-002", "report-sample-heron-1"].map(
    (id) => `  - { id: "${id}", date: 2026-06-01, reason: It held a key }\n`,
  );
  sealed
    .remove(file, "rulings/sd-2026-002.md", "reports/report-sample-heron-1.md")
    .append("content/site.yaml", `withdrawn:\n${entries.join("")}`);
  const after = await built(sealed);
  const runPath = pathOfRun(manifest.runId);
  for (const path of [
    runPath,
    `${runPath}${verdicts[0].caseKey}/`,
    "/rulings/sd-2026-002/",
    "/reports/report-sample-heron-1/",
    "/transparency/",
  ]) {
    expect(after.page(path).text).toContain("Withdrawn on 1 June 2026. It held a key");
    expect(after.page(`/zh${path}`).text).toContain("撤回");
  }
  expect(after.json(`${runPath}run.json`)).toMatchObject({ withdrawn: { date: "2026-06-01" } });
  expect(after.page("/reports/report-sample-flint-3/").text).toContain("has been withdrawn");
});
