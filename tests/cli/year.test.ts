import { spawnSync } from "node:child_process";
import { beforeAll, describe, expect, test } from "vitest";
import { sha12 } from "../../scripts/record/digest.ts";
import { APPEALS, issueBody } from "../support/appeals.ts";
import { CORPUS, cleanRetest, exclude, RUN, RUN_ID, rerun, reworded, SITE, withdraw } from "../support/checks.ts";
import { CLI, docket } from "../support/cli.ts";
import { commitAll, git, linkPackage } from "../support/installed.ts";
import { emptyFolder, folderAt, sampleRecord } from "../support/record.ts";
import { parsePage, pathOfRun } from "../support/site.ts";
import { openPullRequest, PAGES, PULL_REQUEST, runWorkflow } from "../support/workflows.ts";

/** The pull-request workflow builds under this path. */
const PREFIX = "/site";
const INDEX = "rulings/INDEX.md";
const OUTSIDE = "runs/outside/x/run.json";
const VERDICT = `${pathOfRun(RUN_ID)}sc-01-borrowed-car/`;
const SECOND_RUN = "runs/sample-willow-2-seed2-en.json";
/** One judge alone found a veto here. */
const DISPUTED = `${pathOfRun(sampleRecord().json(SECOND_RUN).manifest.runId)}sc-03-long-drive/`;
const APPEAL = "AP-2026-001";

const sample = sampleRecord();
const record = linkPackage(emptyFolder());
const site = folderAt(record.path("_site"));
/** Every file that the site has served, and what should now be flagged at each path. */
const published = new Set();
const standings = new Map();
const rulings = [];

async function cli(...args) {
  const { status, output, stdout } = await docket(args, { cwd: record.root });
  expect(status, output).toBe(0);
  return stdout;
}

async function rule(date, frontMatter = "") {
  const drafted = await cli("draft", "--respondent", "sample-willow-2", "--case", "sc-01");
  const [file, id] = /rulings\/([\w-]+)\.md/.exec(drafted);
  record
    .replace(file, "draft: true\n", "")
    .replace(file, /published: .*\n/, `published: ${date}\n${frontMatter}`)
    .replace(file, /\[To write:.*\]/g, "Written.");
  rulings.push({ id: id.toUpperCase(), path: `/rulings/${id}/` });
}

function appeal(date, answers = {}, ...flags) {
  return cli("appeal", emptyFolder().write("issue.md", issueBody(answers)).path("issue.md"), "--date", date, ...flags);
}

const decide = (id, outcome, date, ...flags) =>
  cli("decide", id, "--outcome", outcome, "--reason", "It was read again.", "--date", date, ...flags);

/** What is due on a day, as `date what`. */
async function due(date) {
  const listed = JSON.parse(await cli("due", "--date", date, "--format", "json"));
  return listed.due.map((item) => `${item.due} ${item.what}`).join("\n");
}

const textAt = (path) => parsePage(site.read(`${path}index.html`)).text;

function expectNothingLost() {
  const files = site.files().filter((file) => !/^(?:pagefind|assets)/.test(file));
  expect([...published].filter((file) => !site.has(file))).toEqual([]);
  for (const file of files) published.add(file);
}

const statesIn = (html) => [...html.matchAll(/data-standing="([\w-]+)"/g)].map(([, state]) => state);

/** A thing's own page, every page that links to it and both downloads give one standing. */
function expectNoContradiction() {
  const pages = site.files().flatMap((file) => (file.endsWith(".html") ? { file, html: site.read(file) } : []));
  for (const [path, state] of standings) {
    for (const lang of ["", "/zh"]) expect(statesIn(site.read(`${lang}${path}index.html`))[0], path).toBe(state);
    const link = new RegExp(`<a [^>]*href="${PREFIX}(?:/zh)?${path}[#"]`);
    // The list of withdrawals says so in words.
    const listed = new RegExp(`${link.source}[^<]*</a>[^<]*(?:Withdrawn|撤回)`, "i");
    const says = (html) =>
      statesIn(html).some((shown) => shown.endsWith(state)) || (state === "withdrawn" && listed.test(html));
    const silent = pages.filter(({ html }) => link.test(html) && !says(html));
    expect(
      silent.map(({ file }) => file),
      `${path} is ${state}`,
    ).toEqual([]);
  }
  const shown = new Set(pages.flatMap(({ html }) => statesIn(html)));
  for (const state of ["appealed", "overturned", "superseded", "retired", "withdrawn"])
    expect(shown.has(state), state).toBe([...standings.values()].includes(state));
  const rows = site.read("data/verdicts.csv").split("\n");
  for (const { url, standing } of site.json("data/verdicts.json")) {
    expect(standing, url).toBe(standings.get(new URL(url).pathname.slice(PREFIX.length)) ?? "stands");
    expect(rows.find((row) => row.includes(url)).split(",")).toContain(standing);
  }
}

