import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { realPath } from "../../record/file-system.ts";
import { requireFolder } from "../inspect.ts";
import { removeFolder } from "../output/files.ts";
import type { EngineReply, Refreshed } from "./engine.ts";
import { type EngineProcess, startEngine } from "./engine-process.ts";
import { startServer } from "./server.ts";
import { type ChangedPart, type Watcher, watchRecord } from "./watch.ts";

/** A save is often several writes, and for 50 ms after one the watcher reports no other to the same file. */
const SETTLE_MS = 60;

export interface PreviewOptions {
  port: number;
  onBuilt(refreshed: Refreshed, milliseconds: number): void;
  onFailure(problem: unknown): void;
}

export interface Preview {
  url: string;
  /** Settles once the record has been read for the first time. */
  ready: Promise<void>;
  close(): Promise<void>;
}

/** Checks the record at each save, and renders a page when it is asked for. */
export async function startPreview(given: string, { port, onBuilt, onFailure }: PreviewOptions): Promise<Preview> {
  requireFolder(given);
  const root = realPath(given);
  const changes = new Set<ChangedPart>(["code"]);
  let engine: EngineProcess | undefined;
  let watcher: Watcher | undefined;
  let timer: NodeJS.Timeout | undefined;
  let isClosed = false;
  // Refreshes take turns, and a request waits for those that are due.
  let turn = Promise.resolve();

  const get = async (path: string): Promise<EngineReply> => {
    await turn;
    const asked = engine as EngineProcess;
    // A request that a restart cut off goes to the new engine.
    return asked.get(path).catch((problem) => (asked === engine ? Promise.reject(problem) : get(path)));
  };
  const server = await startServer(port, get);
  const work = mkdtempSync(join(tmpdir(), "docket-preview-"));

  const restart = async (): Promise<EngineProcess> => {
    const [oldEngine, oldWatcher] = [engine, watcher];
    engine = startEngine(root, server.url, work);
    await Promise.all([oldEngine?.stop(), oldWatcher?.close()]);
    watcher = await watchRecord(root, onChange, onFailure);
    return engine;
  };

  const sweep = async (current: EngineProcess, pages: number): Promise<void> => {
    const diagnostics = await current.sweep();
    if (diagnostics.length === 0) return;
    server.reload();
    onBuilt({ ok: false, diagnostics, pages }, 0);
  };

  const refresh = async (): Promise<void> => {
    if (changes.size === 0 || isClosed) return;
    const started = performance.now();
    const [codeChanged, ownerChanged] = [changes.has("code"), changes.has("owner")];
    changes.clear();
    const current = engine?.isRunning() && !codeChanged ? engine : await restart();
    const refreshed = await current.refresh(ownerChanged);
    server.reload();
    onBuilt(refreshed, performance.now() - started);
    sweep(current, refreshed.pages).catch((problem) => current === engine && report(problem));
  };

  const report = (problem: unknown): void => void (isClosed || onFailure(problem));
  const queueRefresh = (): void => {
    turn = turn.then(refresh).catch(report);
  };
  function onChange(change: ChangedPart): void {
    changes.add(change);
    clearTimeout(timer);
    timer = setTimeout(queueRefresh, SETTLE_MS);
  }

  queueRefresh();
  return {
    url: server.url,
    ready: turn,
    async close() {
      isClosed = true;
      server.close();
      await Promise.all([engine?.stop(), watcher?.close()]);
      removeFolder(work);
    },
  };
}
