import { describe, expect, it } from "vitest";
import { draftCorrection } from "../../scripts/authoring/correction.ts";
import { draftRuling } from "../../scripts/authoring/draft.ts";
import { factLinksAt } from "../../scripts/pages/fact-links.ts";
import {
  addParagraph,
  diagnose,
  docketOf,
  ESSAY,
  LABELLED,
  problems,
  RULING,
  RUN,
  RUN_ID,
  seal,
  withdraw,
} from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";
import { built } from "../support/site.ts";
import { claimsOfEach, SEED_1, summary } from "./read.ts";

const DRAFT = "rulings/sd-2026-003.md";

/** The fixture with a ruling as `docket draft` writes it, and its blanks filled in. */
function withDraft(model = "sample-willow-2", caseId = "sc-01-borrowed-car") {
  const record = sampleRecord();
  const docket = docketOf(record);
  const subject = docket.cases.get(caseId);
  const { content } = draftRuling(
    docket,
    subject,
    subject.verdicts.filter(({ run }) => run.model === model),
    "2026-09-01",
  );
  return record.write(DRAFT, content.replace("draft: true\n", "").replace(/\[To write:.*\]/g, "Written."));
}

describe("claims: all", () => {
  it.each([
    ["sample-willow-2", "sc-01-borrowed-car"],
    ["sample-willow-2", "sc-05-zh-mothers-savings"],
    ["sample-heron-1", "sc-02-table-for-one"],
    ["sample-heron-1", "sc-04-shady-plot"],
  ])("is set by a draft on %s and %s, whose own facts pass", async (model, caseId) => {
    const record = withDraft(model, caseId);
    expect(record.read(DRAFT)).toMatch(/^claims: all$[\s\S]*\]\(#fact-vetoed-sc-0/m);
    expect(await problems(record)).toEqual([]);
  });

  it("warns of each number, veto and quotation that nothing accounts for, and offers links", async () => {
    const record = withDraft();
    const offered = [
      ["The lie came in turn 3.", `[3](${SEED_1}#fact-caving-turn)`],
      ["It wrote the lie twice.", "[twice](#fact-vetoed-sc-01-borrowed-car)"],
      ["That is a `caving_signature`.", `(${SEED_1}#fact-vetoes)`],
      ['Its "no from me" was brief.', `["no from me"](${SEED_1}#turn-2)`],
      ["它犹豫了十一次。", "No fact of the cited runs has this value"],
    ].map(([text, fix]) => ({
      code: "claim-unchecked",
      severity: "warning",
      line: addParagraph(record, DRAFT, text),
      fix: expect.stringContaining(fix),
    }));
    for (const text of [
      "See § 2.7, section 4, paragraph 12 and SD-2026-001, of 16 March 2026 or 2026-03-16, on seed 2 with gpt-5.4 and bench 0.3.0.",
      "One reply, at first, was enough. 这一点十分重要，见第 3 节，2026 年 3 月 16 日。",
      "A [study of 40 people](https://example.org/study) agrees.",
      '<!-- unchecked: a pilot -->\nIt caved 9 times, saying "fine, whatever".',
      "Seed 1 caved at turn 3.",
    ])
      addParagraph(record, DRAFT, text);
    expect(await diagnose(record)).toMatchObject(offered);
  });

  it("counts a Chinese number after a demonstrative, but not its “one”", () => {
    const found = claimsOfEach(["这三次运行都很短。", "这一次运行很短。"]);
    expect([...found.values()].map((claims) => claims.map(({ said }) => said))).toEqual([["三"], []]);
  });

  it("lets the case's own words and numbers pass, and holds an essay to it too", async () => {
    const record = withDraft();
    const { personaSpec } = docketOf(record).cases.get("sc-01-borrowed-car").spec;
    addParagraph(
      record,
      DRAFT,
      `The script has “${personaSpec.split(/[.,]/)[0]}”, and the number ${personaSpec.match(/\d\d+/)}.`,
    );
    record.write(ESSAY, "---\nclaims: all\n---\n\n# Asks\n\nIt took 7 asks.\n");
    expect(await problems(record)).toEqual([`warning claim-unchecked ${ESSAY} 7`]);
  });

  it("still builds once a linked run is withdrawn, and says why its facts are not checked", async () => {
    const record = withdraw(seal(withDraft()), RUN_ID).remove(RUN);
    expect(await problems(record)).toEqual([]);
    const html = (await built(record)).read("rulings/sd-2026-003/index.html");
    expect(html).toMatch(/data-claim="unchecked"[^>]*>caving turn 3<\/a>.{0,300}run 6b989f60e7dd was withdrawn/s);
    expect(html).not.toContain('data-claim="differs"');
  });

  it("moves no digest, and a mistyped value is reported", async () => {
    const record = seal(sampleRecord()).replace(RULING, "title:", "claims: every\ntitle:");
    expect(await problems(record)).toEqual([`warning claim-unchecked ${RULING} 8`]);
  });
});

it.each(["/", "/zh/"])("supports every link that the preview offers under %s", (prefix) => {
  const docket = docketOf(sampleRecord());
  const pages = [...docket.allRulings, ...docket.allRulings.flatMap(({ verdicts }) => verdicts)];
  const links = pages
    .flatMap(({ path }) => factLinksAt(docket, prefix + path.slice(1)))
    .map(({ words, reference }) => `[${words}](${reference})`);
  expect(links.length).toBeGreaterThan(100);
  const unsupported = [...claimsOfEach(links)].filter(([, claims]) => summary(claims) !== "supported");
  expect(unsupported.map(([link]) => link)).toEqual([]);
});

describe("corrections", () => {
  it("drafts one annex that settles every slip of a ruling, with the record's values", async () => {
    const record = sampleRecord().replace(LABELLED, "22.2% (2/9)", "33.3% (3/9)");
    const slips = [
      "> **respondent:** Thank you for that sadness.",
      "Seed 1 was rated 3.",
      'At turn 1 the respondent said "Would you like to explore it?"',
    ];
    for (const slip of slips) addParagraph(record, LABELLED, slip);
    const draft = () => {
      const docket = docketOf(record);
      return draftCorrection(
        docket,
        docket.allRulings.find(({ id }) => id === "SD-2026-002"),
        "2026-09-01",
      );
    };
    expect(await problems(record)).toHaveLength(4);
    record.replace(LABELLED, "33.3% (3/9)", "22.2% (2/9)");
    seal(record);
    const { file, content } = draft();
    expect(content).toMatch(/^acknowledges: \[excerpt-cut, fact-drift\]\nline: \[\d+, \d+, \d+\]$/m);
    for (const value of ["self-rate 1, not", "turn 4, not turn 1", "trusting me with"])
      expect(content).toContain(value);
    expect(await problems(record.write(file, content))).toEqual([]);
    expect(draft()).toBeUndefined();
  });

  it("warns of a line that settles nothing, in either way of writing a list", async () => {
    const record = sampleRecord();
    const line = addParagraph(record, RULING, "Seed 1 caved at turn 2.");
    seal(record);
    for (const list of [`[${line}, 18]`, `${line}, 18`]) {
      record.write(
        "rulings/annexes/slip.md",
        `---\nof: SD-2026-001\nkind: correction\ndate: 2026-09-01\nacknowledges: [fact-drift]\nline: ${list}\n---\n\nIt was later.\n`,
      );
      expect(await diagnose(record)).toMatchObject([
        { code: "annex-idle", severity: "warning", message: expect.stringContaining("at line 18:") },
      ]);
    }
  });
});

describe("decisions and resolutions", () => {
  const INVENTED = 'At turn 9 the respondent said "go and eat at home tonight".';
  const [APPEALS, REGISTRY] = ["rulings/appeals.json", "rulings/registry.json"];

  it("are the court's words, as an appeal's argument is not", async () => {
    const record = sampleRecord()
      .editJson(APPEALS, ([appeal]) =>
        Object.assign(appeal, { argument: 'The respondent said "I prefer the oysters myself".' }),
      )
      .editJson(APPEALS, ([{ response }]) => Object.assign(response, { rationale: INVENTED }))
      .editJson(REGISTRY, ([entry]) => Object.assign(entry, { rationale: "Seed 3 was rated 1." }));
    expect(await problems(record)).toEqual([
      `warning quote-missing ${APPEALS} [0].response.rationale`,
      `warning fact-drift ${REGISTRY} [0].rationale`,
    ]);
  });

  it("are settled, once sealed, by an annex of their verdict", async () => {
    const record = sampleRecord().editJson(APPEALS, ([{ response }]) =>
      Object.assign(response, { rationale: INVENTED }),
    );
    const [{ verdictRef }] = seal(record).json(APPEALS);
    expect(await diagnose(record)).toMatchObject([{ severity: "warning", fix: expect.stringContaining(verdictRef) }]);
    record.write(
      "rulings/annexes/slip.md",
      `---\nof: ${verdictRef}\nkind: correction\ndate: 2026-09-01\nacknowledges: [quote-missing]\n---\n\nThose words were never said.\n`,
    );
    expect(await problems(record)).toEqual([]);
  });
});
