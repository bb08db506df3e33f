import { type EleventyConfig, SETUP, type WithSetup } from "./render/eleventy.ts";

export type { EleventyConfig };

/**
 * The docket's Eleventy plugin. Add it with `addPlugin`, or export it as the whole configuration, and
 * Eleventy's command or class builds the record in the current folder, or in `DOCKET_RECORD`, as `docket build` does.
 */
export default function docketPlugin(config: EleventyConfig): unknown {
  const setUp = (config as WithSetup)[SETUP];
  if (setUp) return setUp(config);
  // Plugins run once the rest of the configuration has settled the output folder.
  return config.addPlugin(async () => (await import("./direct-run.ts")).takeOver(config));
}

// What `require` gives in CommonJS.
export { docketPlugin as "module.exports" };
