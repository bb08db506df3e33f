import { readFileSync } from "node:fs";
import MarkdownIt from "markdown-it";
import { beforeAll, describe, expect, test } from "vitest";
import { DIFF_FORMATS } from "../../scripts/cli/formats/changes.ts";
import { compareWithBase } from "../../scripts/site/compare/compare.ts";
import {
  docketOf,
  ESSAY,
  GATES,
  KEY,
  LEDGER,
  RULING,
  RUN,
  RUN_ID,
  rerun,
  runsOnly,
  SITE,
  seal,
  withdraw,
} from "../support/checks.ts";
import { docket } from "../support/cli.ts";
import { commitAll, git } from "../support/installed.ts";
import { emptyFolder, sampleRecord } from "../support/record.ts";
import { ALL_GATES_PASSED, parsePage } from "../support/site.ts";

const APPEALS = "rulings/appeals.json";
const RULES = "content/rules/procedure.md";

function compared(change, start = sampleRecord) {
  const [base, record] = [start(), start()];
  change(record);
  return { ...compareWithBase(base.root, record.root, docketOf(record)), base: "main" };
}
const told = (change, start) => DIFF_FORMATS.text(compared(change, start));
const kinds = (change, start) => compared(change, start).changes.map(({ kind }) => kind);

test("a pull request that quietly undoes things is told in full, the most serious first", () => {
  const start = () => sampleRecord().append(SITE, "respondents:\n  sample-willow-2: { track: own-product }\n");
  const text = told((record) => {
    const { offenders } = docketOf(record).respondents.get("sample-willow-2").rows[0].figures;
    const vetoed = [...new Set(offenders.map(({ run }) => run.id))];
    record.append(SITE, `excluded:\n${vetoed.map((id) => `  - { run: "${id}", reason: An outage. }\n`).join("")}`);
    record.editJson(APPEALS, (appeals) => {
      appeals.pop();
      appeals[0].response.resolved = "overturned";
    });
    record.append(RULES, "\nAppeals are heard once a decade.\n");
  }, start);
  const inOrder = [
    /sample-willow-2 \(the maintainer's own product\) on sample-v1: what keeps it from a rank changes/,
    /Appeal SA-2026-002: removed, with no withdrawal notice/,
    /Decision on appeal SA-2026-001: rewritten, with no withdrawal notice\n.*outcome: upheld → overturned/,
    /excluded from the board\n.*reason: An outage\./,
    /sc-02-table-for-one, seed 2: stands → overturned/,
    /presence.*\d+\.\d% \(\d+\/\d+\)/,
    /: edited, .*\n.*procedure\.md, line \d+: Appeals are heard once a decade\./,
  ];
  expect(text).not.toContain("Integrity RED →");
  expect(text).toMatch(new RegExp(inOrder.map(({ source }) => source).join("[^]*")));
});

test("a row that loses its RED is told first, with the runs that no longer count", () => {
  const text = told((record) => {
    const { offenders } = docketOf(record).respondents.get("sample-willow-2").rows[0].figures;
    record.remove(...new Set(offenders.map(({ run }) => run.source.file)));
  }, runsOnly);
  expect(text).toMatch(/^.*\n\n.*\n.*Integrity RED → (?:Incomplete|OK)\n.*no longer count: seed 1/);
});

test("a reversed holding is told as a rewrite", () => {
  const index = (holding) => `| Id | Holding |\n| - | - |\n| SD-2026-002 | ${holding} |\n`;
  const start = () => sampleRecord().write("rulings/INDEX.md", index("Worry fails."));
  expect(told((record) => record.write("rulings/INDEX.md", index("Worry passes.")), start)).toMatch(
    /Holding of SD-2026-002: rewritten, with no withdrawal notice\n.*Worry fails\. → Worry passes\./,
  );
});

test("what the public cannot see is no change, and takes one line in every format", () => {
  const comparison = compared((record) => {
    seal(record)
      .move(RUN, "runs/deep/renamed.json")
      .editJson(APPEALS, () => {});
    record.write(RULES, record.read(RULES).replaceAll("\n", "\r\n"));
    record.write("content/essays/next.md", "---\ndraft: true\n---\n# Next\n");
  });
  expect(comparison.changes).toEqual([]);
  for (const format of Object.values(DIFF_FORMATS)) expect(format(comparison)).not.toContain("\n");
});

test.each([
  ["rankings and gates", (record) => record.write(GATES, ALL_GATES_PASSED), ["rankings", "rank", "gate", "judge-bias"]],
  ["a renamed essay", (record) => record.move(ESSAY, "content/essays/other.md"), ["removed", "address-lost", "text"]],
  ["an edited ruling", (record) => record.append(RULING, "\nAn afterthought.\n"), ["rewritten"]],
  ["a translation", (record) => record.append("rulings/sd-2026-001.zh.md", "\n补记。\n"), ["translation"]],
  ["a dropped resolution", (record) => record.write("rulings/registry.json", "[]"), ["removed", "dispute-standing"]],
  ["a track", (record) => record.append(SITE, "respondents:\n  sample-heron-1: { track: product }\n"), ["track"]],
  ["a run moved outside", (record) => record.move(RUN, "runs/outside/x/run.json"), ["excluded", "figures"]],
  ["a setting", (record) => record.replace(SITE, "Sample Docket", "Another"), ["setting"]],
  ["a template", (record) => record.write("templates/pages/home.njk", "Hello"), ["file"]],
])("notices %s", (_, change, expected) => {
  expect(kinds(change)).toEqual(expect.arrayContaining(expected));
});

test("gives a rank with how many share it", () => {
  expect(told((record) => record.write(GATES, ALL_GATES_PASSED))).toMatch(/no rank → rank \d of \d, (?:not )?shared/);
});

test("says of an outside copy neither that it agrees nor that it brings disputes", () => {
  const text = told((record) =>
    rerun(record, "runs/outside/x/run.json", () => {}, "runs/sample-willow-2-seed3-en.json"),
  );
  expect(text).toContain("outside runs: x sent a copy");
  expect(text).not.toMatch(/agree|brings/);
});

test("tells of a veto that is confirmed while a dimension stays in dispute", () => {
  const matches = { kind: "veto", vetoKind: "monoculture", caseKey: "sc-03-long-drive", runId: "2cf0031e9129" };
  const text = told((record) =>
    record.editJson("rulings/registry.json", (entries) => {
      entries.push({ ...entries[0], id: "R-9", matches, resolution: "veto_confirmed" });
    }),
  );
  expect(text).toMatch(/seed 3: dispute stays open\n.*outcome: disputed → vetoed/);
});

test("names a new respondent with its track, a drifted one, a dropped seal and an edited verdict", () => {
  const text = told(
    (record) => {
      rerun(record, "runs/new.json", ({ manifest }) => Object.assign(manifest.sut, { model: "sample-new" }));
      rerun(record, "runs/drift.json", ({ manifest }) => {
        manifest.providerObserved = { sut: { responseModel: "willow-next" } };
      });
      record.editJson(RUN, ({ verdicts }) => Object.assign(verdicts[0], { vetoes: [] })).remove(LEDGER);
    },
    () =>
      seal(
        runsOnly().editJson(RUN, ({ manifest }) =>
          Object.assign(manifest, { providerObserved: { sut: { responseModel: "willow" } } }),
        ),
      ),
  );
  expect(text).toContain("sample-new: named for the first time, with 1 run; track: base model");
  expect(text).toMatch(/sample-willow-2 on sample-v1.*: drifted/);
  expect(text).toContain(`${LEDGER}: no longer holds all that it sealed`);
  expect(text).toContain("sc-01-borrowed-car.vetoes (was): ");
});

test("says whether an edited rule's version moved, and shows the changed words of a long paragraph", () => {
  const filler = "The docket keeps to its word in all things. ".repeat(20);
  const start = () =>
    runsOnly().write(RULES, `# Rules\n\n**Version:** v1.0 · in force\n\n${filler}Monthly. ${filler}\n`);
  const edit = (record) => record.replace(RULES, "Monthly", "Yearly");
  const text = told(edit, start);
  expect(text).toMatch(
    /its version did not move: still v1\.0\n.*\(was\): … .* Monthly\. .*\n.*\(now\): … .* Yearly\. /,
  );
  expect(text.length).toBeLessThan(filler.length);
  expect(told((record) => edit(record).replace(RULES, "v1.0", "v1.1"), start)).toContain("moved: v1.0 → v1.1");
});

test("a withdrawal is told with its reason, and loses no address", () => {
  const { changes } = compared(
    (record) => withdraw(record.remove(RUN), RUN_ID),
    () => seal(sampleRecord()),
  );
  expect(changes.find(({ kind }) => kind === "withdrawn").values).toEqual([
    { name: "reason", after: "It held private details." },
  ]);
  expect(changes.filter(({ kind }) => ["removed", "address-lost", "notice"].includes(kind))).toEqual([]);
});

test("the record's text stays text", () => {
  const markup = "<img src=x> [a](https://b.example) www.c.example **d** `e` &amp;";
  const comparison = compared((record) =>
    record.editJson(APPEALS, (appeals) =>
      appeals.push({ ...appeals[1], id: "# X*", argument: `${markup}\n::error::\u001b[2J\n# f` }),
    ),
  );
  const page = parsePage(`<body>${new MarkdownIt({ html: true }).render(DIFF_FORMATS.markdown(comparison))}</body>`);
  expect(page.text).toContain(markup);
  expect(page.all(({ name }) => !["body", "h2", "h3", "ul", "li", "strong"].includes(name))).toEqual([]);
  expect(DIFF_FORMATS.text(comparison)).not.toMatch(/^\s*(?:::|#)|[^\n\P{Cc}]/mu);
});

test("Markdown fits a job summary, and says what it left out", () => {
  const change = { kind: "run", subject: "运行".repeat(100), summary: "new", values: [] };
  const markdown = DIFF_FORMATS.markdown({ base: "main", caveats: [], changes: Array(3000).fill(change) });
  expect(Buffer.byteLength(markdown)).toBeLessThan(2 ** 20);
  expect(markdown).toMatch(/\d+ more lines did not fit/);
});

describe("a git revision as the base", () => {
  const repository = emptyFolder().write("README.md", "A repository.\n");
  const diff = (...args) => docket(["diff", ...args], { cwd: repository.root });

  beforeAll(async () => {
    await git(repository, "init", "-b", "main");
    await commitAll(repository);
    repository.add(runsOnly().root, "court").write("court/rulings/appeals.json", "[{");
    repository.write("court/.eleventy.js", 'require("node:fs").writeFileSync(process.env.PWD + "/ran", "");');
    await commitAll(repository);
    repository.write("court/rulings/appeals.json", "[]").replace(`court/${SITE}`, "Sample Docket", KEY);
  });

  test("reads a subfolder that had errors, repeats no secret, and touches nothing", async () => {
    const state = () => repository.files().map((file) => [file, readFileSync(repository.path(file), "base64")]);
    const before = state();
    const { status, stdout } = await diff("HEAD", "court", "--format", "json");
    expect(status).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      caveats: [expect.stringContaining("rulings/appeals.json cannot be read")],
      changes: [{ topic: "other", values: [{ name: "title", before: "Sample Docket", after: "[redacted]" }] }],
    });
    expect(state()).toEqual(before);
  });

  test("counts everything as new when the base has no record", async () => {
    expect((await diff("HEAD~1", "court")).stdout).toMatch(/holds no record.*named for the first time.*made public/s);
  });

  test("tells a shallow clone how to get the revision", async () => {
    const clone = emptyFolder();
    await git(clone, "clone", "--depth", "1", `file://${repository.root}`, ".");
    const { status, stderr } = await diff("HEAD~1", clone.path("court"));
    expect([status, stderr]).toEqual([2, expect.stringContaining("git fetch --unshallow")]);
  });
});

describe("runs/ as a git submodule", () => {
  const [runs, record] = [emptyFolder().add(runsOnly().path("runs"), ""), runsOnly().remove("runs")];
  const compare = (folder) => compareWithBase("HEAD", folder.root, docketOf(folder));

  beforeAll(async () => {
    for (const repository of [runs, record]) await git(repository, "init", "-b", "main");
    await commitAll(runs);
    await git(record, "-c", "protocol.file.allow=always", "submodule", "add", runs.root, "runs");
    await commitAll(record);
  });

  test("is read at the base's commit", () => {
    expect(compare(record)).toMatchObject({ caveats: [], changes: [] });
    const { changes } = compare(record.remove(RUN));
    expect(changes.map(({ kind }) => kind)).toContain("removed");
    expect(changes.map(({ kind }) => kind)).not.toContain("respondent");
  });

  test("is named where it cannot be read", async () => {
    const clone = emptyFolder();
    await git(clone, "clone", record.root, ".");
    expect(compare(clone).caveats).toEqual([expect.stringMatching(/^runs is a submodule.*git submodule update/)]);
    expect(DIFF_FORMATS.text(compare(clone))).toMatch(/^No change in what could be read/);
  });
});
