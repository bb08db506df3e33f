import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { UsageError } from "../base/usage-error.ts";
import { formatText, printable } from "../checks/text-format.ts";
import { outputFile } from "../routes/urls.ts";
import { type Built, buildSite } from "./build.ts";
import { filesIn, pathOf, removeFolder } from "./output/files.ts";
import { layoutPath } from "./owner/configure.ts";
import { findProject, type Project } from "./owner/project.ts";
import { type EleventyConfig, PLUGIN_FILE, type WrittenPage } from "./render/eleventy.ts";

// Eleventy run directly would write the owner's pages and copies straight into the live site, and lets no plugin
// move its output. So the same configuration is built through staging, and the outer run renders nothing.

const HONOURED = ["config", "output", "quiet", "pathprefix", "incremental"];
const FAILED = "The record has errors, so the site was left as it was.";

/** Eleventy prints an error's stack, which says nothing about a record. */
function withoutStack({ message }: Error): never {
  throw Object.assign(new Error(printable(message)), { stack: "" });
}

const recordRoot = (): string => process.env.DOCKET_RECORD ?? ".";

async function build(out: string, project: Project | undefined): Promise<Built> {
  const built = await buildSite(recordRoot(), { out, url: process.env.DOCKET_URL, project });
  if (built.diagnostics.length > 0) console.error(formatText(built.diagnostics, false));
  return built;
}

/** Builds with the configuration that the command names, else the record's own, else the one that Eleventy found. */
async function buildForCommand(out: string): Promise<never> {
  const { values } = parseArgs({ strict: false, options: { config: { type: "string" } } });
  const refused = Object.keys(values).find((flag) => !HONOURED.includes(flag));
  if (refused) throw new UsageError(`The docket is always built whole, and written. Leave out --${refused}.`);
  const named = typeof values.config === "string" ? { folder: resolve("."), config: values.config } : undefined;
  const { ok, pages } = await build(out, named ?? findProject(recordRoot()) ?? findProject("."));
  if (ok) console.log(`Built ${pages} pages: ${out}`);
  else console.error(FAILED);
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
  process.exit(ok ? 0 : 1);
}

/** The script's configuration file, with any transforms that the script added. */
async function projectOfScript({ directories, transforms }: EleventyConfig, file = PLUGIN_FILE): Promise<Project> {
  const isPluginAlone = (await import(pathToFileURL(file).href)).default?.name === "docketPlugin";
  if (!isPluginAlone)
    return { folder: resolve("."), config: relative(".", file), input: directories.input, transforms };
  const own = findProject(recordRoot());
  return { ...(own ?? { folder: resolve("."), config: PLUGIN_FILE, hasNoPages: true }), transforms };
}

/** The pages of a site in `folder`, as Eleventy lists them. Each is read when it is asked for. */
function pagesIn(folder: string, { inspection }: Built, output: string): WrittenPage[] {
  const rendered = new Set(inspection.plan.rendered.map(({ path }) => outputFile(path)));
  return filesIn(folder)
    .filter((file) => rendered.has(file) || file.endsWith(".html"))
    .map((file) => ({
      url: pathOf(file),
      inputPath: inspection.root,
      outputPath: posix.join(output, file),
      get content() {
        return readFileSync(join(folder, file), "utf8");
      },
    }));
}

/** Makes `write()` and `toJSON()` of Eleventy's class build the docket, and then return or throw as usual. */
function buildForScript(config: EleventyConfig): void {
  let file: string | undefined;
  let pages: WrittenPage[] = [];
  const buildInto = async (folder: string): Promise<WrittenPage[]> => {
    const built = await build(folder, await projectOfScript(config, file));
    if (!built.ok) throw new Error(FAILED);
    return pagesIn(folder, built, config.directories.output);
  };
  const buildAside = async (): Promise<WrittenPage[]> => {
    const work = mkdtempSync(join(tmpdir(), "docket-json-"));
    try {
      return (await buildInto(join(work, "site"))).map((page) => ({ ...page }));
    } finally {
      removeFolder(work);
    }
  };
  config.ignores.add("**/*");
  config.addPreprocessor("docket-built-apart", "*", () => false);
  // A virtual template's layout is looked up even so.
  config.addTemplateFormats("11ty.js");
  config.addTemplate(layoutPath(config), { render: () => "" });
  config.on("eleventy.env", (env) => {
    file = env.config;
  });
  config.on("eleventy.before", async ({ outputMode }) => {
    if (outputMode === "ndjson") withoutStack(new Error("The docket cannot be streamed. Call `toJSON` or `write`."));
    pages = await (outputMode === "fs" ? buildInto(config.directories.output) : buildAside()).catch(withoutStack);
  });
  config.on("eleventy.after", ({ results }) => {
    for (const page of pages) results.push(page);
  });
}

/** Takes over a run that the docket did not start. */
export async function takeOver(config: EleventyConfig): Promise<void> {
  const { ELEVENTY_RUN_MODE, ELEVENTY_SOURCE } = process.env;
  if (ELEVENTY_RUN_MODE !== "build")
    withoutStack(new Error("To preview the docket, use `docket serve`: Eleventy's watcher misses deleted files."));
  if (ELEVENTY_SOURCE === "cli") await buildForCommand(config.directories.output).catch(withoutStack);
  else buildForScript(config);
}
