import { existsSync, lstatSync, readdirSync, readlinkSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { type FSWatcher, watch } from "chokidar";
import { realPath } from "../../record/file-system.ts";
import { isInside, RECORD_FOLDERS } from "../../record/read/scan.ts";
import { MARKER } from "../output/marker.ts";
import { CONFIG_FILES, findProject } from "../owner/project.ts";

/** What changed: the record, a page or template of the owner's, or something that Node may have loaded. */
export type ChangedPart = "record" | "owner" | "code";

export type Watcher = Pick<FSWatcher, "close">;

const ALWAYS = [...RECORD_FOLDERS, "templates"];
const SETTINGS = [...CONFIG_FILES, ".eleventyignore", ".gitignore"];

function changeOf(file: string): ChangedPart {
  const [top = ""] = file.split(sep);
  if (RECORD_FOLDERS.includes(top)) return "record";
  return top !== "templates" && /\.(?:[cm]?[jt]s|json)$/.test(file) ? "code" : "owner";
}

const isHidden = (step: string): boolean => (step.startsWith(".") && step !== ".well-known") || step === "node_modules";

function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}

/** Where a symbolic link leads, whether or not anything is there yet. */
function targetOf(path: string): string | undefined {
  return isLink(path) ? realPath(resolve(dirname(path), readlinkSync(path))) : undefined;
}

const nearestExisting = (path: string): string =>
  existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));

/** Eleventy's own watcher overlooks deletions. With a configuration, any file in the folder may be a page or a copy. */
export async function watchRecord(
  root: string,
  onChange: (change: ChangedPart) => void,
  onFailure: (problem: unknown) => void,
): Promise<Watcher> {
  const hasProject = findProject(root) !== undefined;
  /** The target of each link. A change to it is a change to the link. */
  const links = new Map<string, string>();
  /** The record's names for a path: its own, and those that it has through links. */
  const namesOf = (path: string): string[] => [
    ...(isInside(root, path) ? [relative(root, path)] : []),
    ...[...links].flatMap(([link, target]) => (isInside(target, path) ? join(link, relative(target, path)) : [])),
  ];
  const isWatched = (file: string): boolean => {
    const steps = file.split(sep);
    const [top = ""] = steps;
    if (top === "" || SETTINGS.includes(top)) return true;
    if (steps.some(isHidden)) return false;
    return ALWAYS.includes(top) || (hasProject && top !== "_site" && !existsSync(join(root, top, MARKER)));
  };
  const watchers: FSWatcher[] = [];
  let isClosed = false;

  const follow = async (path: string): Promise<void> => {
    const [target, name] = [targetOf(path), namesOf(path).find(isWatched)];
    if (!target || !name || links.get(name) === target || isInside(target, path)) return;
    // The record reads nothing through a link that leaves it.
    if (changeOf(name) === "record" && !isInside(root, target)) return;
    const isNew = ![...links.values()].includes(target);
    links.set(name, target);
    if (isNew) await start(target);
  };
  const start = async (top: string): Promise<void> => {
    if (isClosed) return;
    const ignored = (path: string): boolean =>
      isInside(top, path) ? !namesOf(path).some(isWatched) : !isInside(path, top);
    const watcher = watch(nearestExisting(top), { ignoreInitial: true, followSymlinks: false, ignored });
    watchers.push(watcher);
    const changed = (path: string): void => {
      // The link is followed first, so that no edit falls between the refresh and the new watcher.
      const report = (): void => {
        for (const name of namesOf(path).filter(isWatched)) onChange(changeOf(name));
      };
      follow(path).catch(onFailure).then(report);
    };
    watcher.on("error", onFailure).on("all", (_event, path) => changed(path));
    // Only the system's own events tell of a broken link that comes or goes.
    watcher.on("raw", (event, name, { watchedPath }) => {
      const path = event === "rename" && name && watchedPath && join(watchedPath, name);
      if (path && !existsSync(path)) changed(path);
    });
    await new Promise<void>((ready) => watcher.once("ready", ready));
    // Chokidar's listing leaves out broken links, so each folder is read again.
    for (const folder of Object.keys(watcher.getWatched()).filter((one) => isInside(top, one) && existsSync(one))) {
      for (const entry of readdirSync(folder, { withFileTypes: true }))
        if (entry.isSymbolicLink()) await follow(join(folder, entry.name));
    }
  };
  await start(root);
  return {
    async close() {
      isClosed = true;
      await Promise.all(watchers.map((watcher) => watcher.close()));
    },
  };
}
