import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { PACKAGE_ROOT, packageInfo } from "../base/package.ts";
import { realPath } from "../record/file-system.ts";

/** How a folder's `package.json` asks for the generator, if it does. */
export function declaredSource(dir: string): string | undefined {
  const { name } = packageInfo();
  try {
    const { dependencies, devDependencies } = JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));
    return dependencies?.[name] ?? devDependencies?.[name];
  } catch {
    // A missing or broken file declares nothing.
    return undefined;
  }
}

/**
 * Where this copy of the generator came from, as a dependency of `dir`, so that a new record installs the same one.
 * It is never a guessed version: on a registry, the name could be somebody else's.
 */
export function ownSource(dir: string): string {
  const local = (path: string): string => `file:${relative(realPath(dir), realPath(path)).replaceAll(sep, "/") || "."}`;
  const host = join(PACKAGE_ROOT, "../..");
  const source = basename(dirname(PACKAGE_ROOT)) === "node_modules" ? declaredSource(host) : undefined;
  if (source === undefined) return local(PACKAGE_ROOT);
  return source.startsWith("file:") ? local(resolve(host, source.slice("file:".length))) : source;
}

/** A workflow has only the repository, so it cannot install from elsewhere on this computer. */
export function isOnlyOnThisComputer(source: string): boolean {
  return /^(?:git\+file:|file:(?:\.\.(?:\/|$)|\/|[a-z]:))/i.test(source);
}

export function isInstalledIn(dir: string): boolean {
  return existsSync(join(dir, "node_modules", packageInfo().name));
}
