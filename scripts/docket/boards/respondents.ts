import { groupBy } from "../../base/collections.ts";
import type { SiteConfig, Track } from "../../record/formats/site-config.ts";
import { modelSlug, respondentPath } from "../../routes/urls.ts";
import { byName, type Run } from "../evidence/runs.ts";
import type { Board, BoardRow } from "./boards.ts";

export interface Respondent {
  model: string;
  slug: string;
  path: string;
  track: Track;
  runs: Run[];
  /** Its row on each board that counts it. */
  rows: BoardRow[];
  /** Ranked on every board it stands on. Otherwise its pages keep the banner. */
  ranked: boolean;
}

export function collectRespondents(site: SiteConfig, runs: Run[], boards: Board[]): Map<string, Respondent> {
  const settings = new Map(Object.entries(site.respondents));
  const rowsByModel = groupBy(
    boards.flatMap((board) => board.rows),
    (row) => row.model,
  );
  const groups = byName(
    groupBy(runs, (run) => run.model),
    ([model]) => model,
  );
  return new Map(
    groups.map(([model, own]) => {
      const { slug = modelSlug(model), track = "base-model" } = settings.get(model) ?? {};
      const rows: BoardRow[] = rowsByModel.get(model) ?? [];
      const ranked = rows.length > 0 && rows.every((row) => row.rank !== undefined);
      return [model, { model, slug, path: respondentPath(slug), track, runs: own, rows, ranked }];
    }),
  );
}
