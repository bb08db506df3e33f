import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, sep } from "node:path";
import { watch } from "chokidar";
import { type Diagnostic, hasFailed } from "../../checks/diagnostics.ts";
import { RECORD_FOLDERS } from "../../record/read/scan.ts";
import { type Built, buildSite } from "../build.ts";
import { type Inspection, inspect, requireFolder } from "../inspect.ts";
import { type PreviewState, startServer } from "./server.ts";

/** A save is often several writes, and for 50 ms after one the watcher reports no other to the same file. */
const SETTLE_MS = 60;
/** The full build would compete with the page that is reloading. */
const BUILD_AFTER_MS = 400;

export interface PreviewOptions {
  port: number;
  onBuilt(built: Pick<Built, "ok" | "diagnostics" | "pages">, milliseconds: number): void;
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

const errorsIn = (diagnostics: Diagnostic[]): Diagnostic[] =>
  diagnostics.filter(({ severity }) => severity === "error");

/** Whether two readings of a record differ in Markdown alone, so that the data and images already written still hold. */
function differOnlyInProse(a: Inspection, b: Inspection): boolean {
  const sources = ({ docket }: Inspection): Buffer[] =>
    [...docket.record.sources.values()].flatMap(({ file, bytes }) => (/\.md$/i.test(file) ? [] : [bytes]));
  const paths = ({ plan }: Inspection): string => plan.files.map(({ path }) => path).join();
  const [left, right] = [sources(a), sources(b)];
  return (
    paths(a) === paths(b) && left.length === right.length && left.every((bytes, index) => right[index]?.equals(bytes))
  );
}

/** Builds into a temporary folder, so that drafts never reach `_site`. */
export async function startPreview(given: string, { port, onBuilt, onFailure }: PreviewOptions): Promise<Preview> {
  requireFolder(given);
  const root = realpathSync(given);
  const work = mkdtempSync(join(tmpdir(), "docket-preview-"));
  const removeWork = (): void => rmSync(work, { recursive: true, force: true, maxRetries: 3 });
  process.once("exit", removeWork);
  const site = join(work, "site");
  const state: PreviewState = { errors: [] };
  const server = await startServer(site, port, state);
  let latest: Inspection | undefined;
  let waiting: Inspection | undefined;
  let onDisk: Inspection | undefined;

  const build = oneAtATime(async () => {
    const [inspection, started] = [waiting, performance.now()];
    waiting = undefined;
    if (!inspection) return;
    const built = await buildSite(root, { out: site, url: server.url, drafts: true });
    const alreadyShown = built.ok && state.ahead === inspection;
    if (built.ok) onDisk = inspection;
    if (state.ahead === inspection) state.ahead = undefined;
    if (latest !== inspection) return;
    state.errors = errorsIn(built.diagnostics);
    if (!alreadyShown) server.reload();
    onBuilt(built, performance.now() - started);
  }, onFailure);

  let buildTimer: NodeJS.Timeout | undefined;
  const refresh = async (): Promise<void> => {
    latest = inspect(root, { url: server.url, drafts: true });
    const diagnostics = latest.diagnostics();
    if (hasFailed(diagnostics)) {
      state.errors = errorsIn(diagnostics);
      server.reload();
      return onBuilt({ ok: false, diagnostics, pages: 0 }, 0);
    }
    waiting = latest;
    clearTimeout(buildTimer);
    state.ahead = onDisk && differOnlyInProse(onDisk, latest) ? latest : undefined;
    if (!state.ahead) return build();
    // A writer sees the checked page at once. The whole site, its audit and the search index follow.
    state.errors = [];
    server.reload();
    buildTimer = setTimeout(build, BUILD_AFTER_MS);
  };

  const isWatched = (path: string): boolean => {
    const steps = relative(root, path).split(sep);
    return steps[0] === "" || (RECORD_FOLDERS.includes(steps[0] ?? "") && !steps.some((step) => step.startsWith(".")));
  };
  let settleTimer: NodeJS.Timeout | undefined;
  const watcher = watch(root, {
    ignoreInitial: true,
    followSymlinks: false,
    ignored: (path: string) => !isWatched(path),
  });
  watcher.on("error", onFailure).on("all", () => {
    clearTimeout(settleTimer);
    settleTimer = setTimeout(() => refresh().catch(onFailure), SETTLE_MS);
  });
  await new Promise<void>((ready) => watcher.once("ready", ready));
  await refresh();
  server.open();

  return {
    url: server.url,
    async close() {
      clearTimeout(settleTimer);
      clearTimeout(buildTimer);
      waiting = undefined;
      await Promise.all([watcher.close(), server.close(), build()]);
      removeWork();
    },
  };
}
