import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { realPath } from "../../record/file-system.ts";
import type { Configure, EleventyConfig, ReturnedConfig, Transform } from "../render/eleventy.ts";

/** In the order in which Eleventy looks for them. */
export const CONFIG_FILES = [".eleventy.js", "eleventy.config.js", "eleventy.config.mjs", "eleventy.config.cjs"];

/** A folder with an Eleventy configuration of the owner's. It is usually the record's. */
export interface Project {
  folder: string;
  /** Relative to the folder. */
  config: string;
  /** The input folder that a script gave Eleventy. */
  input?: string;
  /** The transforms of a script's own run, by name. */
  transforms?: Record<string, Transform>;
  /** The folder is merely where a script runs, so none of its files is a page. */
  hasNoPages?: boolean;
}

export function findProject(folder: string): Project | undefined {
  const config = CONFIG_FILES.find((name) => existsSync(join(folder, name)));
  return config === undefined ? undefined : { folder: realPath(folder), config };
}

interface ConfigModule {
  default?: (Configure | ReturnedConfig) & { config?: ReturnedConfig };
  config?: ReturnedConfig;
}

/** Runs the owner's configuration, in any of the shapes that Eleventy takes, and gives its settings. */
export async function applyConfig({ folder, config: file }: Project, config: EleventyConfig): Promise<ReturnedConfig> {
  const loaded: ConfigModule = await import(pathToFileURL(resolve(folder, file)).href);
  const returned = typeof loaded.default === "function" ? await loaded.default(config) : loaded.default;
  const exported = loaded.config ?? loaded.default?.config;
  return { ...returned, ...exported, dir: { ...returned?.dir, ...exported?.dir } };
}

/** Eleventy reads every path of a configuration from the current folder. `build()` has a process of its own for this. */
export async function inFolderOf({ folder }: Project, job: () => Promise<void>): Promise<void> {
  const before = process.cwd();
  if (before === folder) return job();
  process.chdir(folder);
  await job().finally(() => process.chdir(before));
}
