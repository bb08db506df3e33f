import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { type Finding, UnreadableFile } from "../../base/diagnostic.ts";
import { type Diagnostic, hasFailed } from "../../checks/diagnostics.ts";
import { type FactLink, factLinksAt } from "../../pages/fact-links.ts";
import type { DocketRecord } from "../../record/load.ts";
import { FILES } from "../../routes/urls.ts";
import { type Inspection, inspect, isCustomised } from "../inspect.ts";
import { removeFolder } from "../output/files.ts";
import { openSite } from "../render/run.ts";
import { countPages } from "../render/site.ts";
import { type SiteSnapshot, takeSnapshot } from "./snapshot.ts";

export interface Refreshed {
  ok: boolean;
  diagnostics: Diagnostic[];
  pages: number;
}

export type EngineReply =
  | { kind: "file"; content: string | Uint8Array }
  | { kind: "redirect"; path: string }
  | {
      kind: "page";
      found: boolean;
      html?: string;
      facts?: FactLink[];
      errors: Diagnostic[];
      shown: "nothing" | "earlier" | "latest";
    };

/** Keeps the last good version of a record's site, and answers for it. */
export interface Engine {
  /** Reads and checks the record again. Only the files that changed are parsed. */
  refresh(ownerChanged: boolean): Promise<Refreshed>;
  /** Audits every page, if the owner's files have changed since that last passed. Gives what it found. */
  sweep(): Promise<Diagnostic[]>;
  get(path: string): Promise<EngineReply>;
}

const errorsIn = (diagnostics: Diagnostic[]): Diagnostic[] =>
  diagnostics.filter(({ severity }) => severity === "error");

/** Writes only under `work`, so that drafts never reach `_site`. */
export function createEngine(root: string, url: string, work: string): Engine {
  let record: DocketRecord | undefined;
  let good: { inspection: Inspection; snapshot: SiteSnapshot } | undefined;
  let errors: Diagnostic[] = [];
  let isBehind = false;
  let needsSweep = true;
  let sweeping = new AbortController();

  const open = async (inspection: Inspection): Promise<{ findings: Finding[]; pages: number }> => {
    const folder = mkdtempSync(join(work, "site-"));
    try {
      const site = await openSite(inspection, folder);
      void good?.snapshot.close();
      good = { inspection, snapshot: takeSnapshot(inspection, site, folder) };
      return { findings: [...(await good.snapshot.auditOwnPages()), ...site.notices()], pages: countPages(site) };
    } catch (problem) {
      removeFolder(folder);
      if (problem instanceof UnreadableFile) return { findings: problem.findings, pages: 0 };
      throw problem;
    }
  };

  return {
    async refresh(ownerChanged) {
      sweeping.abort();
      sweeping = new AbortController();
      needsSweep ||= ownerChanged;
      const inspection = inspect(root, { url, drafts: true, earlier: record });
      record = inspection.docket.record;
      const checked = inspection.diagnostics();
      const { findings, pages } = hasFailed(checked) ? { findings: [], pages: 0 } : await open(inspection);
      const diagnostics = findings.length > 0 ? inspection.diagnostics(findings) : checked;
      errors = errorsIn(diagnostics);
      isBehind = good?.inspection !== inspection;
      return { ok: errors.length === 0, diagnostics, pages };
    },

    async sweep() {
      const { signal } = sweeping;
      if (!good || !needsSweep || errors.length > 0) return [];
      const { inspection, snapshot } = good;
      // The package's own templates are audited by its tests, and here as each page is asked for.
      if (!isCustomised(inspection)) return [];
      const findings = await snapshot
        .auditAll(signal)
        .catch((problem) => (signal.aborted ? [] : Promise.reject(problem)));
      if (signal.aborted) return [];
      errors = errorsIn(inspection.diagnostics(findings));
      needsSweep = errors.length > 0;
      return errors;
    },

    async get(asked) {
      if (!good) return { kind: "page", found: true, errors, shown: "nothing" };
      const { inspection, snapshot } = good;
      const path = asked.replace(/\/index\.html$/, "/");
      if (!snapshot.has(path) && snapshot.has(`${path}/`)) return { kind: "redirect", path: `${path}/` };
      const found = snapshot.isPage(path);
      const content = found ? undefined : await snapshot.contentAt(path);
      if (content !== undefined) return { kind: "file", content };
      const { html, findings } = await snapshot.pageAt(found ? path : FILES.notFound);
      const own = findings.length > 0 ? errorsIn(inspection.diagnostics(findings)) : [];
      const version = isBehind ? "earlier" : "latest";
      const facts = factLinksAt(inspection.docket, path);
      return {
        kind: "page",
        found,
        html,
        facts,
        errors: errors.length > 0 ? errors : own,
        shown: html ? version : "nothing",
      };
    },
  };
}
