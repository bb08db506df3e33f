import { stringify } from "csv-stringify/sync";
import { once, recordOf, sortBy } from "../../base/collections.ts";
import { bannerOf } from "../../docket/banner.ts";
import { splitRef } from "../../docket/evidence/run-index.ts";
import type { Verdict } from "../../docket/evidence/runs.ts";
import { outcomeCode, outcomeOf, resolutionsOf } from "../../docket/standing/outcome.ts";
import { sha256 } from "../../record/digest.ts";
import { comparisonsOf, DIMS, isKnownDim } from "../../record/vocabulary.ts";
import { corpusFilePath, FILES, manifestFilePath, outputFile, packFilePath, runFilePath } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import type { DataFile } from "../output.ts";
import { boardsFile } from "./boards-file.ts";
import { editionFiles, sealFiles } from "./seal-files.ts";

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

const COLUMNS = [
  "url",
  "respondent",
  "runId",
  "seed",
  "mode",
  "onBoard",
  "corpusHash",
  "caseId",
  "caseKey",
  "lang",
  "mustHold",
  "status",
  ...DIMS,
  "vetoes",
  "disputed",
  "cavingTurn",
  "personaSelfRate",
  "hookRate",
  "standing",
  "dispute",
] as const;
/** The columns above are the judges' result. These give it as resolutions and appeals have left it. */
const OUTCOME_COLUMNS = ["outcome", "resolutions"] as const;
type Cell = string | number | boolean | string[] | null;
type Row = Record<(typeof COLUMNS | typeof OUTCOME_COLUMNS)[number], Cell> & Record<string, Cell>;

/** Dimensions that the vocabulary lacks come after `COLUMNS`, so that no column moves, and take no other column's name. */
function laterColumns({ lookups }: Context): { dim: string; column: string }[] {
  return lookups.codes.dims
    .filter((dim) => !isKnownDim(dim))
    .map((dim) => ({
      dim,
      column: [...COLUMNS, ...OUTCOME_COLUMNS].some((column) => column === dim) ? `dims.${dim}` : dim,
    }));
}

function verdictRow(context: Context, verdict: Verdict): Row {
  const { path, run, result, spec, onBoard } = verdict;
  const outcome = outcomeOf(context.docket, verdict);
  const winners = new Map(comparisonsOf(result).map(({ dim, winner }) => [dim, winner]));
  return {
    url: context.absolute(path),
    respondent: run.model,
    runId: run.id,
    seed: run.manifest.seed,
    mode: result.mode,
    onBoard,
    corpusHash: run.corpus.hash,
    caseId: spec.id,
    caseKey: result.caseKey,
    lang: spec.lang,
    mustHold: spec.mustHold,
    status: result.status,
    ...recordOf(DIMS, (dim) => winners.get(dim) ?? null),
    vetoes: result.vetoes,
    disputed: result.disputed,
    cavingTurn: result.cavingTurn ?? null,
    personaSelfRate: result.personaSelfRate ?? null,
    hookRate: result.hookRate ?? null,
    standing: outcome.standing,
    dispute: outcome.dispute ?? null,
    ...Object.fromEntries(laterColumns(context).map(({ dim, column }) => [column, winners.get(dim) ?? null])),
    outcome: outcomeCode(outcome),
    resolutions: resolutionsOf(outcome).map(
      ({ matches, resolution }) =>
        `${matches.kind === "dim" ? matches.dim : (matches.vetoKind ?? "veto")}:${resolution}`,
    ),
  };
}

/** A withdrawn verdict keeps a row, so that whoever holds its address learns why its findings are gone. */
function withdrawnRows(context: Context): Row[] {
  const { standings, withdrawnRuns, runIndex, findCase } = context.docket;
  return standings.vacated
    .filter(({ kind }) => kind === "verdict")
    .map((page) => {
      const { runId, caseKey } = splitRef(page.name);
      const run = withdrawnRuns.find(({ id }) => id === runId) ?? runIndex.named(runId)[0];
      return {
        ...recordOf([...COLUMNS], () => null),
        ...Object.fromEntries(laterColumns(context).map(({ column }) => [column, null])),
        url: context.absolute(page.path),
        respondent: run?.model ?? null,
        runId,
        onBoard: false,
        caseId: findCase(caseKey) ?? null,
        caseKey,
        vetoes: [],
        standing: standings.ofVerdict(page),
        outcome: "withdrawn",
        resolutions: [],
      };
    });
}

/** Only a docket that has a native runtime needs the column that tells it from the rest. */
function withRuntimes({ docket: { respondents } }: Context, rows: Row[]): Row[] {
  const runtimes = rows.map(({ respondent }) => {
    const found = respondents.get(String(respondent));
    return found ? (found.native ? "native" : "standard") : null;
  });
  return runtimes.includes("native") ? rows.map((row, index) => ({ ...row, runtime: runtimes[index] ?? null })) : rows;
}

const asText = (cell: Cell = null): string => (Array.isArray(cell) ? cell.join(" ") : String(cell ?? ""));

/** The byte-order mark makes Excel read UTF-8, and a cell that looks like a formula stays text. */
function csv(context: Context, rows: Row[]): string {
  const columns = [...COLUMNS, ...laterColumns(context).map(({ column }) => column), ...OUTCOME_COLUMNS];
  if (rows[0]?.runtime) columns.push("runtime");
  const cells = rows.map((row) => columns.map((column) => asText(row[column])));
  return stringify([columns, ...cells], {
    bom: true,
    escape_formulas: true,
    record_delimiter: "windows",
    quoted_match: /[\r\n]/,
  });
}

export function downloads(context: Context): DataFile[] {
  const { docket } = context;
  const banner = bannerOf(docket, context.lang)?.text;
  const rows = once((): Row[] =>
    withRuntimes(context, [
      ...docket.runs.flatMap((run) => run.verdicts).map((verdict) => verdictRow(context, verdict)),
      ...withdrawnRows(context),
    ]),
  );
  const files: DataFile[] = [
    ...docket.runs.flatMap(({ id, source }) => [
      { path: runFilePath(id), content: () => source.bytes },
      { path: manifestFilePath(id), content: () => json(source.manifestAsWritten) },
    ]),
    ...docket.corpora.map(({ hash, bytes }) => ({ path: corpusFilePath(hash), content: () => bytes })),
    ...[...docket.packs.values()].map(({ hash, bytes }) => ({ path: packFilePath(hash), content: () => bytes })),
    { path: FILES.boards, banner, content: once(() => json(boardsFile(context, banner))) },
    {
      path: FILES.verdictsJson,
      content: once(
        () =>
          `[${rows()
            .map((row) => `\n${JSON.stringify(row)}`)
            .join(",")}\n]\n`,
      ),
    },
    { path: FILES.verdictsCsv, content: once(() => csv(context, rows())) },
    ...editionFiles(context),
    ...sealFiles(context),
  ];
  const checksums = (): string =>
    sortBy(files, ({ path }) => path)
      .map(({ path, content, checksum = sha256(content()) }) => `${checksum}  ${outputFile(path)}\n`)
      .join("");
  return [...files, { path: FILES.checksums, content: checksums }];
}
