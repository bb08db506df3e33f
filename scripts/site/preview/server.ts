import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { join, posix } from "node:path";
import mime from "mime";
import { WebSocketServer } from "ws";
import { PACKAGE_ROOT, TEMPLATES } from "../../base/package.ts";
import { UsageError } from "../../base/usage-error.ts";
import { encodePath } from "../../routes/urls.ts";
import { renderPackaged } from "../render/templates.ts";
import type { EngineReply } from "./engine.ts";

const HOST = "127.0.0.1";
const [SCRIPT, STYLESHEET] = ["/.preview/reload.js", "/.preview/errors.css"];
const [FACTS_SCRIPT, FACTS_STYLESHEET] = ["/.preview/facts.js", "/.preview/facts.css"];
const OWN_FILES = new Map([
  [FACTS_SCRIPT, join(PACKAGE_ROOT, "dist/browser/preview/facts.js")],
  [FACTS_STYLESHEET, join(TEMPLATES, "preview/facts.css")],
  [SCRIPT, join(PACKAGE_ROOT, "dist/browser/preview/reload.js")],
  [STYLESHEET, join(TEMPLATES, "preview/errors.css")],
]);
const BLANK_PAGE =
  '<!DOCTYPE html><html lang="en"><head><title>The record has errors</title></head><body></body></html>';
/** As Eleventy's dev server words it. */
const RELOAD = JSON.stringify({ type: "eleventy.reload" });

export interface PreviewServer {
  url: string;
  /** Reloads every open page, and any that is still loading. */
  reload(): void;
  close(): void;
}

type Response = [status: number, headers: OutgoingHttpHeaders, body?: string | Uint8Array];

function typed(path: string): OutgoingHttpHeaders {
  const type = mime.getType(path) ?? "application/octet-stream";
  return { "Content-Type": type.startsWith("text/") ? `${type}; charset=utf-8` : type };
}

/** Messages are written for a terminal, with commands and keys between backticks. */
function withCode(message: string): { text: string; isCode: boolean }[] {
  return message.split(/`([^`]+)`/).map((text, index) => ({ text, isCode: index % 2 === 1 }));
}

function parseAddress(address = "/"): { path: string; search: string } | undefined {
  try {
    const { pathname, search } = new URL(`http://${HOST}${address}`);
    return { path: posix.normalize(decodeURIComponent(pathname).replaceAll("\\", "/")), search };
  } catch {
    return undefined;
  }
}

/** Serves on loopback what `get` gives, and adds the errors and live reload to each page. */
export async function startServer(port: number, get: (path: string) => Promise<EngineReply>): Promise<PreviewServer> {
  let version = crypto.randomUUID();

  const withPreview = (
    { html = BLANK_PAGE, errors, shown, facts = [] }: EngineReply & { kind: "page" },
    seen: string,
  ): string => {
    const items = errors.map((item) => ({ ...item, message: withCode(item.message), fix: withCode(item.fix) }));
    const view = { errors: items, shown, stylesheet: STYLESHEET };
    const panel = errors.length > 0 ? renderPackaged("preview/errors.njk", view) : "";
    const copier =
      facts.length > 0
        ? renderPackaged("preview/facts.njk", {
            facts: JSON.stringify(facts),
            script: FACTS_SCRIPT,
            stylesheet: FACTS_STYLESHEET,
          })
        : "";
    const end = html.includes("</body>") ? html.lastIndexOf("</body>") : html.length;
    return `${html.slice(0, end)}${panel}${copier}<script type="module" src="${SCRIPT}?${seen}"></script>${html.slice(end)}`;
  };

  const answer = async (request: IncomingMessage): Promise<Response> => {
    const address = parseAddress(request.url);
    if (!address) return [400, typed(".txt"), "Bad address"];
    const { path, search } = address;
    const ownFile = OWN_FILES.get(path);
    if (ownFile) return [200, typed(path), readFileSync(ownFile)];
    const seen = version;
    const reply = await get(path);
    if (reply.kind === "file") return [200, typed(path), reply.content];
    if (reply.kind === "redirect") return [301, { Location: encodePath(reply.path) + search }];
    return [reply.found ? 200 : 404, typed(".html"), withPreview(reply, seen)];
  };

  const server = createServer(async (request, response) => {
    const failed = (problem: unknown): Response => [500, typed(".txt"), String(problem)];
    const [status, headers, body] = await answer(request).catch(failed);
    response
      .writeHead(status, { ...headers, "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" })
      .end(body);
  });
  await once(server.listen(port, HOST), "listening").catch((problem: NodeJS.ErrnoException) => {
    throw new UsageError(`Cannot listen on port ${port} (${problem.code}). Choose another with --port.`);
  });
  const sockets = new WebSocketServer({ server }).on("connection", (socket, request) => {
    socket.on("error", () => socket.terminate());
    const seen = parseAddress(request.url)?.search;
    if (seen && seen !== `?${version}`) socket.send(RELOAD);
  });

  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}`,
    reload() {
      version = crypto.randomUUID();
      for (const socket of sockets.clients) socket.send(RELOAD);
    },
    close() {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
    },
  };
}
