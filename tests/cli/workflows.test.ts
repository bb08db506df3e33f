import { beforeAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { ERROR_TYPES } from "../../scripts/record/formats/lists.ts";
import { docket, run } from "../support/cli.ts";
import { commitAll, git, linkPackage } from "../support/installed.ts";
import { PROJECT } from "../support/paths.ts";
import { lacks } from "../support/programs.ts";
import { emptyFolder, folderAt, sampleRecord } from "../support/record.ts";
import { built } from "../support/site.ts";
import { openPullRequest, PAGES, PULL_REQUEST, runWorkflow } from "../support/workflows.ts";

const project = folderAt(PROJECT);

test.skipIf(lacks("actionlint", "-version"))("every workflow passes actionlint", async () => {
  expect(await run("actionlint", project.files(".github/workflows"))).toMatchObject({ status: 0, output: "" });
});

test("the pull-request workflow has no secret and no write permission", () => {
  expect(project.read(PULL_REQUEST)).not.toMatch(/secrets\.|: write|pull_request_target/);
  expect(parse(project.read(PULL_REQUEST)).permissions).toEqual({ contents: "read" });
});

test.each([PAGES, PULL_REQUEST])("the artifact of %s keeps .well-known/", (file) => {
  const steps = Object.values(parse(project.read(file)).jobs).flatMap((job) => job.steps);
  expect(steps.find(({ uses }) => uses?.includes("upload")).with["include-hidden-files"]).toBe(true);
});

describe("their own commands, on a fresh init", () => {
  const record = linkPackage(emptyFolder());

  beforeAll(async () => {
    await docket(["init", record.root]);
    await git(record, "init", "-b", "main");
    await commitAll(record);
  });

  test("Pages builds for the address that GitHub reports, as https, and leaves the repository clean", async () => {
    const { statuses, artifact } = await runWorkflow(record, PAGES);
    expect(statuses).toEqual([0, 0]);
    expect(record.read(`${artifact}/sitemap.xml`)).toContain("https://example.github.io/court/zh/");
    expect(await git(record, "status", "--porcelain")).toBe("");
  });

  test("a pull request passes when the base has no ledger", async () => {
    await openPullRequest(record, "first", () => docket(["seal", record.add(sampleRecord().root, "").root]));
    const { statuses, artifact, summary } = await runWorkflow(record, PULL_REQUEST);
    expect(statuses).toEqual([0, 0, 0]);
    expect(summary).toContain("0 errors");
    expect(record.has(`${artifact}/rulings/sd-2026-002/index.html`)).toBe(true);
    await git(record, "branch", "-f", "main");
  });

  test("a pull request fails on a link that would break under a path prefix", async () => {
    await openPullRequest(record, "unprefixed", () =>
      record.write("templates/assets/help.html", record.read("_site/404.html").replaceAll('"/site/', '"/')),
    );
    const { statuses, log } = await runWorkflow(record, PULL_REQUEST);
    expect([statuses, log]).toEqual([[0, 0, 1], expect.stringContaining("help.html: error[broken-link]")]);
  });

  test("a pull request that edits a sealed ruling and reseals it fails", async () => {
    await openPullRequest(record, "rewrite", async () => {
      record.append("rulings/sd-2026-002.md", "\nAn afterthought.\n").remove("content/ledger.json");
      expect((await docket(["seal", record.root])).status).toBe(0);
    });
    const { statuses, log, summary } = await runWorkflow(record, PULL_REQUEST);
    expect(statuses).toEqual([0, 1]);
    expect(log).toContain("::error file=rulings/sd-2026-002.md,title=record-changed::");
    expect(log).toMatch(/::error file=content\/ledger\.json,.*title=record-changed::/);
    expect(summary).toContain("2 errors");
    expect(summary).toMatch(/Ruling SD-2026-002\*\*: rewritten.*\n.*An afterthought/);
  });
});

describe("the appeal form", () => {
  const fields = parse(project.read(".github/ISSUE_TEMPLATE/appeal.yml")).body.filter(({ id }) => id);

  test("has a text field for each value that a verdict's link fills in", async () => {
    const site = await built(sampleRecord().append("content/site.yaml", "repository: https://example.org/court\n"));
    const [{ url }] = site.json("data/verdicts.json");
    const link = new URL(site.page(new URL(url).pathname).hrefs.find((href) => href.includes("/issues/new")));
    const { template, title, ...filled } = Object.fromEntries(link.searchParams);
    expect(project.has(`.github/ISSUE_TEMPLATE/${template}`)).toBe(true);
    expect(Object.keys(filled)).toEqual(fields.filter(({ type }) => type === "input").map(({ id }) => id));
    expect(title).toMatch(/^Appeal: sample-.*, sc-/);
    expect(filled.permalink).toBe(url);
  });

  test("requires evidence, an artifact and one of the record's error types", () => {
    const required = fields.filter(({ validations }) => validations?.required).map(({ id }) => id);
    expect(required).toEqual(expect.arrayContaining(["evidence", "artifact", "error-type"]));
    const { options } = fields.find(({ id }) => id === "error-type").attributes;
    expect(options.map((option) => option.split(" ")[0])).toEqual(ERROR_TYPES);
  });
});
