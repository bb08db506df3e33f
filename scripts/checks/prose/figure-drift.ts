import { error, type Finding, lineCounter } from "../../base/diagnostic.ts";
import { winRate } from "../../docket/boards/figures.ts";
import { formatWinRate, type WinRate } from "../../docket/boards/statistics.ts";
import type { Ruling } from "../../docket/rulings/rulings.ts";
import { allVersions, type Document } from "../../record/formats/document.ts";
import type { Dim } from "../../record/formats/run.ts";
import { type Check, orAcknowledge, unsettledRulings } from "../check.ts";

const NAME = String.raw`(?<![a-z])(presence|moment\\?[_ -]fit|memory\\?[_ -]continuity)`;
const LINKING = String.raw`(?:[\s*_\x60:：|=,—–>-]|\b(?:anchored|win|rate|is|was|of|at)\b|胜率|为){0,80}`;
const FIGURE = String.raw`(\d+(?:\.(\d+))?) ?[%％][\s*_]{0,6}[(（](\d+) ?/ ?(\d+)[)）]`;
const STATED_FIGURE = new RegExp(NAME + LINKING + FIGURE, "gi");

export const figureDrift: Check = (docket) =>
  unsettledRulings(docket, "figure-drift")
    .filter(({ runs, lacksEvidence }) => runs.length > 0 && !lacksEvidence)
    .flatMap((ruling) => {
      const { file, holding } = ruling.source;
      const inHolding = holding ? [{ file, body: holding.text, bodyLine: holding.line }] : [];
      return [...allVersions(ruling.source), ...inHolding].flatMap((text) => driftsIn(ruling, text));
    });

function driftsIn(ruling: Ruling, { file, body, bodyLine }: Pick<Document, "file" | "body" | "bodyLine">): Finding[] {
  const verdicts = ruling.runs.flatMap((run) => run.verdicts);
  const lineOf = lineCounter(body);
  // A figure in an excerpt is the speaker's, not the ruling's.
  const inExcerpts = new Set(
    ruling.excerpts
      .filter((excerpt) => excerpt.file === file)
      .flatMap(({ block }) => block.inline.content.split("\n").map((_, index) => block.line + index)),
  );
  return [...body.matchAll(STATED_FIGURE)].flatMap(
    ({ 1: name = "", 2: share, 3: decimals = "", 4: wins, 5: n, index }) => {
      const line = bodyLine - 1 + lineOf(index);
      const dim = name.toLowerCase().replace(/\\?[_ -]/, "_") as Dim;
      const actual = winRate(verdicts, dim);
      if (inExcerpts.has(line) || agrees(actual, Number(wins), Number(n), Number(share), decimals.length)) return [];
      return error(
        "figure-drift",
        { file, line },
        `The ruling gives ${dim} as ${share}% (${wins}/${n}), but its cited runs give ${formatWinRate(actual)}.`,
        `Correct the figure, or cite the runs that it comes from. ${orAcknowledge(ruling, "figure-drift")}`,
      );
    },
  );
}

function agrees(actual: WinRate, wins: number, n: number, share: number, decimals: number): boolean {
  const rounding = 0.5 / 10 ** decimals + 1e-9;
  return actual.wins === wins && actual.n === n && Math.abs((n === 0 ? 0 : (100 * wins) / n) - share) <= rounding;
}
