import { counted } from "../../i18n/en/plural.ts";
import { readLedgerFile } from "../../record/ledger-file.ts";
import type { Problem } from "../../site/verify/site-reader.ts";
import { type Coverage, verifySite } from "../../site/verify/verify.ts";
import { EXIT, say, showStatus } from "../terminal.ts";

const MOST_FAILURES_LISTED = 20;

/** A log gets a line for each step, and a terminal a running count as well. */
function showProgress(step: string, done: number, total: number): void {
  if (done === 0 && total > 0) console.error(`${step} (${total})…`);
  showStatus(done < total ? `${done} of ${total}` : "");
}

function agreement({ digests, withdrawn, rows = 0, verdictPages, rulings }: Coverage): string {
  const checked = `${counted(digests, "digest")}, ${counted(rows, "row")} of the boards, ${counted(verdictPages, "verdict page")} and ${counted(rulings, "ruling")}`;
  return `Verified ${checked}.${withdrawn > 0 ? ` ${counted(withdrawn, "entry was", "entries were")} withdrawn in public.` : ""}`;
}

function printProblems(problems: Problem[], coverage: Coverage | undefined): void {
  const failed = problems.filter(({ kind }) => kind === "failed");
  const found = problems.filter(({ kind }) => kind !== "failed");
  for (const { kind, path, message } of found) say(`${kind}: ${path}: ${message}`);
  for (const { path, message } of failed.slice(0, MOST_FAILURES_LISTED)) say(`could not download: ${path}: ${message}`);
  if (!coverage && failed.length === 0) {
    say("Nothing was checked. Give the root of a built site whose site.yaml sets `editions: true`.");
    return;
  }
  if (coverage && coverage.rows === undefined) say("The boards were not recomputed, for lack of a sound file.");
  if (found.length > 0) say(`Not verified: found ${counted(found.length, "difference")}.`);
  if (failed.length > 0)
    say(`Incomplete: ${counted(failed.length, "download")} failed, which says nothing against the site. Try again.`);
}

export async function verify(site: string, options: { since?: string }): Promise<void> {
  const since = options.since === undefined ? undefined : readLedgerFile(options.since);
  const { problems, coverage } = await verifySite(site, { since, onProgress: showProgress });
  if (problems.length > 0 || !coverage) {
    printProblems(problems, coverage);
    process.exitCode = EXIT.recordErrors;
    return;
  }
  say(agreement(coverage));
  for (const key of coverage.unshown) say(`note: ${key} is sealed, but the site says that it leaves it off its pages.`);
  say(
    since
      ? `Each of the ${counted(since.seals.length, "seal")} in ${options.since} is still there, or was withdrawn in public.`
      : "This shows only that the site agrees with itself. Save its data/ledger.json, and give that to --since later.",
  );
}