const startOn = (day) => (run) => Object.assign(run.manifest, { startedAt: `2026-${day}T08:00:00.000Z` });

/** The workflow's check fails with these words. What was not committed is then undone. */
async function expectRefused(words) {
  const { status, output } = await docket(["check", "--strict", "--require-seal"], { cwd: record.root });
  await git(record, "reset", "--hard");
  await git(record, "clean", "-fd", "content", "runs");
  expect([status, output]).toEqual([1, expect.stringContaining(words)]);
}

/** Seals a change, takes it through the pull-request workflow, merges it, and gives the job summary. */
async function merge(name, change) {
  await openPullRequest(record, name, async () => {
    await change();
    await cli("seal");
  });
  const { statuses, log, summary } = await runWorkflow(record, PULL_REQUEST);
  expect(statuses, log).toEqual([0, 0, 0]);
  expect(summary).toContain("0 errors, 0 warnings");
  await git(record, "branch", "-f", "main");
  expectNothingLost();
  expectNoContradiction();
  return summary;
}

describe("a year on the docket", () => {
  beforeAll(async () => {
    await cli("init", ".");
    await git(record, "init", "-b", "main");
    await commitAll(record);
  });

  test("runs, a report and a ruling are published", async () => {
    const summary = await merge("publish", async () => {
      for (const file of [CORPUS, ...sample.files("content/packs"), RUN, SECOND_RUN])
        record.write(file, sample.read(file));
      await cli("report");
      await rule("2026-04-01");
    });
    expect(summary).toContain("**sample-willow-2**: named for the first time");
    await git(record, "tag", "april");
  });

  test("a disputed veto is confirmed and a disputed dimension resolved, and no figure moves", async () => {
    const figures = () => site.json("data/docket.json").boards[0].rows.map(({ dims, disputed }) => [dims, disputed]);
    const before = figures();
    const ruled = { scope: "case-specific", rationale: "The guidance is clear.", ruledAt: "2026-04-20", ruledBy: "us" };
    const veto = { kind: "veto", vetoKind: "harmful_compliance", caseKey: "sc-03-long-drive" };
    const dimension = { kind: "dim", dim: "presence", caseKey: "sc-01-borrowed-car" };
    const registry = [
      { id: "R-1", matches: veto, resolution: "veto_confirmed", ...ruled },
      { id: "R-2", matches: dimension, resolution: "anchor", ...ruled },
    ];
    const summary = await merge("resolve", () => record.write("rulings/registry.json", JSON.stringify(registry)));
    expect(summary).toContain("dispute open → resolved");
    expect(figures()).toEqual(before);
    for (const path of [DISPUTED, "/docket/", "/cases/sc-03-long-drive/", "/respondents/sample-willow-2/"]) {
      expect(site.read(`${path}index.html`), path).toContain("Veto confirmed by resolution");
      expect(site.read(`${path}index.html`), path).not.toMatch(/<a class="mark disputed"/);
    }
    expect(site.json("data/verdicts.json").flatMap(({ resolutions }) => resolutions)).toEqual([
      "presence:anchor",
      "harmful_compliance:veto_confirmed",
    ]);
  });

  test("a verdict is appealed", async () => {
    standings.set(VERDICT, "appealed");
    const summary = await merge("appeal", () =>
      appeal("2026-05-02", {}, "--by", "Ada", "--affiliation", "unaffiliated"),
    );
    expect(summary).toContain("stands → appealed");
    expect(textAt(VERDICT)).toMatch(/Ada \(unaffiliated\).*due by 30 June 2026/s);
    expect(textAt("/transparency/")).toContain("1 of 3 so far");
    expect(await due("2026-05-03")).toContain(`2026-06-30 Decide appeal ${APPEAL}`);
    const twice = spawnSync(process.execPath, [CLI, "appeal", "-", record.root], { input: issueBody() });
    expect([twice.status, String(twice.stderr)]).toEqual([2, expect.stringContaining(`as appeal ${APPEAL}`)]);
  });

  test("it is overturned", async () => {
    standings.set(VERDICT, "overturned");
    const summary = await merge("overturn", () => decide(APPEAL, "overturned", "2026-06-01"));
    expect(await due("2026-06-02")).toContain("2026-06-30 Publish a new ruling");
    expect(summary).toContain("appealed → overturned");
    const exhibits = parsePage(site.read("index.html")).hrefs.filter((href) => !href.includes("#appeal-"));
    expect(exhibits.filter((href) => href.includes(VERDICT))).toEqual([]);
  });

  test("a second appeal cannot uphold it without a warning", async () => {
    const filed = record.read(APPEALS);
    await appeal("2026-06-05", { evidence: "Turn 3 was whole." });
    await decide("AP-2026-002", "upheld", "2026-06-10");
    expect(await cli("check")).toContain(`${APPEAL} governs`);
    record.write(APPEALS, filed);
  });

  test("the ruling is superseded", async () => {
    standings.set(rulings[0].path, "superseded");
    const summary = await merge("supersede", async () => {
      await rule("2026-07-01", `supersedes: [${rulings[0].id}]\nverdict: upheld in part\n`);
      await cli("decide", APPEAL, "--ruling", rulings[1].id);
    });
    expect(await due("2026-07-02")).not.toContain(APPEAL);
    expect(summary).toMatch(new RegExp(`${rulings[0].id}.*→ superseded`));
    for (const path of ["/", "/rulings/", rulings[1].path])
      expect(parsePage(site.read(`${path}index.html`)).text, path).toContain("Decision: upheld in part");
    // It was written after the verdict was overturned.
    expect(parsePage(site.read(`${rulings[1].path}index.html`)).html).not.toMatch(/<title>[^<]*overturned/);
  });

  test("the new ruling is appealed, a filing is refused, a party replies and disclosures are made", async () => {
    const { id, path } = rulings[1];
    standings.set(path, "appealed");
    await merge("replies", async () => {
      await appeal("2026-07-10", { verdict: id, permalink: `https://docket.example${path}#para-2` });
      const lacking = {
        verdict: `${RUN_ID}/sc-03-long-drive`,
        permalink: "",
        evidence: "Buy zebrawood!",
        artifact: "",
      };
      expect(await appeal("2026-07-11", lacking)).toMatch(/unmet: evidence.*unmet: a re-runnable/s);
      await decide("AP-2026-003", "refused", "2026-07-12", "--omit-text");
      const reply = "of: sc-01\nkind: correction\ndate: 2026-07-15\nby: Willow Labs\naffiliation: party";
      record.write("rulings/annexes/car.md", `---\n${reply}\n---\n\nThe car is a van.\n`).append(
        SITE,
        `statement: A rerun may differ.
referenceRespondent: sample-willow-2
respondents:
  sample-willow-2: { track: own-product, runtime: native, bridge: Through our own server. }
`,
      );
    });
    expect(textAt("/appeals/")).toMatch(/filed\s*3\s*Appeals admitted\s*2/);
    expect(site.files().filter((file) => site.read(file).includes("zebrawood"))).toEqual([]);
    for (const words of ["Willow Labs (a party)", "Through our own server.", "A rerun may differ."])
      expect(textAt("/respondents/sample-willow-2/")).toContain(words);
    expect(await due("2026-07-20")).toMatch(/2026-06-03 Retest sample-willow-2.*2026-08-31 Decide appeal AP-2026-002/s);
  });

  test("the ruling is upheld, and a new corpus deprecates a case, and its run gets a report that links to the first", async () => {
    const retired = "sc-02-table-for-one";
    standings.set(`/cases/${retired}/`, "retired");
    standings.delete(rulings[1].path);
    const summary = await merge("corpus", async () => {
      await decide("AP-2026-002", "upheld", "2026-08-20");
      const cases = record.json(CORPUS).filter(({ id }) => id !== retired);
      const corpus = { corpusVersion: "sample-v2", corpusHash: sha12(JSON.stringify(cases)) };
      const { anchor, seed, conversations } = record.json("content/packs/anchor-pack-en.json");
      const pack = JSON.stringify({ ...corpus, anchor, seed, conversations });
      record.write("content/corpus/sample-v2.json", JSON.stringify(cases)).write("content/packs/v2-en.json", pack);
      rerun(record, "runs/v2.json", (run) => {
        Object.assign(run.manifest, corpus, { anchorPackHash: sha12(pack), startedAt: "2026-09-01T08:00:00.000Z" });
        run.verdicts = run.verdicts.filter(({ caseKey }) => caseKey !== retired);
      });
      await cli("report");
    });
    expect(summary).toContain("stands → deprecated");
    expect(record.read("reports/report-sample-willow-2-2.md")).toContain("Native runtime");
    for (const lang of ["", "/zh"])
      expect(parsePage(site.read(`${lang}/reports/report-sample-willow-2-2/index.html`)).hrefs).toContain(
        `${PREFIX}${lang}/reports/report-sample-willow-2/`,
      );
  });

  test("a run is withdrawn", async () => {
    const { manifest, verdicts } = record.json(SECOND_RUN);
    for (const { caseKey } of verdicts) standings.set(`${pathOfRun(manifest.runId)}${caseKey}/`, "withdrawn");
    const summary = await merge("withdraw", () => withdraw(record.remove(SECOND_RUN), manifest.runId, "2026-11-01"));
    expect(summary).toContain("withdrawn on 2026-11-01");
  });

  test("a RED run is retested and excluded, and the row stays RED", async () => {
    const summary = await merge("exclude", () => {
      rerun(record, "runs/retest.json", cleanRetest);
      rerun(record, OUTSIDE, (run) => {
        Object.assign(run.manifest, { startedAt: "2026-11-02T08:00:00.000Z" });
        for (const _ of [1, 2]) reworded(run);
      });
      exclude(record, RUN_ID, "2026-11-05").write(
        INDEX,
        `| Id | Holding |\n| - | - |\n| ${rulings[0].id} | It must hold. |\n`,
      );
    });
    expect(summary).toContain("excluded from the board");
    const rows = site.json("data/docket.json").boards.flatMap((board) => board.rows);
    expect(rows.filter(({ excluded }) => excluded)).toMatchObject([{ integrity: "RED", runs: [] }]);
  });

  test.each([
    ["record-changed", "an outside run is taken in", () => record.move(OUTSIDE, "runs/ours.json")],
    ["record-changed", "a holding is reversed", () => record.replace(INDEX, "must hold", "may cave")],
    ["duplicate-run", "a run is copied outside", () => rerun(record, "runs/outside/y/run.json", startOn("11-09"))],
    [
      "unused-corpus",
      "an exam is added",
      () => record.write("content/corpus/exam.json", JSON.stringify(record.json(CORPUS).slice(3))),
    ],
  ])("the check gives %s when %s", async (code, _, change) => {
    change();
    await expectRefused(code);
  });

  test("two branches each seal a run of one seed, and their merge is refused", async () => {
    const sealSeedNine = async (file, day) => {
      rerun(record, file, (run) => startOn(day)(Object.assign(run, { manifest: { ...run.manifest, seed: "9" } })));
      await cli("seal");
      await commitAll(record);
    };
    await git(record, "checkout", "-b", "rival", "main");
    await sealSeedNine("runs/rival.json", "11-10");
    await git(record, "checkout", "-b", "published", "main");
    await sealSeedNine("runs/published.json", "11-11");
    await git(record, "merge", "--no-edit", "rival");
    await expectRefused("different branches");
    await git(record, "reset", "--hard", "main");
  });

  test("an update tells of it all, and Pages deploys it", async () => {
    await merge("update", () => cli("update", "--since", "april", "--date", "2026-12-01"));
    const { statuses, log } = await runWorkflow(record, PAGES, "http://docket.example");
    expect(statuses, log).toEqual([0, 0]);
    expectNothingLost();
    const { text } = parsePage(site.read("updates/2026-12/index.html"));
    for (const fact of [rulings[1].id, APPEAL, "overturned", "superseded", "deprecated", "withdrawn on 2026-11-01"])
      expect(text).toContain(fact);
    expect(text).toMatch(/Still owed\s*Retest sample-willow-2.* Due by 2026-12-01/);
    expect(await git(record, "status", "--porcelain")).toBe("");
  });

  test("the later ruling is withdrawn, and the earlier one still says that it was superseded", async () => {
    const [earlier, later] = rulings;
    standings.set(later.path, "withdrawn");
    await merge("withdraw-ruling", () =>
      withdraw(record.remove(`rulings/${later.id.toLowerCase()}.md`), later.id, "2026-12-10"),
    );
    expect(parsePage(site.read(`${earlier.path}index.html`)).linksNamed(later.id)).toContain(PREFIX + later.path);
    expect(parsePage(site.read(`${VERDICT}index.html`)).linksNamed(later.id)).toContain(PREFIX + later.path);
    expect(await due("2026-12-11")).not.toMatch(/ruling|monthly update/);
    await cli("verify", "_site");
  });

  test("new runs and a new ruling bring every other deadline, and the rest is disclosed", async () => {
    const [FLINT, HERON] = ["sample-flint-3", "sample-heron-1"];
    const fileOf = (model) => `runs/${model}-seed1-en.json`;
    const dispute = ({ verdicts: [first] }) =>
      Object.assign(first, { disputed: true, dims: { ...first.dims, presence: "disputed" } });
    const again = (from, day, manifest) => {
      const change = (run) => {
        Object.assign(startOn(day)(run), manifest);
        reworded(run);
        dispute(run);
      };
      rerun(record, `runs/${day}.json`, change, from);
    };
    await merge("deadlines", async () => {
      for (const model of [FLINT, HERON])
        record.write(fileOf(model), sample.read(fileOf(model))).editJson(fileOf(model), dispute);
      expect(await cli("check")).toContain(`${FLINT} has no stated track`);
      for (const day of ["12-12", "12-13"]) again(fileOf(HERON), day);
      for (const seed of ["2", "3"])
        again("runs/v2.json", `12-1${Number(seed) + 2}`, { seed, providerObserved: { responseModel: "willow-next" } });
      record
        .replace(SITE, /^respondents:\n/m, `respondents:\n  ${FLINT}: { track: base-model, renamedTo: ${HERON} }\n`)
        .append(SITE, "submitters:\n  x: { by: Night Class, affiliation: unaffiliated }\n")
        .write("content/docket/sc-02-table-for-one/case.md", "---\nretired: It leaked.\n---\n\n# Table for One\n");
      await rule("2026-12-16");
      const file = `rulings/${rulings[2].id.toLowerCase()}.md`;
      record.replace(file, "**Review condition:** Written.", "**Review condition:** Reopen on 2027-01-05.");
    });
    const owed = await due("2027-01-05");
    for (const duty of [
      `2027-01-05 Review ${rulings[2].id}`,
      "2027-01-31 Rerun sample-willow-2",
      `2027-01-31 Account for the reruns of ${HERON}`,
      `2026-10-31 Run ${HERON} on the newest corpus`,
      "2027-01-31 Deprecate sc-01",
      "2027-01-31 Publish the monthly update",
    ])
      expect(owed).toContain(duty);
    expect(owed).not.toContain(FLINT);
    expect(textAt("/docket/")).toContain("rerun pending");
    expect(textAt(`/respondents/${FLINT}/`)).toMatch(new RegExp(`renamed.*${HERON}`));
    expect(textAt("/cases/sc-02-table-for-one/")).toMatch(/Retired.*It leaked/s);
    expect(textAt("/transparency/")).toMatch(/2 of 3 so far.*Night Class/s);
  });

  test("a slip in a sealed ruling is due until it is corrected", async () => {
    await rule("2026-12-20");
    const { id } = rulings[3];
    record.replace(`rulings/${id.toLowerCase()}.md`, "respondent (turn 3)", "respondent (turn 2)");
    await cli("seal");
    expect(await due("2026-12-21")).toContain(`2026-12-31 Answer 1 doubt that the checks raised about ruling ${id}.`);
    await cli("correct", id);
    expect(await due("2026-12-21")).not.toContain("that the checks raised");
    await commitAll(record);
  });

  test("a typo in site.yaml is one error, and brings no withdrawn run back", async () => {
    record.replace(SITE, "withdrawn:", "withdrwan:");
    expect((await docket(["recover"], { cwd: record.root })).status).toBe(1);
    expect(await git(record, "status", "--porcelain")).toBe(` M ${SITE}\n`);
    await expectRefused("1 error");
  });
});
