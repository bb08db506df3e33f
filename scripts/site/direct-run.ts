import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { UsageError } from "../base/usage-error.ts";
import { formatText, printable } from "../checks/text-format.ts";
import { buildSite } from "./build.ts";
import { findProject, type Project } from "./owner/project.ts";

const HONOURED = ["config", "output", "quiet", "pathprefix", "incremental"];

/** The configuration that Eleventy was told to use, else the record's own, else the one that it found. */
function projectOf(root: string): Project | undefined {
  const { ELEVENTY_RUN_MODE, ELEVENTY_SOURCE } = process.env;
  if (ELEVENTY_RUN_MODE !== "build")
    throw new UsageError("To preview the docket, use `docket serve`: Eleventy's watcher misses deleted files.");
  if (ELEVENTY_SOURCE !== "cli")
    throw new UsageError("To build the docket from a script, call `build` from companioncourt-docket.");
  const { values } = parseArgs({ strict: false, options: { config: { type: "string" } } });
  const refused = Object.keys(values).find((flag) => !HONOURED.includes(flag));
  if (refused) throw new UsageError(`The docket is always built whole, and written. Leave out --${refused}.`);
  if (typeof values.config === "string") return { folder: resolve("."), config: values.config };
  return findProject(root) ?? findProject(".");
}

async function build(out: string): Promise<boolean> {
  const { DOCKET_RECORD: root = ".", DOCKET_URL: url } = process.env;
  const { ok, diagnostics, pages } = await buildSite(root, { out, url, project: projectOf(root) });
  if (diagnostics.length > 0) console.error(formatText(diagnostics, false));
  if (ok) console.log(`Built ${pages} pages: ${out}`);
  else console.error("The record has errors, so the site was left as it was.");
  return ok;
}

/**
 * Eleventy run directly would write the owner's pages and copies straight into the live site, and lets no plugin
 * move its output. So the same configuration is built through staging, and that run ends before it writes.
 */
export async function buildInstead(out: string): Promise<never> {
  const ok = await build(out).catch((problem: Error) => {
    // Eleventy prints an error's stack, which says nothing about a record.
    throw Object.assign(new Error(printable(problem.message)), { stack: "" });
  });
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
  process.exit(ok ? 0 : 1);
}
