import { existsSync, statSync } from "node:fs";
import { indexBy, memoize, once } from "../base/collections.ts";
import { type Finding, UnreadableFile } from "../base/diagnostic.ts";
import { TEMPLATES } from "../base/package.ts";
import { UsageError } from "../base/usage-error.ts";
import { type Diagnostic, toDiagnostics } from "../checks/diagnostics.ts";
import { secretPatterns } from "../checks/files/secret-patterns.ts";
import { runChecks } from "../checks/index.ts";
import { assemble, type Docket } from "../docket/assemble.ts";
import { planSite, type SitePlan } from "../pages/index.ts";
import { httpUrl } from "../record/formats/fields.ts";
import { type Ledger, parseLedger } from "../record/formats/ledger.ts";
import { loadRecord, readSource } from "../record/load.ts";
import { type Addresses, addresses, FILES, LOCAL_URL } from "../routes/urls.ts";
import { scanHtml, unescapeHtml } from "./audit/html-scan.ts";
import { assets } from "./render/assets.ts";
import { createRenderer, type Render } from "./render/templates.ts";

export interface InspectOptions {
  /** Overrides `site.yaml`, path prefix included. */
  url?: string;
  search?: boolean;
  /** Splits the search index into parts of this size. */
  conversationsAnIndex?: number;
  /** Gives drafts pages, as a preview does. */
  drafts?: boolean;
  /** Values that must not be published, one a line. Defaults to `DOCKET_REDACT`. */
  redact?: string;
  /** The path of the base branch's ledger, to hold the record against as well. */
  baseLedger?: string;
  /** A folder to use in place of the package's templates. */
  templates?: string;
  onStage?(stage: Stage, done?: number, total?: number): void;
}

export type Stage = "read" | "assemble" | "check" | "render" | "files" | "search" | "swap";

/** A record read, checked and planned. `check` stops here, and `build` goes on. */
export interface Inspection {
  docket: Docket;
  plan: SitePlan;
  site: Addresses;
  render: Render;
  /** Those of the record, together with any later findings. */
  diagnostics(more?: Finding[]): Diagnostic[];
}

export function requireFolder(root: string): void {
  if (!existsSync(root) || !statSync(root).isDirectory())
    throw new UsageError(`${root} is not a folder. Name a record's folder, or start one with \`docket init\`.`);
}

function readBaseLedger(path: string): Ledger {
  if (!existsSync(path)) throw new UsageError(`The base ledger ${path} does not exist.`);
  try {
    return parseLedger(readSource({ file: path, path, size: statSync(path).size }));
  } catch (problem) {
    throw problem instanceof UnreadableFile ? new UsageError(`${path} is not a ledger. ${problem.message}`) : problem;
  }
}

export function inspect(root: string, options: InspectOptions = {}): Inspection {
  const { search = true, templates = TEMPLATES, redact = process.env.DOCKET_REDACT ?? "", onStage } = options;
  requireFolder(root);
  if (options.url !== undefined && !httpUrl.safeParse(options.url).success) {
    throw new UsageError(
      `“${options.url}” is not a site's address. Write it in full, such as https://example.github.io/docket.`,
    );
  }
  const baseLedger = options.baseLedger === undefined ? undefined : readBaseLedger(options.baseLedger);
  onStage?.("read");
  const record = loadRecord(root);
  onStage?.("assemble");
  const docket = assemble(record, options);
  const url = options.url ?? record.site.url ?? LOCAL_URL;
  const plan = planSite(docket, { ...options, url, search });
  plan.files.push(...assets(templates));
  const render = createRenderer(templates);

  onStage?.("check");
  const pages = once(() => indexBy(plan.rendered, ({ path }) => path));
  const idsAt = memoize((path: string): string[] => {
    const page = pages().get(path);
    return page ? scanHtml(render(page.template, page.data())).ids.map(unescapeHtml) : [];
  });
  const secrets = secretPatterns(redact);
  const routes = [...plan.rendered, ...plan.files, { path: FILES.searchIndex.slice(0, -1) }];
  const findings = runChecks(docket, {
    routes,
    hasFragment: (path, id) => idsAt(path).includes(id),
    secrets,
    baseLedger,
  });
  return {
    docket,
    plan,
    site: addresses(url),
    render,
    diagnostics: (more = []) => toDiagnostics([...findings, ...more], record, secrets),
  };
}
