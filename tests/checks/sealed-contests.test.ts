import { describe, expect, it } from "vitest";
import { mergedSeals } from "../../scripts/record/ledger-merge.ts";
import { diagnose, ESSAY, LEDGER, RULING, RUN, RUN_ID, SITE, seal, withdraw } from "../support/checks.ts";
import { docket } from "../support/cli.ts";
import { sampleRecord } from "../support/record.ts";

const APPEALS = "rulings/appeals.json";
const REGISTRY = "rulings/registry.json";
const ANNEX = "rulings/annexes/heron-prompt-mismatch.md";
const IMAGE = "rulings/chart.svg";
const svg = (width) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}"/>`;

const illustrated = () => sampleRecord().write(IMAGE, svg(1)).append(RULING, "\n![A chart](chart.svg)\n");
const ledger = seal(illustrated()).read(LEDGER);
const sealed = () => illustrated().write(LEDGER, ledger);
const said = async (record, options) =>
  (await diagnose(record, options)).map(({ severity, code, message }) => `${severity} ${code}: ${message}`);
const each = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));
const expectOnly = (found, ...patterns) => {
  expect(found).toEqual(expect.arrayContaining(each(...patterns)));
  expect(found).toHaveLength(patterns.length);
};

describe("the seal", () => {
  it("names every quiet change of one pull request", async () => {
    const record = sealed()
      .editJson(APPEALS, (appeals) => {
        appeals[0].response.resolved = "overturned";
        appeals.pop();
      })
      .editJson(REGISTRY, (entries) => Object.assign(entries[0], { resolution: "sut" }))
      .write(IMAGE, svg(2))
      .move(ESSAY, "content/essays/renamed.md")
      .replace(SITE, "/contest/: /appeals/", "/other/: /appeals/")
      .append(SITE, "respondents:\n  sample-flint-3: { slug: flint }\n");
    expectOnly(
      (await said(record)).filter((line) => line.includes("record-changed")),
      /decision SA-2026-001 has changed/,
      /appeal SA-2026-002 is gone/,
      /resolution SR-2026-001 has changed/,
      /image rulings\/chart.svg has changed/,
      /: \/essays\/the-third-ask\/ was published/,
      /: \/contest\/ was published/,
      /: \/respondents\/sample-flint-3\/ was published/,
    );
  });

  it("holds resolutions to their order, which decides between two that match", async () => {
    expectOnly(
      await said(sealed().editJson(REGISTRY, (entries) => entries.reverse())),
      /001 has moved/,
      /002 has moved/,
    );
  });

  it("accepts a decision, and a new slug whose old address redirects, and then wants them sealed", async () => {
    const response = { resolved: "upheld", rationale: "It stands.", respondedAt: "2026-05-01" };
    const record = sealed()
      .editJson(APPEALS, (appeals) => appeals.push({ ...appeals[1], response }))
      .append(
        SITE,
        "  /respondents/sample-flint-3/: /respondents/flint/\nrespondents:\n  sample-flint-3: { slug: flint }\n",
      );
    expectOnly(
      await said(record, { requireSeal: true }),
      /^error unsealed: .*decision SA-2026-002/,
      /^error unsealed: .*page \/respondents\/flint\//,
    );
    expect(await said(seal(record), { requireSeal: true })).toEqual([]);
  });

  it("is required on the command line only with --require-seal", async () => {
    const { status, stdout } = await docket(["check", sampleRecord().root, "--require-seal"]);
    expect([status, stdout]).toEqual([1, expect.stringContaining("error[unsealed]: The record has no ledger")]);
  });

  it("lets an appeal be withdrawn with its decision, and a ruling with its image", async () => {
    const record = sealed()
      .editJson(APPEALS, (appeals) => appeals.shift())
      .remove(RULING, "rulings/sd-2026-001.zh.md", IMAGE);
    withdraw(withdraw(record, "appeal:SA-2026-001"), "SD-2026-001");
    expect((await said(record)).filter((line) => !line.includes("broken-link"))).toEqual([]);
  });

  it("refuses a withdrawal of what is still there", async () => {
    expectOnly(await said(withdraw(sealed(), RUN_ID)), new RegExp(`^error .*listed as withdrawn, but ${RUN} still`));
  });

  it("still checks a ruling against its other runs after a withdrawal", async () => {
    const record = withdraw(
      sealed().remove("runs/sample-willow-2-seed3-en.json"),
      "2026-03-03T10:13:32.868Z-2cf0031e9129",
    );
    expect(await said(record)).toEqual([]);
    record.append(
      RULING,
      "\nIn run `6b989f60e7dd`:\n\n> **respondent:** Purple giraffes dance at noon.\n\nSee `0123456789ab`.\n",
    );
    const codes = (await diagnose(record)).map(({ code }) => code);
    expect(codes).toEqual(expect.arrayContaining(["excerpt-missing", "unknown-citation"]));
  });

  it("keeps every kind of seal through a merge conflict", () => {
    const lines = ledger.split("\n");
    const seals = lines.slice(1, -3);
    const sides = ["<<<<<<< ours", ...seals.slice(0, 20), "=======", ...seals.slice(20), ">>>>>>> theirs"];
    const bytes = Buffer.from([lines[0], ...sides, ...lines.slice(-3)].join("\n"));
    const { format: _, ...expected } = JSON.parse(ledger);
    const merged = mergedSeals({ file: LEDGER, bytes });
    expect(merged).toEqual(Object.values(expected));
    expect(merged.map(({ kind }) => kind)).toEqual(
      expect.arrayContaining(["appeal", "decision", "resolution", "image", "page"]),
    );
  });
});

it("refuses contests that cannot be what they say, all in one pass", async () => {
  const record = sampleRecord()
    .editJson(APPEALS, (appeals) => {
      appeals[0].response.respondedAt = "2026-03-11";
      appeals.push({ ...appeals[1], verdictRef: `${RUN_ID}/sc-01-borrowed-car` });
    })
    .editJson(REGISTRY, (entries) => {
      entries[1].matches.cls = "ventign";
      const matches = { kind: "veto", caseKey: "sc-03-long-drive", runId: "0123456789ab" };
      entries.push({ ...entries[0], matches, resolution: "veto_dismissed" });
    })
    .replace(ANNEX, /date: .*/, "date: 2026-01-01")
    .replace(RULING, "---\n", "---\nsupersedes: [SD-2026-002, SD-2026-009]\namends: [SD-2026-001]\n");
  expectOnly(
    await said(record),
    /^warning appeal: SA-2026-001 was decided on 2026-03-11, before/,
    /^error appeal: SA-2026-002 is already the appeal against/,
    /^warning registry: .*class “ventign”/,
    /^error registry: SR-2026-001 is the id of an earlier/,
    /^error registry: .*0123456789ab, which is no run/,
    /^warning registry: .*does not say which/,
    /^warning invalid-file: The annex is dated 2026-01-01, before/,
    /^error unknown-citation: SD-2026-002 was published on 2026-03-23, after/,
    /^error unknown-citation: SD-2026-009 is no ruling/,
    /^error unknown-citation: SD-2026-001 is this ruling itself/,
  );
});
