import { join } from "node:path";
import { PACKAGE_ROOT } from "../../base/package.ts";

export type Helper = (this: unknown, ...args: unknown[]) => unknown;
type Helpers = (options: { type: "sync" | "async" }) => Record<string, Helper>;

/** What Eleventy gives a filter, shortcode or transform as `this.page`. */
export interface PageInfo {
  url: string;
  inputPath: string;
  outputPath: string;
  rawInput?: unknown;
}

/** `baseHref` is set when a feed runs the transforms on a page's content. */
export type Transform = (this: { page: PageInfo; baseHref?: string }, content: string) => string | Promise<string>;

/** A page as `write()`, `toJSON()` and `eleventy.after` list it. */
export interface WrittenPage extends PageInfo {
  content: string;
}

interface Events {
  "eleventy.env": { config?: string };
  "eleventy.before": { outputMode: "fs" | "json" | "ndjson" };
  "eleventy.contentMap": { inputPathToUrl: Record<string, (string | false)[]> };
  "eleventy.passthrough": { map: Record<string, string> };
  "eleventy.after": { results: WrittenPage[] };
}

/** The parts of Eleventy's configuration API that the docket uses. */
export interface EleventyConfig {
  directories: { input: string; data: string; includes: string; layouts?: string; output: string };
  ignores: Set<string>;
  globalData: Record<string, unknown>;
  transforms: Record<string, Transform>;
  addCollection(name: string, list: (api: { getFilteredByTag(tag: string): unknown[] }) => unknown[]): void;
  addExtension(extension: string, engine: { compile(): (data: never) => unknown }): void;
  addGlobalData(name: string, data: unknown): void;
  addPassthroughCopy(path: string): void;
  addPlugin(plugin: (config: EleventyConfig) => unknown): unknown;
  addPreprocessor(name: string, extensions: string, preprocess: (data: Record<string, unknown>) => unknown): void;
  addTemplate(path: string, content: string | { render(data: never): unknown }, data?: Record<string, unknown>): void;
  addTemplateFormats(formats: string): void;
  addTransform(name: string, transform: Transform): void;
  getCollections(): Record<string, unknown>;
  getFilter(name: string): Helper | undefined;
  getFilters: Helpers;
  getShortcodes: Helpers;
  getPairedShortcodes: Helpers;
  on<Name extends keyof Events>(event: Name, listener: (event: Events[Name]) => unknown): void;
  setEventEmitterMode(mode: "sequential"): void;
  setOutputDirectory(path: string): void;
  setUseGitIgnore(enabled: boolean): void;
  setUseTemplateCache(enabled: boolean): void;
}

/** What a configuration file may return. */
export interface ReturnedConfig {
  dir?: Record<string, string>;
  pathPrefix?: string;
  templateFormats?: string[];
}

export type Configure = (config: EleventyConfig) => ReturnedConfig | Promise<ReturnedConfig>;

/** Where a run that the docket started leaves its setup for the plugin, which may be another copy of this package. */
export const SETUP = Symbol.for("companioncourt-docket.setup");
export type WithSetup = EleventyConfig & { [SETUP]?: Configure };

/** Eleventy has no setting that silences its tally, timings and stack traces. The caller reports in its own words. */
async function withoutTaggedLogs(job: () => Promise<unknown>): Promise<void> {
  const { log, warn, error } = console;
  const without =
    (unwanted: RegExp, print: typeof log): typeof log =>
    (...parts) => {
      if (process.env.DOCKET_DEBUG || !(typeof parts[0] === "string" && unwanted.test(parts[0]))) print(...parts);
    };
  Object.assign(console, {
    log: without(/\[11ty\]/, log),
    // Its other warnings are about the owner's configuration.
    warn: without(/\[11ty\].*Benchmark /, warn),
    error: without(/\[11ty\]/, error),
  });
  await job().finally(() => Object.assign(console, { log, warn, error }));
}

/** An error, and then each error that it wraps. */
export function causesOf(problem: unknown): Error[] {
  const causes = new Set([problem instanceof Error ? problem : new Error(String(problem))]);
  for (const error of causes) {
    const inner = [error.cause, ...Object.values(error)].find((value) => value instanceof Error);
    if (inner) causes.add(inner);
  }
  return [...causes];
}

export const PLUGIN_FILE = join(PACKAGE_ROOT, "dist/site/plugin.js");

export interface RunSetup {
  /** Called before Eleventy adds its own transforms. */
  prepare(config: EleventyConfig): void;
  /** Takes the place of a configuration file. */
  configure: Configure;
}

/** One run of Eleventy, with the plugin as its configuration file. */
export async function runEleventy(input: string, output: string, { prepare, configure }: RunSetup): Promise<void> {
  const { default: Eleventy } = await import("@11ty/eleventy");
  const eleventy = new Eleventy<WithSetup>(input, output, {
    configPath: PLUGIN_FILE,
    quietMode: true,
    config(config) {
      config.setUseTemplateCache(false);
      prepare(config);
      config[SETUP] = () => {
        // The owner's configuration may add the plugin again.
        config[SETUP] = () => ({});
        return configure(config);
      };
    },
  });
  await withoutTaggedLogs(() => eleventy.write());
}
