import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The generator's own folder, which is not the record's. */
export const PACKAGE_ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const TEMPLATES = join(PACKAGE_ROOT, "templates");

export function packageInfo(): { name: string; version: string } {
  return JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8"));
}
