import type { UserConfig } from "@11ty/eleventy";
import { type Diagnostic, hasFailed } from "../checks/diagnostics.ts";
import { formatText } from "../checks/text-format.ts";
import { inspect } from "./inspect.ts";
import { claimOutput, recoverOutput, stage } from "./output/staging.ts";
import { beginPublication } from "./publication.ts";

/** Eleventy prints an error's stack, which says nothing about a record. */
function stop(message: string): never {
  throw Object.assign(new Error(message), { stack: "" });
}

function print(diagnostics: Diagnostic[]): void {
  if (diagnostics.length > 0) console.error(formatText(diagnostics, false));
  if (hasFailed(diagnostics)) stop("The record has errors, so the site was left as it was.");
}

/** Builds the record in the current folder, or in `DOCKET_RECORD`, under the same rules as `docket build`. */
export default function docketPlugin(config: UserConfig): void {
  if (process.env.ELEVENTY_RUN_MODE !== "build")
    stop("To preview the docket, use `docket serve`: Eleventy's watcher misses deleted files.");
  const root = process.env.DOCKET_RECORD ?? ".";
  const options = { url: process.env.DOCKET_URL };
  const out = claimOutput(config.directories.output, root);
  recoverOutput(out);
  const inspection = inspect(root, options);
  if (hasFailed(inspection.diagnostics())) print(inspection.diagnostics());

  const staging = stage(out);
  process.once("exit", staging.discard);
  const publication = beginPublication(inspection, staging, options);
  publication.configure(config, inspection.plan.rendered);
  config.on("eleventy.after", async () => print((await publication.finish()).diagnostics));
}
