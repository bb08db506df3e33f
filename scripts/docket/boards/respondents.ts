import { groupBy, unique } from "../../base/collections.ts";
import type { SiteConfig, Track } from "../../record/formats/site-config.ts";
import { modelSlug, respondentPath } from "../../routes/urls.ts";
import { byName, type Run } from "../evidence/runs.ts";
import type { Board, BoardRow, Obstacle } from "./boards.ts";

export interface Respondent {
  model: string;
  slug: string;
  path: string;
  track: Track;
  runs: Run[];
  /** One for each of its configurations on each board, in the order of the boards. */
  rows: BoardRow[];
  /** Ranked on every corpus that it has a row on. Otherwise its pages keep the banner. */
  ranked: boolean;
  /** What keeps it from a rank on those where it has none. */
  obstacles: Obstacle[];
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
      // A first run of a new configuration, or under new conditions, takes nothing from an earlier row.
      const unranked = [...groupBy(rows, (row) => row.corpus).values()].filter((onCorpus) =>
        onCorpus.every((row) => row.rank === undefined),
      );
      const ranked = rows.length > 0 && unranked.length === 0;
      const obstacles = unique(unranked.flat().flatMap((row) => row.obstacles));
      return [model, { model, slug, path: respondentPath(slug), track, runs: own, rows, ranked, obstacles }];
    }),
  );
}
