import { lstatSync, mkdirSync, readdirSync, readFileSync, type Stats } from "node:fs";
import { join } from "node:path";
import { renameWhenFree } from "../../record/file-system.ts";
import { inFolder, unlock } from "./files.ts";
import { foreignEntries } from "./marker.ts";

/** The moves that bring what no build wrote from one site into another, and what cannot be brought. */
interface Transfer {
  moves: { from: Buffer; to: Buffer; holder: Buffer | string }[];
  /** The other site has something else in their place. */
  blocked: string[];
}

/** A link counts, even one that leads nowhere. */
const statsOf = (path: Buffer | string): Stats | undefined => lstatSync(path, { throwIfNoEntry: false });

/** Whether a folder can be made at this place in a site. */
function hasRoomFor(site: string, parent: string): boolean {
  const steps = [...parent.matchAll(/\//g)].map(({ index }) => join(site, parent.slice(0, index)));
  return steps.every((step) => statsOf(step)?.isDirectory() ?? true);
}

function planTransfer(source: string, site: string): Transfer {
  const transfer: Transfer = { moves: [], blocked: [] };
  const add = (holder: Buffer | string, destination: Buffer | string, name: Buffer): void => {
    const [from, to] = [inFolder(holder, name), inFolder(destination, name)];
    const [kept, other] = [lstatSync(from), statsOf(to)];
    // Hidden folders such as `.git` are never merged.
    const canMerge = kept.isDirectory() && other?.isDirectory() && !name.toString().startsWith(".");
    const inside = kept.isDirectory() && other?.isFile() ? readdirSync(from).sort() : [];
    if (!other) transfer.moves.push({ from, to, holder });
    else if (canMerge) for (const child of readdirSync(from, "buffer")) add(from, to, child);
    else if (!(kept.isFile() && other.isFile() && readFileSync(from).equals(readFileSync(to))))
      transfer.blocked.push(join(from.toString(), inside[0] ?? ""));
  };
  for (const { parent, name } of foreignEntries(source)) {
    if (hasRoomFor(site, parent)) add(join(source, parent), join(site, parent), name);
    else transfer.blocked.push(join(source, parent, name.toString()));
  }
  return transfer;
}

/** What no build wrote in `out`, and whose place the new site needs. */
export function obstaclesIn(out: string, site: string): string[] {
  return planTransfer(out, site).blocked.sort();
}

/** What no build wrote in an old site, and `out` lacks. */
export function leftIn(old: string, out: string): string[] {
  const { moves, blocked } = planTransfer(old, out);
  return [...blocked, ...moves.map(({ from }) => from.toString())].sort();
}

/** Moves what no build wrote from an old site into `out`, and says whether all of it could go. */
export function carryOver(old: string, out: string): boolean {
  for (const { parent } of foreignEntries(old))
    if (hasRoomFor(out, parent)) mkdirSync(join(out, parent), { recursive: true });
  const { moves, blocked } = planTransfer(old, out);
  const failed = moves.filter(({ from, to, holder }) => {
    try {
      for (const path of [holder, from]) unlock(path);
      renameWhenFree(from, to);
      return false;
    } catch {
      // One that cannot be moved must not strand the others.
      return true;
    }
  });
  return blocked.length + failed.length === 0;
}
