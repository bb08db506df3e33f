import { editionsOf, hasEditions } from "../../docket/editions/editions.ts";
import { snapshotOf } from "../../docket/editions/snapshot.ts";
import type { EditionFile, Snapshot } from "../../record/formats/edition.ts";
import { editionPath } from "../../routes/urls.ts";
import type { Context } from "../context.ts";

// docket.json. People's scripts read it, so keys are only ever added.

type Json = Record<string, unknown>;

/** A respondent's page, or the notice that stands there once all its runs are withdrawn. */
export function respondentPathIn({ docket }: Context, model: string): string | undefined {
  const { respondents, standings } = docket;
  return (respondents.get(model) ?? standings.vacated.find(({ kind, name }) => kind === "respondent" && name === model))
    ?.path;
}

export function editionJson({ absolute }: Context, { id, date, digest }: EditionFile): Json {
  return { id, date, url: absolute(editionPath(id)), sha256: digest };
}

/** A snapshot holds paths, since the site may move. This gives it the site's addresses. */
export function snapshotJson(context: Context, { rankings, boards }: Snapshot, banner: string | undefined): Json {
  const { absolute } = context;
  const outside = boards.flatMap(({ rows }) => rows).flatMap((row) => row.outside);
  return {
    format: 1,
    rankings,
    banner: banner ?? null,
    reproductions: outside.filter(({ reproduction }) => reproduction).length,
    boards: boards.map((board) => ({
      ...board,
      rows: board.rows.map(({ respondent, ...row }) => {
        const path = respondentPathIn(context, respondent);
        const overturned = row.overturned.map((verdict) => absolute(verdict));
        return { respondent, url: path ? absolute(path) : null, ...row, overturned };
      }),
    })),
  };
}

/** What the rules require wherever results are shown. A record with none of it has neither key. */
function disclosed({ docket, local }: Context): Json {
  const native = [...docket.respondents.values()].flatMap(({ model, native }) =>
    native ? { respondent: model, bridge: local(native.bridge)?.text ?? null } : [],
  );
  return {
    statement: local(docket.record.site.statement)?.text,
    nativeRuntimes: native.length > 0 ? native : undefined,
  };
}

export function boardsFile(context: Context, banner: string | undefined): Json {
  const { docket } = context;
  const file = { ...snapshotJson(context, snapshotOf(docket), banner), ...disclosed(context) };
  if (!hasEditions(docket.record)) return file;
  const { current } = editionsOf(docket);
  return { ...file, edition: current ? editionJson(context, current) : null };
}
