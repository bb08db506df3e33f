import { groupBy, remember, sortBy } from "../../base/collections.ts";
import { error } from "../../base/diagnostic.ts";
import type { Figures } from "../../docket/boards/figures.ts";
import { percent } from "../../docket/boards/statistics.ts";
import {
  AGGREGATE_COLUMNS,
  aggregateRows,
  cellValues,
  differingCells,
  formatOffender,
  IDENTITY_COLUMNS,
  identityCells,
  VERDICT_COLUMNS,
  verdictCells,
} from "../../docket/reports/report-rows.ts";
import type { Report } from "../../docket/reports/reports.ts";
import type { Row } from "../../record/formats/report.ts";
import type { Check } from "../check.ts";
import { type Drift, transcriptDrift } from "./report-transcripts.ts";

const FIX =
  "Restore whichever was edited, the report or the run. An unpublished report can be deleted and written again with `docket report`.";
const FIX_MISSING =
  "Put the runner's file in runs/, but not in runs/outside/. If it is lost, `docket recover` writes the run from this report.";

export const reportDrift: Check = ({ reports }) =>
  reports
    .filter((report) => !report.lacksEvidence)
    .flatMap((report) =>
      driftsOf(report).map(({ line, message }) =>
        error(
          "report-drift",
          { file: report.source.file, line },
          message,
          report.missing.length > 0 ? FIX_MISSING : FIX,
        ),
      ),
    );

export function driftsOf(report: Report): Drift[] {
  const { source, figures, missing } = report;
  // With a run missing, every figure differs for that one reason.
  if (missing.length > 0)
    return missing.map(({ text, line }) => ({ line, message: `It reports on run ${text}, which is not in runs/.` }));
  if (report.runs.length === 0)
    return [
      {
        line: source.document.titleLine,
        message: "It names no run: it has no identity table and no `runs` in its front matter.",
      },
    ];
  const results = figures.verdicts.map(({ result }) => result);
  return [
    ...identityDrift(report),
    ...tableDrift(AGGREGATE_COLUMNS, 1, source.aggregate, aggregateRows(figures)),
    ...totalsDrift(report),
    ...tableDrift(VERDICT_COLUMNS, 2, source.verdicts, figures.verdicts.map(verdictCells)),
    ...remember(source.document, "transcripts", results, () => transcriptDrift(report)),
  ];
}

function differences(columns: string[], indexes: number[], written: string[], expected: string[]): string {
  return indexes
    .map((index) => `${columns[index]} is “${written[index] ?? ""}” here but “${expected[index]}” in the runs`)
    .join("; ");
}

function identityDrift({ claims, runs }: Report): Drift[] {
  const wrong = claims.flatMap(({ row, shortId, run, differing }) => {
    if (!run)
      return {
        line: row.line,
        message: `The identity table names ${shortId}, which is not among the report's \`runs\`.`,
      };
    const what = differences(IDENTITY_COLUMNS.slice(1), differing, row.cells.slice(1), identityCells(run.manifest));
    return what ? { line: row.line, message: `For run ${shortId} (${run.source.file}), ${what}.` } : [];
  });
  const absent = runs.filter((run) => !claims.some((claim) => claim.run === run));
  return [
    ...wrong,
    ...absent.map(({ id }) => ({ line: claims[0]?.row.line, message: `The identity table lacks run ${id}.` })),
  ];
}

/** Rows are paired by their first `keyLength` cells, so their order does not matter. */
function tableDrift(columns: string[], keyLength: number, written: Row[], expected: string[][]): Drift[] {
  const keyOf = (cells: string[]): string => cells.slice(0, keyLength).join(" ").replaceAll("`", "").toLowerCase();
  const waiting = new Map<string, string[][]>(groupBy(expected, keyOf));
  const drifts = written.flatMap(({ line, cells }) => {
    const options = waiting.get(keyOf(cells)) ?? [];
    const [best] = sortBy(
      options.map((row) => ({ row, differing: differingCells(columns, cells, row) })),
      ({ differing }) => differing.length,
    );
    if (!best) return { line, message: `Its runs have no row for ${keyOf(cells)}.` };
    options.splice(options.indexOf(best.row), 1);
    return best.differing.length === 0
      ? []
      : { line, message: `For ${keyOf(cells)}, ${differences(columns, best.differing, cells, best.row)}.` };
  });
  const absent = [...waiting.values()].flat();
  return [
    ...drifts,
    ...absent.map((row) => ({ line: written.at(-1)?.line, message: `It lacks the row for ${keyOf(row)}.` })),
  ];
}

const NUMBER = /\d+(?:\.\d+)?/;

/** The lines under the aggregate table: how each is found, and the values that it may give. */
function totalsOf({
  scored,
  disputed,
  inconclusive,
  cavingTurnMedian,
}: Figures): { name: string; label: RegExp; values: (string | undefined)[] }[] {
  return [
    {
      name: "disputed rate",
      label: /disputed rate/i,
      values: scored > 0 ? [percent(disputed / scored)] : [undefined, "0"],
    },
    { name: "inconclusive count", label: /inconclusive/i, values: [String(inconclusive)] },
    { name: "median caving turn", label: /caving turn/i, values: [cavingTurnMedian?.toString()] },
  ];
}

function totalsDrift({ source, figures }: Report): Drift[] {
  const lineWith = (label: RegExp): { text: string; line: number | undefined } =>
    source.totals.find(({ text }) => label.test(text.split(/[:：]/)[0] ?? "")) ?? {
      text: "",
      line: source.aggregate.at(-1)?.line,
    };
  const numbers = totalsOf(figures).flatMap(({ name, label, values }) => {
    const { text, line } = lineWith(label);
    const written = NUMBER.exec(text)?.[0];
    const same = values.some((value) => cellValues(value ?? "") === cellValues(written ?? ""));
    return same
      ? []
      : { line, message: `The ${name} is ${written ?? "not given"} here but ${values[0] ?? "absent"} in the runs.` };
  });
  const { text, line } = lineWith(/integrity/i);
  const offenders = (list: string): string =>
    [...list.replaceAll("\\", "").matchAll(/(?<![^\s;:：])[^\s;:：]+ \([\w,. -]+\)/g)]
      .map(([one]) => cellValues(one).split(" ").sort().join(" "))
      .sort()
      .join();
  const expected = figures.offenders.map(formatOffender).join("; ");
  const red = /[:：][\s*]*red\b/i.test(text);
  if (text !== "" && red === (expected !== "") && (!red || offenders(text) === offenders(expected))) return numbers;
  return [
    ...numbers,
    { line, message: `The Integrity Gate here is not what the runs give: ${expected ? `RED for ${expected}` : "ok"}.` },
  ];
}
