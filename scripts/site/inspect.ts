import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { indexBy, memoize, once } from "../base/collections.ts";
import type { Finding } from "../base/diagnostic.ts";
import { UsageError } from "../base/usage-error.ts";
import type { ServedRoute } from "../checks/check.ts";
import { type Diagnostic, toDiagnostics } from "../checks/diagnostics.ts";
import { secretPatterns } from "../checks/files/secret-patterns.ts";
import { runChecks, runRouteChecks } from "../checks/index.ts";
import { assemble, type Docket } from "../docket/assemble.ts";
import { fileNamed, type OwnFile, withOwnFiles } from "../docket/prose/own-files.ts";
import type { Resolver } from "../docket/prose/references.ts";
import { earlierSeals } from "../docket/standing/earlier-seals.ts";
import { planSite, type SitePlan } from "../pages/index.ts";
import { realPath } from "../record/file-system.ts";
import { httpUrl } from "../record/formats/fields.ts";
import { readLedgerFile } from "../record/ledger-file.ts";
import { type DocketRecord, loadRecord } from "../record/load.ts";
import { RECORD_FOLDERS } from "../record/read/scan.ts";
import { type Addresses, addresses, FILES, LOCAL_URL, PATHS, splitLanguage } from "../routes/urls.ts";
import { scanHtml } from "./audit/html-scan.ts";
import { findProject, type Project } from "./owner/project.ts";
import { assets } from "./render/assets.ts";
import { renderPackaged, templateFolders } from "./render/templates.ts";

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
  /** Makes whatever is not yet sealed an error. */
  requireSeal?: boolean;
  /** Defaults to the record's own Eleventy configuration. */
  project?: Project;
  /** An earlier reading of the record, whose unchanged files are not parsed again. */
  earlier?: DocketRecord;
  onStage?(stage: Stage, done?: number, total?: number): void;
}

export type Stage = "read" | "assemble" | "check" | "render" | "files" | "search" | "audit" | "swap";

/** A record read and planned. `check` asks for its diagnostics and stops, and `build` goes on. */
export interface Inspection {
  root: string;
  /** Found, but not run. */
  project?: Project;
  /** The record's `templates/`, if it has one, and then the package's. */
  templates: string[];
  docket: Docket;
  plan: SitePlan;
  site: Addresses;
  /** Those of the record, together with any later findings. The first call runs the checks. */
  diagnostics(more?: Finding[]): Diagnostic[];
  withOwn(own: OwnFile[]): PlanWithOwn;
}

/** The plan once the owner's files are known. */
export interface PlanWithOwn {
  plan: SitePlan;
  resolve: Resolver;
  /** The links and addresses that are then wrong. */
  findings(): Finding[];
  /** Whether each link that this plan has rendered so far leads to the same place in another. */
  agreesWith(other: PlanWithOwn): boolean;
}

/** Whether the owner's code or templates have a part in the pages. */
export function isCustomised({ project, templates }: Inspection): boolean {
  return project !== undefined || templates.length > 1;
}

export function requireFolder(root: string): void {
  if (!existsSync(root) || !statSync(root).isDirectory())
    throw new UsageError(`${root} is not a folder. Name a record's folder, or start one with \`docket init\`.`);
}

/** The record alone decides what is served under these. */
const RECORD_PATHS = [PATHS.runs, PATHS.rulings, PATHS.cases, PATHS.respondents, PATHS.reports];

/** Whether a link may lead to a page or copy of the owner's, which only running the owner's code can tell. */
function mayBeOwn(root: string, fromFile: string, reference: string): boolean {
  const file = fileNamed(fromFile, reference);
  if (RECORD_FOLDERS.some((folder) => file.startsWith(`${folder}/`))) return false;
  if (!reference.startsWith("/")) return !file.startsWith("..") && existsSync(join(root, file));
  return !RECORD_PATHS.some((path) => splitLanguage(`/${file}`).path.startsWith(path));
}

const secretsOf = memoize(secretPatterns);

function routesOf({ rendered, files }: SitePlan): ServedRoute[] {
  return [...rendered, ...files, { path: FILES.searchIndex.slice(0, -1) }];
}

export function inspect(given: string, options: InspectOptions = {}): Inspection {
  const { search = true, redact = process.env.DOCKET_REDACT ?? "", onStage } = options;
  requireFolder(given);
  const root = realPath(given);
  const { project = findProject(root) } = options;
  if (options.url !== undefined && !httpUrl.safeParse(options.url).success) {
    throw new UsageError(
      `“${options.url}” is not a site's address. Write it in full, such as https://example.github.io/docket.`,
    );
  }
  const baseLedger = options.baseLedger === undefined ? undefined : readLedgerFile(options.baseLedger);
  onStage?.("read");
  const record = loadRecord(root, options.earlier);
  onStage?.("assemble");
  const docket = assemble(record, options);
  const url = options.url ?? record.site.url ?? LOCAL_URL;
  const templates = templateFolders(root);
  const planOf = (linked: Docket, own: OwnFile[]): SitePlan => {
    const planned = planSite(linked, { ...options, url, search, own });
    // A new script of ours may have the name of a file that the owner already copies, and must not stop an upgrade.
    const kept = new Set(earlierSeals(record.ledger).length > 0 ? own.map(({ path }) => path) : []);
    return { ...planned, files: [...planned.files, ...assets(templates).filter(({ path }) => !kept.has(path))] };
  };
  const plan = planOf(docket, []);

  const pages = once(() => indexBy(plan.rendered, ({ path }) => path));
  const idsAt = memoize((path: string): string[] => {
    const page = pages().get(path);
    // A template can run code, so the checks use none of the record's.
    return page ? scanHtml(renderPackaged(page.template, page.data())).ids : [];
  });
  const secrets = secretsOf(redact);
  const routes = routesOf(plan);
  const findings = once(() => {
    onStage?.("check");
    return runChecks(docket, {
      routes,
      hasFragment: (path, id) => idsAt(path).includes(id),
      mayBeOwn: (file, reference) => project !== undefined && mayBeOwn(root, file, reference),
      secrets,
      baseLedger,
      requireSeal: options.requireSeal,
    });
  });
  return {
    root,
    project,
    templates,
    docket,
    plan,
    site: addresses(url),
    diagnostics: (more = []) => toDiagnostics([...findings(), ...more], record, secrets),
    withOwn(own) {
      const served = new Set(routes.map(({ path }) => path));
      const resolve = withOwnFiles(docket.resolve, served, own);
      const asked = new Map<string, Parameters<Resolver>>();
      const recording: Resolver = (...link) => {
        asked.set(link.join("\n"), link);
        return resolve(...link);
      };
      const linked = { ...docket, resolve: recording };
      const whole = planOf(linked, own);
      const added = own.map(({ path, file = project?.config ?? "" }) => ({ path, origin: { file }, isOwn: true }));
      // The audit follows a fragment into the owner's pages.
      const hasFragment = (path: string, id: string): boolean => !served.has(path) || idsAt(path).includes(id);
      const context = { routes: [...routesOf(whole), ...added], hasFragment, mayBeOwn: () => false, secrets };
      return {
        plan: whole,
        resolve,
        findings: () => runRouteChecks(linked, context),
        agreesWith: (other) =>
          [...asked.values()].every((link) => isDeepStrictEqual(resolve(...link), other.resolve(...link))),
      };
    },
  };
}
