import type { Strings } from "../../i18n/index.ts";
import { type BoardRow, MIN_SEEDS } from "./rows.ts";

/** What keeps a row from a rank, with the counts where there are any. Empty if nothing does. */
export function obstaclesInWords(t: Strings, { obstacles, seeds }: Pick<BoardRow, "obstacles" | "seeds">): string {
  const short = Object.entries(seeds)
    .filter(([, count]) => count < MIN_SEEDS)
    .map(([lang, count]) => t.board.seedsShort(t.languageName(lang), count, MIN_SEEDS));
  return obstacles.flatMap((obstacle) => (obstacle === "too-few-seeds" ? short : t.obstacles[obstacle])).join(t.comma);
}
