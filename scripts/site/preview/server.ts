import { existsSync, readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import DevServer from "@11ty/eleventy-dev-server";
import { TEMPLATES } from "../../base/package.ts";
import { UsageError } from "../../base/usage-error.ts";
import type { Diagnostic } from "../../checks/diagnostics.ts";
import { decode } from "../../docket/prose/references.ts";
import { FILES, outputFile } from "../../routes/urls.ts";
import type { Inspection } from "../inspect.ts";
import { createRenderer } from "../render/templates.ts";

const HOST = "127.0.0.1";

export interface PreviewState {
  errors: Diagnostic[];
  /** A sound record that is newer than the folder. Until it is built, its pages are rendered on request. */
  ahead?: Inspection;
}

export interface PreviewServer {
  url: string;
  /** Requests wait until this is called, so that none sees the folder before its first build. */
  open(): void;
  reload(): void;
  close(): Promise<void>;
}

/** Eleventy's dev server on loopback, showing the record's errors on top of the last good site. */
export async function startServer(folder: string, port: number, state: PreviewState): Promise<PreviewServer> {
  const render = createRenderer(TEMPLATES);
  let open = (): void => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });

  const pageAt = (path: string, file: string | undefined): string | undefined => {
    if (!state.ahead) return file && existsSync(file) ? readFileSync(file, "utf8") : undefined;
    const page = state.ahead.plan.rendered.find((output) => outputFile(output.path) === outputFile(path));
    return page && state.ahead.render(page.template, page.data());
  };

  const withErrors = (page: string | undefined): string => {
    const panel = render("files/preview-errors.njk", { diagnostics: state.errors, standalone: page === undefined });
    return page?.replace("<body>", () => `<body>${panel}`) ?? panel;
  };

  const middleware = async (request: IncomingMessage, response: ServerResponse, next: () => void): Promise<void> => {
    await opened;
    let match: ReturnType<DevServer["mapUrlToFilePath"]>;
    try {
      match = server.mapUrlToFilePath(request.url ?? "/");
    } catch {
      // The dev server would crash on an address that it cannot decode.
      response.statusCode = 400;
      return void response.end("Bad address");
    }
    const isPage = match.statusCode === 404 || match.filepath?.endsWith(".html");
    if (!isPage || (state.errors.length === 0 && !state.ahead)) return next();
    const found = pageAt(decode((request.url ?? "/").split("?")[0] ?? "/"), match.filepath);
    const page = found ?? pageAt(FILES.notFound, join(folder, FILES.notFound));
    // A page that shows errors is a 200, since only those get a reload script that the CSP allows.
    if (!found && state.errors.length === 0) response.statusCode = 404;
    response.setHeader("Content-Type", "text/html; charset=utf-8");
    response.end(state.errors.length > 0 ? withErrors(page) : page);
  };

  const quiet = (): void => {};
  const server = new DevServer("docket", folder, {
    domDiff: false,
    middleware: [middleware],
    logger: { info: quiet, log: quiet, error: quiet },
  });
  // The dev server's own `serve` listens on every interface, and moves to another port unasked.
  await new Promise<void>((resolve, reject) => {
    server.server.removeAllListeners("error").once("error", (problem: NodeJS.ErrnoException) => {
      reject(new UsageError(`Cannot listen on port ${port} (${problem.code}). Choose another with --port.`));
    });
    server.server.listen(port, HOST, resolve);
  });
  const bound = server.server.address() as AddressInfo;
  return {
    url: `http://${bound.address}:${bound.port}`,
    open,
    reload: () => server.reload({ files: [] }),
    close: () => server.close(),
  };
}
