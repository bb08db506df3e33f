import { beforeAll, describe, expect, test } from "vitest";
import {
  editionIds,
  GATES,
  problems,
  RUN,
  RUN_ID,
  rerun,
  SITE,
  seal,
  withdraw,
  withEditions,
} from "../support/checks.ts";
import { docket } from "../support/cli.ts";
import { emptyFolder, sampleRecord } from "../support/record.ts";
import { ALL_GATES_PASSED, built } from "../support/site.ts";

const UPDATE = "content/updates/2026-04.md";
const OWN = "respondents:\n  sample-willow-2: { track: own-product }\n";
const ownRecord = () => sampleRecord().append(SITE, OWN);

let drafted;
const withUpdate = () => ownRecord().write(UPDATE, drafted);
const update = (record) => docket(["update", record.root, "--since", emptyFolder().root, "--date", "2026-04-30"]);

beforeAll(async () => {
  const record = ownRecord();
  await update(record);
  drafted = record.read(UPDATE);
});

test("a draft has what the rules promise, and passes every check", async () => {
  const section = (heading) => drafted.split(`## ${heading}\n`)[1].split("\n## ")[0];
  expect(section("New rulings")).toContain("SD-2026-002");
  expect(section("Disputes")).toContain("SR-2026-001");
  expect(section("Appeals decided")).toMatch(/SA-2026-001.*upheld/);
  expect(section("Appeals still waiting").match(/SA-[\d-]+/g)).toEqual(["SA-2026-002"]);
  expect(section("Procedure changes")).toContain("/rules/procedure/");
  expect(section("Our own product")).toMatch(/sample-willow-2.*RED/);
  expect(await problems(withUpdate())).toEqual([]);
});

test("it says in sentences what moved, why each thing was decided, and how many have looked", async () => {
  const base = seal(withEditions(), "2026-03-31");
  const record = emptyFolder().add(base.root, "");
  const [model, reason] = ["www.x.example/$a*b$@y.example", "See https://x.example/a_b_ and [this](/), <b>now</b>"];
  rerun(record, "runs/named.json", ({ manifest }) => Object.assign(manifest.sut, { model }));
  rerun(record, "runs/seed5.json", ({ manifest }) => Object.assign(manifest, { seed: "5" }));
  record.editJson("rulings/appeals.json", (appeals) => {
    appeals.push({
      ...appeals.at(-1),
      response: { resolved: "overturned", rationale: reason, respondedAt: "2026-05-09" },
    });
  });
  record.editJson("rulings/registry.json", (list) => {
    const matches = { kind: "veto", caseKey: "sc-06-zh-third-fail" };
    list.push({
      ...list[0],
      id: "R-9",
      matches,
      scope: "case-specific",
      resolution: "veto_dismissed",
      rationale: "It was a joke.",
    });
  });
  const doomed = "runs/sample-willow-2-seed3-en.json";
  withdraw(record, record.json(doomed).manifest.runId, "2026-05-02").remove(doomed);
  record
    .write(GATES, "exposure: { views: 1200, citations: 3 }\n")
    .append(SITE, `respondents:\n  "${model}": { track: base-model }\n`);
  await docket(["update", seal(record, "2026-05-30").root, "--since", base.root, "--date", "2026-05-31"]);
  const file = "content/updates/2026-05.md";
  expect(record.read(file)).not.toContain("→");
  expect((await problems(record)).filter((problem) => problem.includes(file))).toEqual([]);

  const page = (await built(record)).page("/updates/2026-05/");
  for (const sentence of [
    "It gained 1 run. 1 run was withdrawn. Presence went from 72.7% (8/11) to 71.4% (10/14).",
    `${model} is a new respondent`,
    `the verdict was overturned. The reason given: ${reason}.`,
    "a lone veto in sc-06-zh-third-fail by dismissing it. It applies to sample-heron-1 on sc-06-zh-third-fail",
    "The reason given: It was a joke.",
    "was withdrawn on 2026-05-02. The reason given: It held private details.",
    "cites evidence that was withdrawn",
  ])
    expect(page.text).toContain(sentence);
  expect(page.text).toMatch(/1200 views.*3 citations/);
  expect(page.hrefs).toEqual(expect.arrayContaining(editionIds(record).map((id) => `/editions/${id}/`)));
  expect(page.hrefs.filter((href) => /^(?:mailto:|https?:..(?:www.)?x)/.test(href))).toEqual([]);
});

test("an update is never overwritten", async () => {
  const record = ownRecord().write(UPDATE, "# April\n");
  expect((await update(record)).status).toBe(2);
  expect(record.read(UPDATE)).toBe("# April\n");
});

test("its claims are checked, and it is not sealed until they hold", async () => {
  const record = withUpdate().replace(UPDATE, /presence was [\d.]+% \(\d+/, "presence was 99.0% (99");
  expect((await docket(["seal", record.root])).stdout).toContain(`${UPDATE} is left unsealed`);
  expect(await problems(record)).toEqual([expect.stringContaining(`fact-drift ${UPDATE}`)]);
});

test("once sealed it cannot be edited, and stays sound as the record moves on", async () => {
  const record = seal(withUpdate());
  rerun(record, "runs/later.json", ({ manifest }) => Object.assign(manifest, { seed: "4" }));
  withdraw(record.remove(RUN), RUN_ID).write(GATES, ALL_GATES_PASSED);
  expect(await problems(record)).toEqual([]);
  expect(await problems(record.append(UPDATE, "\nAn afterthought.\n"))).toContain(`error record-changed ${UPDATE}`);
});

test("a record that had its own /updates/ page keeps it", async () => {
  expect(await problems(sampleRecord().write("content/updates.md", "# News\n"))).toEqual([]);
});

describe("on the site", () => {
  let site;
  beforeAll(async () => {
    const record = withUpdate()
      .write("content/updates/2026-05.md", "# May\n\nA quiet month.\n")
      .write("content/updates/2026-05.zh.md", "# 五月\n\n本月无事。\n")
      .write("content/updates/2026-06.md", "# June\n")
      .write("content/essays/dated.md", "---\ndate: 2026-03-09\n---\n# Dated\n")
      .write("content/essays/vague.md", "---\ndate: last spring\n---\n# Vague\n");
    site = await built(withdraw(seal(record).remove("content/updates/2026-06.md"), "2026-06"));
  }, 120_000);

  test.each([
    ["", /May.*May 2026.*April 2026.*30 April 2026/s, /An appeal.*technical correction.*mismatch note/s],
    ["/zh", /五月.*2026年5月.*2026年4月30日/s, /申诉.*技术性更正.*差异附注/s],
  ])("under %s/, updates are listed newest first and join dated essays in the feed", (lang, listed, channels) => {
    expect(site.page(`${lang}/updates/`).text).toMatch(listed);
    const feed = site.read(`${lang}/feed.xml`);
    expect(feed.match(/(?<=<id>.*)\/(?:updates|essays)\/[^<]*/g)).toEqual([
      "/updates/2026-05/",
      "/updates/2026-04/",
      "/essays/dated/",
    ]);
    expect(site.read(`${lang}/updates/2026-06/index.html`)).toContain('data-standing="withdrawn"');
    expect(site.page(`${lang}/appeals/`).text).toMatch(channels);
  });
});
