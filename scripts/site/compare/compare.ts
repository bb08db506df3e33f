import { assemble, type Docket } from "../../docket/assemble.ts";
import type { Change, Side } from "../../docket/changes/change.ts";
import { compare } from "../../docket/changes/compare.ts";
import { planSite } from "../../pages/index.ts";
import { type DocketRecord, loadRecord } from "../../record/load.ts";
import { LOCAL_URL } from "../../routes/urls.ts";
import { readBase } from "./base.ts";
import { ownFilesOf } from "./own-files.ts";

export interface Comparison {
  /** As it was typed. */
  base: string;
  /** Why the changes may not be the whole truth. */
  caveats: string[];
  changes: Change[];
}

function sideOf(root: string, docket: Docket): Side {
  const { rendered, files } = planSite(docket, { url: LOCAL_URL, search: false });
  return { docket, addresses: new Set([...rendered, ...files].map(({ path }) => path)), ownFiles: ownFilesOf(root) };
}

const unreadable = ({ gaps }: DocketRecord): string => gaps.map(({ file }) => file).join(", ");

function caveatsOf(before: DocketRecord, after: DocketRecord): string[] {
  const caveats: string[] = [];
  if (before.sources.size === 0) caveats.push("The base holds no record, so everything counts as new.");
  else if (before.gaps.length > 0)
    caveats.push(`The base's ${unreadable(before)} cannot be read. What it held counts as new, or goes unnoticed.`);
  if (after.gaps.length > 0)
    caveats.push(`${unreadable(after)} cannot be read, so what it holds counts as removed. Run \`docket check\`.`);
  return caveats;
}

/** Compares the docket of the record at `root` with a base. Files that both have are parsed once. */
export function compareWithBase(base: string, root: string, docket: Docket): Comparison {
  const before = readBase(base, root, (folder) => sideOf(folder, assemble(loadRecord(folder, docket.record))));
  return {
    base,
    caveats: caveatsOf(before.docket.record, docket.record),
    changes: compare(before, sideOf(root, docket)),
  };
}
