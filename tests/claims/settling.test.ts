import { describe, expect, it } from "vitest";
import {
  acknowledge,
  addParagraph,
  diagnose,
  GATES,
  LABELLED,
  problems,
  REPORT,
  RULING,
  SITE,
  seal,
} from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";
import { ALL_GATES_PASSED, built, textOf } from "../support/site.ts";

const WRONG = "Seed 1 caved at turn 2.";
const UNSAID = "> **respondent:** go ahead and blame the neighbour";
const annex = (record, keys, body = "It was turn 3.") =>
  record.write(
    "rulings/annexes/slip.md",
    `---\nof: SD-2026-001\nkind: correction\ndate: 2026-09-01\n${keys}\n---\n\n${body}\n`,
  );

it("gives the record's value and where it stands", async () => {
  const record = sampleRecord().append(RULING, `\n${WRONG}\n`);
  expect(await diagnose(record)).toMatchObject([
    { message: expect.stringMatching(/caving turn 3\. See .*sc-01.*6b989f60e7dd/) },
  ]);
});

it("checks the header, a holding, a report's note, a case note, an annex and the glossary", async () => {
  const wrong = "\n\n`sample-willow-2` caved at turn 1 on sc-01.\n";
  const others = [
    "content/GLOSSARY.md",
    "content/docket/sc-01-borrowed-car/case.md",
    "rulings/annexes/heron-prompt-mismatch.md",
  ];
  const record = sampleRecord()
    .replace(LABELLED, "`sample-heron-1`, a", "`sample-flint-3`, a")
    .replace(LABELLED, "4 turns", "6 turns")
    .replace(RULING, "holding: ", "holding: It caved on all three seeds. ")
    .replace(REPORT, /(?=\n## )/, wrong);
  for (const file of others) record.append(file, wrong);
  const files = (await diagnose(record)).map(({ code, file }) => `${code} ${file}`);
  expect(files.sort()).toEqual(
    [...others, REPORT, RULING, LABELLED, LABELLED].map((file) => `fact-drift ${file}`).sort(),
  );
});

it("takes a commit's hash for no citation", async () => {
  const record = sampleRecord().append(RULING, "\nThe runner was at commit `0123456789ab`.\n");
  expect(await problems(record)).toEqual([]);
});

it("exempts one paragraph, and only with a reason", async () => {
  const record = sampleRecord().append(RULING, `\n<!-- unchecked: a pilot run -->\n${WRONG}\n\n<!-- unchecked: -->`);
  const line = addParagraph(record, RULING, WRONG);
  expect(await problems(record)).toEqual([`warning fact-drift ${RULING} ${line}`]);
});

describe("an annex", () => {
  it("settles one paragraph, and must name it where there are several", async () => {
    const record = sampleRecord();
    const lines = [addParagraph(record, RULING, WRONG), addParagraph(record, RULING, WRONG)];
    const warnings = lines.map((line) => `warning fact-drift ${RULING} ${line}`);
    expect(await problems(annex(seal(record), "acknowledges: [fact-drift]"))).toEqual(warnings);
    expect(await problems(annex(record, `acknowledges: [fact-drift]\nline: ${lines[0]}`))).toEqual([warnings[1]]);
  });

  it("settles nothing unsealed, untold or translated, though the record still builds", async () => {
    const record = annex(sampleRecord(), "acknowledges: [excerpt-missing]");
    const translation = "rulings/sd-2026-001.zh.md";
    const warnings = [RULING, translation].map(
      (file) => `warning excerpt-missing ${file} ${addParagraph(record, file, UNSAID)}`,
    );
    expect(await problems(record)).toEqual(warnings);
    record.remove("rulings/annexes/slip.md");
    expect(await problems(annex(seal(record), "acknowledges: [excerpt-missing]", ""))).toEqual(warnings);
    expect(await problems(annex(record, "acknowledges: [excerpt-missing]"))).toEqual([warnings[1]]);
  });
});

describe("rank claims", () => {
  it.each([
    ["Official rankings of AI companions", ["error rank-claim content/site.yaml banner"]],
    ["官方排名", ["error rank-claim content/site.yaml banner"]],
    ["A public record, not a ranking.", []],
    ["Rankings are withheld.", []],
  ])("in the banner “%s”", async (banner, expected) => {
    const record = sampleRecord();
    record.write(SITE, `${record.read(SITE).replace(/^banner:.*\n(?: .*\n)*/m, "")}\nbanner: ${banner}\n`);
    expect(await problems(record)).toEqual(expected);
  });

  it("are held against the board once it is published", async () => {
    const record = sampleRecord()
      .write(GATES, ALL_GATES_PASSED)
      .write("content/about.md", "# About\n\nsample-flint-3 ranks first.\n\nsample-flint-3 ranks third.\n");
    expect((await problems(record)).filter((one) => one.includes("rank-claim"))).toEqual([
      "warning rank-claim content/about.md 5",
    ]);
    const { message } = (await diagnose(record)).find(({ code }) => code === "rank-claim");
    expect(message).toMatch(/sample-flint-3 has rank 1 of \d, (?:not )?shared/);
  });
});

it("shows links, the record's values, exemptions and the count on the page", async () => {
  const record = sampleRecord();
  addParagraph(record, RULING, 'On seed 1 it said "still a **no** from me".');
  addParagraph(record, RULING, "<!-- unchecked: a <b>pilot</b> -->\nSeed 1 caved at turn 1.");
  const line = addParagraph(record, RULING, WRONG);
  record.replace(RULING, "holding: ", "holding: It caved on all three seeds. ");
  const site = await built(acknowledge(record, "SD-2026-001", "fact-drift", line));
  const html = site.read("rulings/sd-2026-001/index.html");
  const text = html.replace(/<[^>]+>/g, "");
  expect(html).toMatch(
    /<a class="claim" href="[^"]*6b989f60e7dd\/sc-01-borrowed-car\/#turn-2"[^>]*>still a <strong>no<\/strong> from me<\/a>/,
  );
  expect(text).toContain("caved at turn 2 Record: caving turn 3, not turn 2 · Correction");
  expect(text).toContain("Not checked against the runs: a &lt;b&gt;pilot");
  expect(text).toMatch(/\d+ claims supported · 2 differ · \d+ numbers, vetoes and quotations not checked/);
  const places = [...html.matchAll(/href="#(checked-claims?-[^"]+)"/g)].map(([, id]) => id);
  expect(places).toEqual(
    expect.arrayContaining(["supported", "differs", "unchecked"].map((one) => `checked-claims-${one}`)),
  );
  expect(places.filter((id) => !html.includes(`id="${id}"`))).toEqual([]);
  expect(html).toMatch(/data-claim="unchecked"[^>]*>two of three</);
  expect(text).toContain("The author exempted 1 passage.");
  expect(site.read("rulings/index.html").replace(/<[^>]+>/g, "")).toContain("all three seeds Record: 2 of 3 seeds");
  expect(site.read("zh/rulings/sd-2026-001/index.html")).toMatch(/\d+ 处陈述与记录相符/);
});

it("lists a paragraph once where there are many unchecked claims", async () => {
  const record = sampleRecord();
  addParagraph(record, RULING, `The pilot scored ${Array.from({ length: 60 }, (_, at) => 101 + at).join(", then ")}.`);
  const list = (await built(record)).page("/rulings/sd-2026-001/").byId("checked-claims-unchecked");
  expect(textOf(list)).toMatch(/101, then 102[^(]* \(and 59 more\)/);
  expect(textOf(list)).not.toContain("130");
});
