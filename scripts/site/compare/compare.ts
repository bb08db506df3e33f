import { assemble, type Docket } from "../../docket/assemble.ts";
import { type Change, paired, type Side } from "../../docket/changes/change.ts";
import { compare } from "../../docket/changes/compare.ts";
import type { Evidence } from "../../docket/join.ts";
import { planSite, type SitePlan } from "../../pages/index.ts";
import { type DocketRecord, loadRecord } from "../../record/load.ts";
import type { Source } from "../../record/read/text.ts";
import { LOCAL_URL } from "../../routes/urls.ts";
import { readBase } from "./base.ts";
import { outputChanges } from "./output.ts";
import { ownFilesOf } from "./own-files.ts";

export interface Comparison {
  /** As it was typed. */
  base: string;
  /** Why the changes may not be the whole truth. */
  caveats: string[];
  changes: Change[];
}

interface PlannedSide extends Side {
  plan: SitePlan;
}

function sideOf(root: string, docket: Docket): PlannedSide {
  const plan = planSite(docket, { url: LOCAL_URL, search: true });
  const addresses = new Set([...plan.rendered, ...plan.files].map(({ path }) => path));
  return { docket, plan, addresses, ownFiles: ownFilesOf(root) };
}

/** The record's files that are not the same, byte for byte, on both sides. */
function editedFiles(before: DocketRecord, after: DocketRecord): string[] {
  const filesOf = ({ sources, rulingIndex: index }: DocketRecord): Source[] => [
    ...sources.values(),
    ...(index ? [{ file: index.file, bytes: Buffer.from(JSON.stringify([index.draft, index.sealed.body])) }] : []),
  ];
  return paired(filesOf(before), filesOf(after), ({ file }) => file)
    .filter((pair) => !pair.before || !pair.after?.bytes.equals(pair.before.bytes))
    .map(({ latest }) => latest.file);
}

function changesBetween(before: PlannedSide, after: PlannedSide): Change[] {
  const changes = compare(before, after);
  if (changes.length > 0) return changes;
  const edited = editedFiles(before.docket.record, after.docket.record);
  return edited.length > 0 ? outputChanges(before.plan, after.plan, edited) : [];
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
export function compareWithBase(base: string, root: string, docket: Docket): Comparison & { before: Evidence } {
  const { before, unread } = readBase(base, root, (folder, unread) => ({
    before: sideOf(folder, assemble(loadRecord(folder, docket.record))),
    unread,
  }));
  const submodules = unread.map(
    (path) =>
      `${path} is a submodule, and its commit in the base cannot be read, so what it held counts as new. Run \`git submodule update --init\`, then \`git fetch\` in it.`,
  );
  return {
    base,
    before: before.docket,
    caveats: [...submodules, ...caveatsOf(before.docket.record, docket.record)],
    changes: changesBetween(before, sideOf(root, docket)),
  };
}
