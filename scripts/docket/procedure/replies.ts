import { sortBy } from "../../base/collections.ts";
import type { AnnexFile } from "../../record/formats/annex.ts";
import type { Speaker } from "../../record/formats/speaker.ts";
import type { Joined } from "../joined.ts";

export interface Reply {
  kind: "appeal" | AnnexFile["kind"];
  /** The appeal's id, or the annex's subject. */
  id: string;
  path: string;
  fragment: string;
  day: string;
  speaker: Speaker;
}

/** The respondents that a page is about. A ruling that cites others for comparison names its own in its header. */
function modelsAt({ verdicts, reports, rulings, cases }: Joined, path: string): string[] {
  const ruling = rulings.find((one) => one.path === path);
  if (ruling) {
    const header = ruling.source.fields.get("respondent")?.text ?? "";
    const named = ruling.models.filter((model) => header.includes(model));
    return named.length > 0 ? named : ruling.models;
  }
  const found = [...cases.values()].find((one) => one.path === path);
  const shown = found?.verdicts ?? verdicts.filter((verdict) => verdict.path === path);
  return reports.find((report) => report.path === path)?.models ?? [...new Set(shown.map(({ run }) => run.model))];
}

/** A party's replies, newest first. One on a page about several respondents is theirs only if its `by` names them. */
export function repliesOf(docket: Joined, model: string): Reply[] {
  const replies: Reply[] = [
    ...docket.appeals.map(({ id, path, fragment, submittedAt, filing }): Reply => {
      return { kind: "appeal", id, path, fragment, day: submittedAt, speaker: filing ?? {} };
    }),
    ...docket.annexes
      .filter(({ ofDraft }) => !ofDraft)
      .map(({ source: { kind, of, date, speaker }, path, fragment }) => {
        return { kind, id: of, path, fragment, day: date, speaker };
      }),
  ];
  const isOwn = ({ path, speaker: { by = "" } }: Reply): boolean => {
    const models = modelsAt(docket, path);
    const named = models.filter((one) => by.toLowerCase().includes(one.toLowerCase()));
    // `model-2` holds `model`, so the longest name is the one that is meant.
    return (models.length === 1 ? models : sortBy(named, ({ length }) => -length))[0] === model;
  };
  const own = replies.filter(({ speaker }) => speaker.affiliation === "party").filter(isOwn);
  return sortBy(own, ({ day }) => day).reverse();
}
