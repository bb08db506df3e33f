import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { type Finding, UnreadableFile } from "../../base/diagnostic.ts";
import { type Diagnostic, hasFailed } from "../../checks/diagnostics.ts";
import type { DocketRecord } from "../../record/load.ts";
import { FILES } from "../../routes/urls.ts";
import { type Inspection, inspect } from "../inspect.ts";
import { removeFolder } from "../output/files.ts";
import { openSite } from "../render/open-site.ts";
import { countPages } from "../render/site.ts";
import { type Showing, show } from "./showing.ts";

export interface Outcome {
  ok: boolean;
  diagnostics: Diagnostic[];
  pages: number;
}

export type Reply =
  | { kind: "file"; content: string | Uint8Array }
  | { kind: "redirect"; path: string }
  | { kind: "page"; found: boolean; html?: string; errors: Diagnostic[]; shown: "nothing" | "earlier" | "latest" };

/** Keeps the last good version of a record's site, and answers for it. */
export interface Engine {
  /** Reads and checks the record again. Only the files that changed are parsed. */
  refresh(ownerChanged: boolean): Promise<Outcome>;
  /** Audits every page, if the owner's files have changed since that last passed. Gives what it found. */
  sweep(): Promise<Diagnostic[]>;
  get(path: string): Promise<Reply>;
}

const errorsIn = (diagnostics: Diagnostic[]): Diagnostic[] =>
  diagnostics.filter(({ severity }) => severity === "error");

/** Writes only under `work`, so that drafts never reach `_site`. */
export function createEngine(root: string, url: string, work: string): Engine {
  let record: DocketRecord | undefined;
  let good: { inspection: Inspection; showing: Showing } | undefined;
  let errors: Diagnostic[] = [];
  let isBehind = false;
  let needsSweep = true;
  let sweeping = new AbortController();

  const open = async (inspection: Inspection): Promise<{ findings: Finding[]; pages: number }> => {
    const folder = mkdtempSync(join(work, "site-"));
    try {
      const site = await openSite(inspection, folder, async () => {});
      void good?.showing.close();
      good = { inspection, showing: show(inspection, site, folder) };
      return { findings: await good.showing.auditOwnPages(), pages: countPages(site) };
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
      const { inspection, showing } = good;
      // The package's own templates are audited by its tests, and here as each page is asked for.
      if (!inspection.project && inspection.templates.length === 1) return [];
      const findings = await showing
        .auditAll(signal)
        .catch((problem) => (signal.aborted ? [] : Promise.reject(problem)));
      if (signal.aborted) return [];
      errors = errorsIn(inspection.diagnostics(findings));
      needsSweep = errors.length > 0;
      return errors;
    },

    async get(asked) {
      if (!good) return { kind: "page", found: true, errors, shown: "nothing" };
      const { inspection, showing } = good;
      const path = asked.replace(/\/index\.html$/, "/");
      if (!showing.has(path) && showing.has(`${path}/`)) return { kind: "redirect", path: `${path}/` };
      const found = showing.isPage(path);
      const content = found ? undefined : await showing.contentAt(path);
      if (content !== undefined) return { kind: "file", content };
      const { html, findings } = await showing.pageAt(found ? path : FILES.notFound);
      const own = findings.length > 0 ? errorsIn(inspection.diagnostics(findings)) : [];
      const version = isBehind ? "earlier" : "latest";
      return { kind: "page", found, html, errors: errors.length > 0 ? errors : own, shown: html ? version : "nothing" };
    },
  };
}
