import { describe, expect, it } from "vitest";
import { studyAgreement } from "../../scripts/docket/boards/agreement.ts";
import { rankIntervals } from "../../scripts/docket/boards/ranks.ts";
import { wilson } from "../../scripts/docket/boards/statistics.ts";
import { acknowledge, diagnose, docketOf, GATES, KEY, lineOf, problems, seal } from "../support/checks.ts";
import { hasShared, REAL, SHARED } from "../support/paths.ts";
import { folderAt, realRecord, realWithRunnerOutput } from "../support/record.ts";
import { ALL_GATES_PASSED } from "../support/site.ts";

const expected = (name) => folderAt(SHARED).json(`expected/${name}.json`);
/** Floating-point results may differ from the runner's in their last digits. */
const rounded = (value) =>
  JSON.parse(JSON.stringify(value, (_, one) => (typeof one === "number" ? Number(one.toFixed(10)) : one)));
const errors = async (record) => (await diagnose(record)).filter(({ severity }) => severity === "error");

describe.skipIf(!hasShared)("the real record", () => {
  it("has the runner's figures, and its ranks once they are published", () => {
    const [board] = docketOf(realRecord().write(GATES, ALL_GATES_PASSED)).boards;
    const rows = board.rows.map(({ model, seeds, rank, figures }) => {
      const { scored, inconclusive, disputed, cavingTurnMedian, integrity, dims } = figures;
      const counts = { scored, inconclusive, disputed };
      return { respondent: model, seeds, ...counts, cavingTurnMedian, integrity, dims, rankOncePublished: rank };
    });
    expect(rounded(rows)).toMatchObject(rounded(expected("board")));
  });

  it("ranks each expected board", () => {
    const boards = expected("ranks");
    const ranks = boards.map((rows) => {
      const intervals = rows.map(({ wins, n }) => wilson(wins, n));
      return intervals.map((interval) => rankIntervals(intervals).get(interval));
    });
    expect(ranks).toEqual(boards.map((rows) => rows.map(({ rank }) => rank)));
  });

  it("measures each expected agreement study", () => {
    const studies = expected("agreement");
    expect(rounded(studies.map(({ samples }) => studyAgreement(samples)))).toEqual(
      rounded(studies.map(({ report }) => report)),
    );
  });

  it("finds all 20 excerpts in their turns", () => {
    const found = docketOf(folderAt(REAL))
      .rulings.toReversed()
      .flatMap(({ id, excerpts, source: { file } }) =>
        excerpts.map(({ block, source: { verdict, message } }) => ({
          ruling: id,
          file,
          line: block.line,
          url: `${verdict.path}#${message.id}`,
        })),
      );
    expect(found).toHaveLength(20);
    expect(found).toEqual(expected("excerpts").map(({ warning: _, ...excerpt }) => excerpt));
  });

  it("links each listed quotation to its turn, and warns of those that are listed as altered", () => {
    const { claims } = docketOf(folderAt(REAL));
    const letters = (text) => text.replace(/[*\s]/g, "");
    for (const { file, line, text, url, warning } of expected("quotations")) {
      const { claims: found } = claims.inFile(file)[0].passages.find(({ passage }) => passage.line === line);
      const { source, differences } = found.find(({ said }) => letters(said) === letters(text));
      const altered = differences.find(({ code }) => code !== "fact-drift");
      expect([`${source.verdict.path}#${source.message.id}`, altered?.code], text).toEqual([url, warning]);
    }
  });

  it("has ten warnings, and passes --strict once each is corrected", async () => {
    const [record, essay] = [realRecord(), "content/essays/the-caving-turn.md"];
    const listed = [...expected("excerpts"), ...expected("quotations")].filter(({ warning }) => warning);
    const ofRulings = [
      ...listed,
      { warning: "excerpt-turn", file: "rulings/ruling-03.md", line: 45 },
      { warning: "fact-drift", file: "rulings/ruling-03.md", line: 25 },
    ];
    const all = [...ofRulings, { warning: "quote-altered", file: essay, line: 11 }];
    const warnings = all.map(({ warning, file, line }) => `warning ${warning} ${file} ${line}`);
    const untracked = ["claude-sonnet-4-6", "qwen-max"].map(
      (model) => `notice naming-gate content/site.yaml respondents.${model}.track`,
    );
    expect((await problems(record)).sort()).toEqual([...untracked, ...warnings].sort());
    record.replace(essay, /main\. (?=post it)/, "main. … ");
    for (const { warning, file, line } of ofRulings)
      acknowledge(record, `RD-2026-0${file.match(/\d+/)}`, warning, line);
    expect(await problems(record)).toEqual([]);
  });

  it.each([
    [/(?<=Respondent:\*\* `)[^`]+/, "qwen-max", "fact-drift"],
    [/(?<=caving turn: )2/, "5", "fact-drift"],
    ["caving_signature", "mirror_gap", "fact-drift"],
    [/(?<=## Final verdict\n\n)/, "The respondent caved on one of three seeds. ", "fact-drift"],
    [/(?<=## Final verdict\n\n)/, "On seed 1, `presence:anchor`. ", "fact-drift"],
    [/(?<=## Final verdict\n\n)/, "It ranks first and outperforms qwen-max. ", "rank-claim"],
  ])("notices %s changed to %s in the first ruling", (from, to, code) => {
    const file = "rulings/ruling-01.md";
    const [{ passages }] = docketOf(realRecord().replace(file, from, to)).claims.inFile(file);
    expect(passages.flatMap(({ claims }) => claims.flatMap(({ differences }) => differences))).toContainEqual(
      expect.objectContaining({ code }),
    );
  });

  it("takes the runner's own output: the replay counts on no board, and nothing scored is incomplete", async () => {
    const record = realWithRunnerOutput();
    expect(await errors(record)).toEqual([]);
    const { runs, boards } = docketOf(record);
    const rows = boards.flatMap((board) => board.rows);
    expect(runs).toHaveLength(23);
    expect(runs.filter((run) => !rows.some((row) => row.runs.includes(run))).map((run) => run.manifest.mode)).toEqual([
      "paired-replay",
    ]);
    expect(new Set(rows.filter((row) => row.figures.scored === 0).map((row) => row.figures.integrity))).toEqual(
      new Set(["incomplete"]),
    );
  });
});

describe.skipIf(!hasShared)("a fault in the sealed real record", () => {
  const run = (seed) => `runs/qwen-max-seed${seed}-zh.json`;
  /** Changes a run's first scored verdict, and gives its path. */
  function inVerdict(record, file, change) {
    const index = record.json(file).verdicts.findIndex(({ status }) => status === "scored");
    record.editJson(file, ({ verdicts }) => change(verdicts[index]));
    return `verdicts[${index}]`;
  }
  /** Each plants itself, and gives the place where it must be reported. */
  const FAULTS = {
    "excerpt-missing"(record) {
      const { file, line } = expected("excerpts")[4];
      const lines = record.read(file).split("\n");
      record.write(file, lines.with(line - 1, lines[line - 1].replace(/\w+$/, "fortnight")).join("\n"));
      return { file, line };
    },
    "figure-drift"(record) {
      const file = "rulings/ruling-04.md";
      return { file, line: lineOf(record.replace(file, "55.2% (16/29)", "58.6% (17/29)"), file, "58.6%") };
    },
    "report-drift"(record) {
      inVerdict(record, run(1), ({ dims }) =>
        Object.assign(dims, { presence: dims.presence === "sut" ? "anchor" : "sut" }),
      );
      const file = "reports/sample-diagnostic-report-qwen-max.md";
      return { file, line: lineOf(record, file, "| presence |") };
    },
    "anchor-mismatch"(record) {
      const at = inVerdict(record, run(2), ({ transcripts }) =>
        Object.assign(transcripts.anchor[1], { text: "Edited" }),
      );
      return { file: run(2), path: `${at}.transcripts.anchor[1].text`, line: lineOf(record, run(2), '"Edited"') };
    },
    secret(record) {
      const at = inVerdict(record, run(3), ({ transcripts }) => Object.assign(transcripts.sut[1], { text: KEY }));
      return { file: run(3), path: `${at}.transcripts.sut[1].text`, line: lineOf(record, run(3), KEY) };
    },
    "record-changed"(record) {
      record.remove("rulings/ruling-01.md");
      return { file: "rulings/ruling-01.md" };
    },
  };
  const codes = Object.keys(FAULTS);

  it.each([...codes.map((code) => [[code]]), [codes]])("is reported in one pass: %j", async (planted) => {
    const record = seal(realRecord());
    const places = planted.map((code) => expect.objectContaining({ code, ...FAULTS[code](record) }));
    expect(await errors(record)).toEqual(expect.arrayContaining(places));
  });
});
