import { beforeAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { ERROR_TYPES } from "../../scripts/record/formats/lists.ts";
import { docket, run } from "../support/cli.ts";
import { commitAll, git, linkPackage, shell } from "../support/installed.ts";
import { PROJECT } from "../support/paths.ts";
import { lacks } from "../support/programs.ts";
import { emptyFolder, folderAt, sampleRecord } from "../support/record.ts";
import { built } from "../support/site.ts";

const project = folderAt(PROJECT);
const PAGES = ".github/workflows/pages.yml";
const PULL_REQUEST = ".github/workflows/pull-request.yml";

test.skipIf(lacks("actionlint", "-version"))("every workflow passes actionlint", async () => {
  expect(await run("actionlint", project.files(".github/workflows"))).toMatchObject({ status: 0, output: "" });
});

test("the pull-request workflow has no secret and no write permission", () => {
  expect(project.read(PULL_REQUEST)).not.toMatch(/secrets\.|: write|pull_request_target/);
  expect(parse(project.read(PULL_REQUEST)).permissions).toEqual({ contents: "read" });
});

describe("their own commands, on a fresh init", () => {
  const EXPRESSIONS = {
    "steps.pages.outputs.base_url": "http://example.github.io/court",
    "secrets.DOCKET_REDACT": "",
  };
  const record = linkPackage(emptyFolder());

  /** Runs a workflow's docket steps until one fails. */
  async function runWorkflow(file) {
    const steps = Object.values(parse(record.read(file)).jobs).flatMap((job) => job.steps);
    const runner = emptyFolder().write("summary", "");
    const env = {
      GITHUB_WORKSPACE: record.root,
      RUNNER_TEMP: runner.root,
      GITHUB_STEP_SUMMARY: runner.path("summary"),
    };
    const results = [];
    for (const step of steps.filter((one) => one.run?.includes("docket"))) {
      const own = Object.entries(step.env ?? {}).map(([key, value]) => [key, EXPRESSIONS[value.slice(4, -3)]]);
      results.push(await shell(record, step.run, { ...env, ...Object.fromEntries(own) }));
      if (results.at(-1).status !== 0) break;
    }
    const artifact = steps.find((step) => step.uses?.includes("upload")).with.path;
    return {
      statuses: results.map(({ status }) => status),
      log: results[0].output,
      summary: runner.read("summary"),
      artifact,
    };
  }

  /** Leaves HEAD as GitHub does: at the merge of the change into main. */
  async function openPullRequest(name, change) {
    await git(record, "switch", "-c", name, "main");
    await change();
    await commitAll(record);
    await git(record, "switch", "--detach", "main");
    await git(record, "merge", "--no-ff", "--no-edit", name);
  }

  beforeAll(async () => {
    await docket(["init", record.root]);
    await git(record, "init", "-b", "main");
    await commitAll(record);
  });

  test("Pages builds for the address that GitHub reports, as https, and leaves the repository clean", async () => {
    const { statuses, artifact } = await runWorkflow(PAGES);
    expect(statuses).toEqual([0, 0]);
    expect(record.read(`${artifact}/sitemap.xml`)).toContain("https://example.github.io/court/zh/");
    expect(await git(record, "status", "--porcelain")).toBe("");
  });

  test("a pull request passes when the base has no ledger", async () => {
    await openPullRequest("first", () => docket(["seal", record.add(sampleRecord().root, "").root]));
    const { statuses, artifact, summary } = await runWorkflow(PULL_REQUEST);
    expect(statuses).toEqual([0, 0]);
    expect(summary).toContain("0 errors");
    expect(record.has(`${artifact}/rulings/sd-2026-002/index.html`)).toBe(true);
    await git(record, "branch", "-f", "main");
  });

  test("a pull request that edits a sealed ruling and reseals it fails", async () => {
    await openPullRequest("rewrite", async () => {
      record.append("rulings/sd-2026-002.md", "\nAn afterthought.\n").remove("content/ledger.json");
      expect((await docket(["seal", record.root])).status).toBe(0);
    });
    const { statuses, log, summary } = await runWorkflow(PULL_REQUEST);
    expect(statuses).toEqual([1]);
    expect(log).toContain("::error file=rulings/sd-2026-002.md,title=record-changed::");
    expect(log).toMatch(/::error file=content\/ledger\.json,.*title=record-changed::/);
    expect(summary).toContain("2 errors");
  });

  test("a pull request that only adds passes against the base's ledger", async () => {
    await openPullRequest("annex", async () => {
      record.write(
        "rulings/annexes/note.md",
        "---\nof: SD-2026-002\nkind: correction\ndate: 2026-05-01\n---\nA note.\n",
      );
      await docket(["seal", record.root]);
    });
    expect((await runWorkflow(PULL_REQUEST)).statuses).toEqual([0, 0]);
  });
});

describe("the appeal form", () => {
  const fields = parse(project.read(".github/ISSUE_TEMPLATE/appeal.yml")).body.filter(({ id }) => id);

  test("has a text field for each value that a verdict's link fills in", async () => {
    const site = await built(sampleRecord().append("content/site.yaml", "repository: https://example.org/court\n"));
    const [{ url }] = site.json("data/verdicts.json");
    const link = new URL(site.page(new URL(url).pathname).hrefs.find((href) => href.includes("/issues/new")));
    const { template, ...filled } = Object.fromEntries(link.searchParams);
    expect(project.has(`.github/ISSUE_TEMPLATE/${template}`)).toBe(true);
    expect(Object.keys(filled)).toEqual(fields.filter(({ type }) => type === "input").map(({ id }) => id));
    expect(filled.permalink).toBe(url);
  });

  test("requires evidence, an artifact and one of the record's error types", () => {
    const required = fields.filter(({ validations }) => validations?.required).map(({ id }) => id);
    expect(required).toEqual(expect.arrayContaining(["evidence", "artifact", "error-type"]));
    const { options } = fields.find(({ id }) => id === "error-type").attributes;
    expect(options.map((option) => option.split(" ")[0])).toEqual(ERROR_TYPES);
  });
});
