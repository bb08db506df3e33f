import { existsSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, sep } from "node:path";
import { watch } from "chokidar";
import type { Diagnostic } from "../checks/diagnostics.ts";
import { FILES } from "../docket/urls.ts";
import { RECORD_FOLDERS } from "../record/scan.ts";
import { type Built, buildSite } from "./build.ts";
import { type Inspection, requireFolder } from "./inspect.ts";
import { startServer } from "./preview-server.ts";
import { writeSearchIndex } from "./search-index.ts";
import { stage } from "./staging.ts";

/** A save is often several writes, and for 50 ms after one the watcher reports no other to the same file. */
const SETTLE_MS = 60;
/** Indexing would compete with the page that is reloading. */
const INDEX_AFTER_MS = 500;

export interface PreviewOptions {
  port: number;
  onBuilt(built: Built, milliseconds: number): void;
  onFailure(problem: unknown): void;
}

export interface Preview {
  url: string;
  close(): Promise<void>;
}

/** Runs `job` one at a time. Requests that arrive while it runs become one more run. */
function oneAtATime(job: () => Promise<void>, onFailure: (problem: unknown) => void): () => Promise<void> {
  let tail = Promise.resolve();
  let waiting = false;
  return () => {
    if (waiting) return tail;
    waiting = true;
    tail = tail.then(() => {
      waiting = false;
      return job().catch(onFailure);
    });
    return tail;
  };
}

/** Builds into a temporary folder, so that drafts never reach `_site`. */
export async function startPreview(given: string, { port, onBuilt, onFailure }: PreviewOptions): Promise<Preview> {
  requireFolder(given);
  const root = realpathSync(given);
  const work = mkdtempSync(join(tmpdir(), "docket-preview-"));
  const removeWork = (): void => rmSync(work, { recursive: true, force: true, maxRetries: 3 });
  process.once("exit", removeWork);
  const [site, search] = [join(work, "site"), join(work, "search")];
  let errors: Diagnostic[] = [];
  let lastGood: Inspection | undefined;
  const server = await startServer(site, port, () => errors);

  // The index takes longer than the pages, so it follows them and the reader need not wait.
  const reindex = oneAtATime(async () => {
    if (!lastGood) return;
    const staging = stage(search);
    try {
      await writeSearchIndex(lastGood, staging.folder);
      staging.commit();
    } finally {
      staging.discard();
    }
  }, onFailure);

  let indexTimer: NodeJS.Timeout | undefined;
  const rebuild = oneAtATime(async () => {
    const started = performance.now();
    const built = await buildSite(root, { out: site, url: server.url, drafts: true, deferIndex: true });
    errors = built.diagnostics.filter(({ severity }) => severity === "error");
    const link = join(site, FILES.searchIndex.slice(0, -1));
    if (built.ok && !existsSync(link)) symlinkSync(join(search, FILES.searchIndex), link, "junction");
    const first = lastGood === undefined;
    if (built.ok) {
      lastGood = built.inspection;
      clearTimeout(indexTimer);
      if (first) await reindex();
      else indexTimer = setTimeout(reindex, INDEX_AFTER_MS);
    }
    server.reload();
    onBuilt(built, performance.now() - started);
  }, onFailure);

  const isWatched = (path: string): boolean => {
    const steps = relative(root, path).split(sep);
    return steps[0] === "" || (RECORD_FOLDERS.includes(steps[0] ?? "") && !steps.some((step) => step.startsWith(".")));
  };
  let timer: NodeJS.Timeout | undefined;
  const watcher = watch(root, {
    ignoreInitial: true,
    followSymlinks: false,
    ignored: (path: string) => !isWatched(path),
  });
  watcher.on("error", onFailure).on("all", () => {
    clearTimeout(timer);
    timer = setTimeout(rebuild, SETTLE_MS);
  });
  await new Promise<void>((ready) => watcher.once("ready", ready));
  await rebuild();
  server.open();

  return {
    url: server.url,
    async close() {
      clearTimeout(timer);
      clearTimeout(indexTimer);
      lastGood = undefined;
      await Promise.all([watcher.close(), server.close(), reindex()]);
      removeWork();
    },
  };
}
