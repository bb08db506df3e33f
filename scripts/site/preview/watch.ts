import { existsSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { type FSWatcher, watch } from "chokidar";
import { RECORD_FOLDERS } from "../../record/read/scan.ts";
import { MARKER } from "../output/marker.ts";
import { CONFIG_FILES, findProject } from "../owner/project.ts";

/** What changed: the record, a page or template of the owner's, or something that Node may have loaded. */
export type Change = "record" | "owner" | "code";

const ALWAYS = [...RECORD_FOLDERS, "templates"];
const SETTINGS = [...CONFIG_FILES, ".eleventyignore", ".gitignore"];

function changeOf(file: string): Change {
  const [top = ""] = file.split(sep);
  if (RECORD_FOLDERS.includes(top)) return "record";
  return top !== "templates" && /\.(?:[cm]?[jt]s|json)$/.test(file) ? "code" : "owner";
}

/** Eleventy's own watcher overlooks deletions. With a configuration, any file in the folder may be a page or a copy. */
export async function watchRecord(
  root: string,
  onChange: (change: Change) => void,
  onFailure: (problem: unknown) => void,
): Promise<FSWatcher> {
  const hasProject = findProject(root) !== undefined;
  const isWatched = (path: string): boolean => {
    const steps = relative(root, path).split(sep);
    const [top = ""] = steps;
    if (top === "" || SETTINGS.includes(top)) return true;
    if (steps.some((step) => step.startsWith(".") || step === "node_modules")) return false;
    return ALWAYS.includes(top) || (hasProject && top !== "_site" && !existsSync(join(root, top, MARKER)));
  };
  const watcher = watch(root, {
    ignoreInitial: true,
    followSymlinks: false,
    ignored: (path: string) => !isWatched(path),
  });
  watcher.on("error", onFailure).on("all", (_event, path) => onChange(changeOf(relative(root, path))));
  await new Promise<void>((ready) => watcher.once("ready", ready));
  return watcher;
}
