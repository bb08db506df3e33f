import { posix } from "node:path";
import { PROJECT } from "./paths.ts";
import { folderAt } from "./record.ts";

export const source = folderAt(PROJECT);

/** The files under `scripts/` that each one imports, types included. */
export function importGraph() {
  const files = source.files("scripts").filter((file) => file.endsWith(".ts"));
  const importsOf = (file) =>
    [...source.read(file).matchAll(/(?:from |import\()"(\.[^"]+)\.[jt]s"/g)].map(
      ([, path]) => `${posix.join(posix.dirname(file), path)}.ts`,
    );
  return new Map(files.map((file) => [file, importsOf(file).filter((other) => files.includes(other))]));
}
