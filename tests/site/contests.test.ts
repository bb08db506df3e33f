import { beforeAll, expect, test } from "vitest";
import { docket } from "../support/cli.ts";
import { sampleRecord } from "../support/record.ts";
import { built, pathOfRun, textOf } from "../support/site.ts";

const pathOfVerdict = (ref) => `${pathOfRun(ref.split("/")[0])}${ref.split("/")[1]}/`;
const figure = (page, label) =>
  page.all((node) => node.name === "dt" && textOf(node) === label).map((node) => textOf(node.next));

let record, site;
beforeAll(async () => {
  const samples = ["none", "none", "monoculture"].map((label, index) => ({
    id: `s${index}`,
    unit: "veto-label",
    machineLabel: label,
    humanLabels: [label],
  }));
  record = sampleRecord()
    .write(
      "rulings/annexes/fix.md",
      "---\nof: SD-2026-001\nkind: correction\ndate: 2026-05-01\n---\nThe car was green.\n",
    )
    .write("content/agreement.json", JSON.stringify(samples));
  site = await built(record);
});

test("an appeal and its outcome show on the verdict, and count beside exposure on its ruling", () => {
  const [decided, pending] = record.json("rulings/appeals.json");
  expect(site.page(pathOfVerdict(decided.verdictRef)).text).toContain(decided.response.rationale);
  expect(site.page(pathOfVerdict(pending.verdictRef)).text).toContain("Awaiting a decision");
  const counts = (path) =>
    ["Docket views", "Appeals", "Verdicts upheld"].flatMap((label) => figure(site.page(path), label));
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

test("a resolution stands beside the judges' result, and an unconfirmed precedent is only a candidate", () => {
  const { text } = site.page("/disputes/");
  const [settled, precedent] = record.json("rulings/registry.json");
  expect(text).toMatch(new RegExp(`judges disagree → [a-z ]+ \\(${settled.id}\\)`));
  expect(text).toContain(`Open Candidate precedent, which binds nothing: ${precedent.id}`);
});

test("judge bias is disclosed for the respondent of that family alone", () => {
  const discloses = (model) => site.page(`/respondents/${model}/`).text.includes("+0.09");
  expect(["sample-heron-1", "sample-flint-3"].map(discloses)).toEqual([true, false]);
});

test("an agreement study with one unit is shown, and does not pass", () => {
  expect(site.page("/transparency/").text).toMatch(/The study does not pass.*100\.0%1\.000/s);
});

test("an untranslated ruling gives its facts in Chinese", () => {
  const [facts] = site.page("/zh/rulings/sd-2026-002/").all(({ attribs }) => attribs.class?.includes("facts"));
  expect(textOf(facts)).toMatch(/种子 1.*语气错位/s);
});

test("with no repository, the appeal is text to copy", () => {
  const [{ verdictRef }] = record.json("rulings/appeals.json");
  const path = pathOfVerdict(verdictRef);
  const text = textOf(site.page(path).byId("appeal"));
  for (const part of [verdictRef, `https://docket.example${path}`, "manifest.json", "sha256:", "One error type"])
    expect(text).toContain(part);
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
