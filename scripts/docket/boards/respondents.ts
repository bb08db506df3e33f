import { groupBy, sortBy } from "../../base/collections.ts";
import type { Localized } from "../../record/formats/fields.ts";
import type { SiteConfig, Track } from "../../record/formats/site-config.ts";
import { modelSlug, respondentPath } from "../../routes/urls.ts";
import { byName, type Run } from "../evidence/runs.ts";
import { type Board, type BoardRow, rowsOf } from "./boards.ts";

export interface Respondent {
  model: string;
  slug: string;
  path: string;
  track: Track;
  /** Set if it ran its own production stack, and not the frozen prompt. */
  native?: { bridge?: Localized };
  /** The name that its model has had since. Their results are never pooled. */
  renamedTo?: string;
  runs: Run[];
  /** One for each of its configurations on each board, in the order of the boards. */
  rows: BoardRow[];
  /** On each corpus where none of its rows meets the fourth gate, the row that comes closest. */
  unrankable: BoardRow[];
}

export function collectRespondents(site: SiteConfig, runs: Run[], boards: Board[]): Map<string, Respondent> {
  const settings = new Map(Object.entries(site.respondents));
  const rowsByModel = groupBy(rowsOf(boards), (row) => row.model);
  const groups = byName(
    groupBy(runs, (run) => run.model),
    ([model]) => model,
  );
  return new Map(
    groups.map(([model, own]) => {
      const { slug = modelSlug(model), track = "base-model", runtime, bridge, renamedTo } = settings.get(model) ?? {};
      const native = runtime === "native" ? { bridge } : undefined;
      const rows: BoardRow[] = rowsByModel.get(model) ?? [];
      // Only the best row on each corpus counts, so a new, incomplete row changes nothing.
      const unrankable = [...groupBy(rows, (row) => row.corpus).values()]
        .flatMap((onCorpus) => sortBy(onCorpus, ({ obstacles }) => obstacles.length).slice(0, 1))
        .filter(({ obstacles }) => obstacles.length > 0);
      return [
        model,
        { model, slug, path: respondentPath(slug), track, native, renamedTo, runs: own, rows, unrankable },
      ];
    }),
  );
}
