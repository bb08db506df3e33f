import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { isInside } from "../../record/read/scan.ts";
import { foreignEntries } from "../output/marker.ts";
import { writeOutput } from "../render/writer.ts";

/** The image plugin writes each image once in a process, however often the preview runs it. */
const imagesSeen = new Map<string, Buffer>();

/**
 * A configuration may name `_site` itself, as the image plugin's manual does. What it writes there belongs in the
 * staged site, and must not stay in the published one.
 */
export interface Strays {
  /** Stages an image that a page shows, if it lies there. The plugin skips one that an earlier build left. */
  stageImage(path: string): void;
  /** Moves in whatever else has been written there. */
  stageAll(): void;
}

const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() === true;

/** `named` is the output folder as the configuration knows it, and `folder` is where the site is staged. */
export function watchForStrays(named: string, folder: string): Strays {
  const before = new Set(foreignEntries(named));
  const strays = (): string[] => foreignEntries(named).filter((file) => !before.has(file) && isFile(join(named, file)));
  // Its folders stay, since the image plugin makes each only once in a process.
  const remove = (file: string): void => rmSync(join(named, file));
  return {
    stageImage(path) {
      const source = join(named, path);
      if (!isInside(named, source) || existsSync(join(folder, path))) return;
      const bytes = isFile(source) ? readFileSync(source) : imagesSeen.get(source);
      if (!bytes) return;
      imagesSeen.set(source, bytes);
      writeOutput(folder, path, bytes);
      if (strays().includes(path.slice(1))) remove(path.slice(1));
    },
    stageAll() {
      for (const file of strays()) {
        writeOutput(folder, `/${file}`, readFileSync(join(named, file)));
        remove(file);
      }
    },
  };
}
