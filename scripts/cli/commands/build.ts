import { relative } from "node:path";
import { unique } from "../../base/collections.ts";
import { unsealed } from "../../docket/standing/seals.ts";
import { counted } from "../../i18n/en/plural.ts";
import { LOCAL_URL } from "../../routes/urls.ts";
import { type BuildOptions, buildSite } from "../../site/build.ts";
import type { Inspection } from "../../site/inspect.ts";
import { strandedBeside } from "../../site/output/staging.ts";
import { EXIT, printDiagnostics, say, seconds, showProgress } from "../terminal.ts";

const MOST_NAMED = 5;

function noteUnsealed({ docket, plan }: Inspection): void {
  const files = docket.record.ledger ? unique(unsealed(docket, plan.rendered).map(({ file }) => file)) : [];
  if (files.length === 0) return;
  const more = files.length > MOST_NAMED ? ` and ${files.length - MOST_NAMED} more` : "";
  say(`note: not yet sealed: ${files.slice(0, MOST_NAMED).join(", ")}${more}. Run \`docket seal\`.`);
}

export async function build(record: string, options: BuildOptions): Promise<void> {
  const built = await buildSite(record, { ...options, onStage: showProgress }).finally(() => showProgress());
  const { docket } = built.inspection;
  printDiagnostics(built.diagnostics);
  for (const path of strandedBeside(built.out))
    say(`note: ${path} was in the output, and could not be put back there. Move it, or delete it.`);
  if (!built.ok) {
    console.error("Nothing was published: the previous site is as it was.");
    process.exitCode = EXIT.recordErrors;
    return;
  }
  noteUnsealed(built.inspection);
  if (!options.url && !docket.record.site.url)
    say(`note: no \`url\` in site.yaml and no --url, so permalinks point to ${LOCAL_URL}.`);
  const nearby = relative(".", built.out);
  say(
    `Built ${counted(built.pages, "page")} (${(built.bytes / 1e6).toFixed(1)} MB) in ${seconds(performance.now())}: ${nearby.startsWith("..") ? built.out : nearby}`,
  );
}
