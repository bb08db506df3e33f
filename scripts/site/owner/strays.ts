import { isUtf8 } from "node:buffer";
import { existsSync, lstatSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { isInside } from "../../record/read/scan.ts";
import { type Foreign, foreignEntries } from "../output/marker.ts";
import { writeOutput } from "../render/writer.ts";

/** The image plugin remembers what it has written, and need not write it again when the preview runs it anew. */
const imagesSeen = new Map<string, Buffer>();

/**
 * A configuration may name `_site` itself, as the image plugin's manual does. What it writes there belongs in the
 * staged site, and must not stay in the published one.
 */
export interface Strays {
  /** Stages an image that a page shows, if it lies there. The plugin skips one that an earlier build left. */
  stageImage(path: string): void;
  /** Moves in whatever has been written there. */
  stageAll(): void;
  /** Removes only the images staged since. The preview renders long after its run, when other files may be anyone's. */
  clearImages(): void;
}

const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() === true;

/** The files that no build wrote, except those in hidden folders or with names that are not UTF-8. */
function foreignFiles(out: string): string[] {
  const filesOf = ({ parent, name }: Foreign): string[] => {
    const [file, path] = [parent + name.toString(), join(out, parent, name.toString())];
    if (!isUtf8(name)) return [];
    if (!lstatSync(path).isDirectory()) return isFile(path) ? [file] : [];
    const children = name.toString().startsWith(".") ? [] : readdirSync(path, "buffer");
    return children.flatMap((child) => filesOf({ parent: `${file}/`, name: child }));
  };
  return foreignEntries(out).flatMap(filesOf);
}

/** `named` is the output folder as the configuration knows it, and `folder` is where the site is staged. */
export function watchForStrays(named: string, folder: string): Strays {
  const before = new Set(foreignFiles(named));
  const strays = (): string[] => foreignFiles(named).filter((file) => !before.has(file));
  const images = new Set<string>();
  // Its folders stay, since the image plugin makes each only once in a process.
  const remove = (file: string): void => rmSync(join(named, file));
  return {
    stageImage(path) {
      const source = join(named, path);
      if (!isInside(named, source)) return;
      if (isFile(source)) images.add(path.slice(1));
      if (existsSync(join(folder, path))) return;
      const bytes = isFile(source) ? readFileSync(source) : imagesSeen.get(source);
      if (!bytes) return;
      imagesSeen.set(source, bytes);
      writeOutput(folder, path, bytes);
    },
    stageAll() {
      for (const file of strays()) {
        writeOutput(folder, `/${file}`, readFileSync(join(named, file)));
        remove(file);
      }
    },
    clearImages() {
      for (const file of images.size > 0 ? strays() : []) if (images.has(file)) remove(file);
      images.clear();
    },
  };
}
