import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";

/**
 * Serves a built site on loopback under a prefix, and notes each path that is asked for.
 * `intercept` answers a request in its place, by returning true.
 */
export async function serveFolder(root, prefix, intercept = () => false) {
  const asked = [];
  const server = createServer((request, response) => {
    const path = decodeURIComponent(request.url);
    asked.push(path);
    if (intercept(path, response)) return;
    const file = join(root, path.slice(prefix.length), path.endsWith("/") ? "index.html" : "");
    if (path.startsWith(`${prefix}/`) && existsSync(file)) response.end(readFileSync(file));
    else response.writeHead(404).end();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${prefix}`,
    asked,
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}
