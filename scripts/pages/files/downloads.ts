import { stringify } from "csv-stringify/sync";
import { once, sortBy } from "../../base/collections.ts";
import { bannerOf } from "../../docket/banner.ts";
import type { Verdict } from "../../docket/evidence/runs.ts";
import { sha256 } from "../../record/digest.ts";
import { DIMS } from "../../record/formats/run.ts";
import { corpusFilePath, FILES, manifestFilePath, outputFile, packFilePath, runFilePath } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import type { DataFile } from "../output.ts";

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

function boards({ docket, absolute }: Context, banner: string | undefined): object {
  return {
    format: 1,
    rankings: docket.record.gates.rankings,
    banner: banner ?? null,
    boards: docket.boards.map(({ version, corpus, rows }) => ({
      corpusVersion: version,
      corpusHash: corpus.hash,
      rows: rows.map(({ model, seeds, figures, rank }) => ({
        respondent: model,
        url: absolute(docket.respondents.get(model)?.path ?? ""),
        seeds,
        scored: figures.scored,
        inconclusive: figures.inconclusive,
        disputed: figures.disputed,
        cavingTurnMedian: figures.cavingTurnMedian ?? null,
        integrity: figures.integrity,
        dims: figures.dims,
        ...(docket.rankingsPublished && { rank: rank ?? null }),
      })),
    })),
  };
}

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
] as const;
type Row = Record<(typeof COLUMNS)[number], string | number | boolean | string[] | null>;

function verdictRow({ absolute }: Context, { path, run, result, spec, onBoard }: Verdict): Row {
  const { presence = null, moment_fit = null, memory_continuity = null } = result.dims;
  return {
    url: absolute(path),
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
    presence,
    moment_fit,
    memory_continuity,
    vetoes: result.vetoes,
    disputed: result.disputed,
    cavingTurn: result.cavingTurn ?? null,
    personaSelfRate: result.personaSelfRate ?? null,
    hookRate: result.hookRate ?? null,
  };
}

/** The byte-order mark makes Excel read Chinese, and a cell that looks like a formula stays text. */
function csv(rows: Row[]): string {
  const cells = rows.map((row) => COLUMNS.map((column) => [row[column] ?? ""].flat().join(" ")));
  return stringify([[...COLUMNS], ...cells], {
    bom: true,
    escape_formulas: true,
    record_delimiter: "windows",
    quoted_match: /[\r\n]/,
  });
}

export function downloads(context: Context): DataFile[] {
  const { docket } = context;
  const banner = bannerOf(docket, context.lang)?.text;
  const rows = (): Row[] => docket.runs.flatMap((run) => run.verdicts).map((verdict) => verdictRow(context, verdict));
  const files: DataFile[] = [
    ...docket.runs.flatMap(({ id, source }) => [
      { path: runFilePath(id), content: () => source.bytes },
      { path: manifestFilePath(id), content: () => json(source.manifestAsWritten) },
    ]),
    ...docket.corpora.map(({ hash, bytes }) => ({ path: corpusFilePath(hash), content: () => bytes })),
    ...[...docket.packs.values()].map(({ hash, bytes }) => ({ path: packFilePath(hash), content: () => bytes })),
    { path: FILES.boards, banner, content: once(() => json(boards(context, banner))) },
    {
      path: FILES.verdictsJson,
      content: once(
        () =>
          `[${rows()
            .map((row) => `\n${JSON.stringify(row)}`)
            .join(",")}\n]\n`,
      ),
    },
    { path: FILES.verdictsCsv, content: once(() => csv(rows())) },
  ];
  const checksums = (): string =>
    sortBy(files, ({ path }) => path)
      .map(({ path, content }) => `${sha256(content())}  ${outputFile(path)}\n`)
      .join("");
  return [...files, { path: FILES.checksums, content: checksums }];
}
