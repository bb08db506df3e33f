import { unique } from "../../base/collections.ts";
import { type BoardRow, rowsOf } from "../../docket/boards/boards.ts";
import type { Context } from "../context.ts";

/** A board of up to this many respondents is read at a glance, so its filter starts closed. */
const FEW = 8;

/** What the docket's filter knows a row by. */
export interface Facets {
  model: string;
  track: string;
  integrity: string;
}

interface Option {
  value: string;
  label: string;
}

export interface Chooser {
  open: boolean;
  tracks: Option[];
  integrities: Option[];
  /** Every page of the docket, since a choice may span them. */
  pages: string[];
}

export function facetsOf({ docket }: Context, { model, figures }: BoardRow): Facets {
  return { model, track: docket.respondents.get(model)?.track ?? "base-model", integrity: figures.integrity };
}

export function chooser(context: Context, paths: string[]): Chooser | undefined {
  const { t, docket, href } = context;
  const models = unique(rowsOf(docket.boards).map(({ model }) => model));
  if (models.length < 2) return undefined;
  const options = (labels: Record<string, string>): Option[] =>
    Object.entries(labels).map(([value, label]) => ({ value, label }));
  return {
    open: models.length > FEW,
    tracks: options(t.tracks),
    integrities: options(t.integrity),
    pages: paths.map((path) => href(path)),
  };
}
