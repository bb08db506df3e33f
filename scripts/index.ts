import { type Diagnostic, hasFailed } from "./checks/diagnostics.ts";
import { buildSite } from "./site/build.ts";
import { buildApart } from "./site/build-apart.ts";
import { inspect } from "./site/inspect.ts";
import { findProject } from "./site/owner/project.ts";

export type { Code, Severity } from "./base/diagnostic.ts";
export { UsageError } from "./base/usage-error.ts";
export type { Diagnostic } from "./checks/diagnostics.ts";

export interface CheckOptions {
  /** Fail on warnings too. */
  strict?: boolean;
  /** Values that must not be published, one a line. Defaults to `DOCKET_REDACT`. */
  redact?: string;
  /** The path of another `ledger.json` to hold the record against. */
  baseLedger?: string;
  /** Fail if anything would be published without a seal. */
  requireSeal?: boolean;
}

export interface BuildOptions extends CheckOptions {
  /** Defaults to `_site` in the record. */
  out?: string;
  /** Overrides `site.yaml`, path prefix included. */
  url?: string;
  /** Defaults to true. */
  search?: boolean;
}

/** What a record holds, by the ids that its URLs use. Files that could not be read are left out. */
export interface RecordSummary {
  respondents: string[];
  cases: string[];
  runs: string[];
  /** Each is `<runId>/<caseKey>`. */
  verdicts: string[];
  reports: string[];
  rulings: string[];
}

export interface CheckResult {
  ok: boolean;
  diagnostics: Diagnostic[];
  record: RecordSummary;
}

export interface BuildResult {
  ok: boolean;
  diagnostics: Diagnostic[];
  out: string;
  pages: number;
  bytes: number;
}

/** Loads and checks a record, writing nothing. Problems in it are returned; a wrong request throws a `UsageError`. */
export async function check(root: string, options: CheckOptions = {}): Promise<CheckResult> {
  const inspection = inspect(root, options);
  const { respondents, cases, runs, verdicts, reports, rulings } = inspection.docket;
  const diagnostics = inspection.diagnostics();
  return {
    ok: !hasFailed(diagnostics, options.strict),
    diagnostics,
    record: {
      respondents: [...respondents.keys()],
      cases: [...cases.keys()],
      runs: runs.map(({ id }) => id),
      verdicts: verdicts.map(({ ref }) => ref),
      reports: reports.map(({ name }) => name),
      rulings: rulings.map(({ id }) => id),
    },
  };
}

/** A process has one Pagefind, which each build closes, so builds take turns. */
let lastBuild: Promise<unknown> = Promise.resolve();

/** Builds a record. Unless the result is `ok`, the output folder is exactly as it was. */
export async function build(root: string, options: BuildOptions = {}): Promise<BuildResult> {
  const building = lastBuild.then(() => (findProject(root) ? buildApart(root, options) : buildSite(root, options)));
  lastBuild = building.then(
    () => {},
    () => {},
  );
  const { ok, diagnostics, out, pages, bytes } = await building;
  return { ok, diagnostics, out, pages, bytes };
}
