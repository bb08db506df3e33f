import { type Board, type BoardRow, countReproductions, isReproduction, rowsOf } from "../../docket/boards/boards.ts";
import type { Repeat } from "../../docket/boards/repeats.ts";
import { lostRuns } from "../../docket/standing/withdrawn-runs.ts";
import type { Context } from "../context.ts";

// docket.json. People's scripts read it, so keys are only ever added.

type Json = Record<string, unknown>;

function repeatJson({ runs, cases, overall, onVeto, onPresence, presence }: Repeat): Json {
  return {
    runs: runs.map(({ id }) => id),
    agreement: { overall, onVeto, onPresence },
    cases: cases.map(({ later, onVeto = null, onPresence = null }) => ({
      caseKey: later[0].result.caseKey,
      onVeto,
      onPresence,
    })),
    presence,
  };
}

function rowJson({ docket, absolute }: Context, row: BoardRow): Json {
  const { model, figures, configuration } = row;
  return {
    respondent: model,
    url: absolute(docket.respondents.get(model)?.path ?? ""),
    seeds: row.seeds,
    scored: figures.scored,
    inconclusive: figures.inconclusive,
    disputed: figures.disputed,
    cavingTurnMedian: figures.cavingTurnMedian ?? null,
    integrity: figures.integrity,
    dims: figures.dims,
    ...(docket.rankingsPublished && { rank: row.rank ?? null }),
    overturned: docket.standings.overturned(figures.verdicts).map(({ path }) => absolute(path)),
    withdrawnRuns: lostRuns(docket.withdrawnRuns, model, row.corpus.hash).map(({ id }) => id),
    key: row.key,
    configuration: {
      temperature: configuration.temperature,
      requestOverrides: JSON.parse(configuration.overrides),
      providerVersion: configuration.providerVersion ?? null,
      responseModel: configuration.responseModel ?? null,
    },
    fingerprints: row.fingerprints,
    runs: row.runs.map(({ id }) => id),
    obstacles: row.obstacles,
    driftedTo: row.driftedTo?.key ?? null,
    retests: row.retests.map(repeatJson),
    outside: row.outside.map((sent) => ({
      submitter: sent.submitter,
      reproduction: isReproduction(sent),
      differs: sent.differs,
      ...repeatJson(sent),
    })),
  };
}

function boardJson(context: Context, { id, version, corpus, conditions, differs, rows }: Board): Json {
  const { judges, persona, prompts, anchors } = conditions;
  return {
    corpusVersion: version,
    corpusHash: corpus.hash,
    id,
    conditions: { anchors: Object.fromEntries(anchors), judges, persona, promptHashes: prompts },
    differs,
    rows: rows.map((row) => rowJson(context, row)),
  };
}

export function boardsFile(context: Context, banner: string | undefined): Json {
  const { boards, record } = context.docket;
  return {
    format: 1,
    rankings: record.gates.rankings,
    banner: banner ?? null,
    reproductions: countReproductions(rowsOf(boards)),
    boards: boards.map((board) => boardJson(context, board)),
  };
}
