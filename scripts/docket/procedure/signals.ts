import { groupBy } from "../../base/collections.ts";
import type { Speaker } from "../../record/formats/speaker.ts";
import { rowsOf } from "../boards/boards.ts";
import type { Joined } from "../joined.ts";
import { isAdmitted } from "./appeals.ts";
import { submitterNamed } from "./speakers.ts";

export const SIGNALS = ["rerun", "citation", "appeal"] as const;
export type Signal = (typeof SIGNALS)[number];

export interface SignalSource {
  /** A submitter's or an author's name, or an appeal's id. */
  name: string;
  /** A page of the site, or an address outside it. */
  where: { path: string; fragment?: string } | { url: string };
}

const isUnaffiliated = (speaker: Speaker | undefined): boolean => speaker?.affiliation === "unaffiliated";

/** The signs of recognition from outside. Only those who are stated to be unaffiliated count. */
export function signalsOf({ record: { site }, boards, appeals }: Joined): Record<Signal, SignalSource[]> {
  const sent = rowsOf(boards).flatMap(({ outside }) => outside.filter(({ copied }) => !copied));
  return {
    rerun: [...groupBy(sent, ({ submitter }) => submitter)].flatMap(([folder, [first]]) => {
      const [speaker, run] = [submitterNamed(site, folder), first.runs[0]];
      return run && isUnaffiliated(speaker) ? { name: speaker.by, where: { path: run.path } } : [];
    }),
    citation: site.citedBy.filter(isUnaffiliated).map(({ by, url }) => ({ name: by ?? url, where: { url } })),
    appeal: appeals
      .filter((appeal) => isUnaffiliated(appeal.filing) && isAdmitted(appeal))
      .map(({ id, path, fragment }) => ({ name: id, where: { path, fragment } })),
  };
}
