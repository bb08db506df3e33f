import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { onTestFinished } from "vitest";
import { hasShared, scratch } from "./paths.ts";
import { built } from "./site.ts";

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)));
const executablePath = process.env.CHROME_BIN || onPath.find((path) => existsSync(path));

if (!executablePath) {
  const advice = "Chromium is not on PATH, and CHROME_BIN is not set.";
  if (process.env.CI) throw new Error(`${advice} Under CI the browser tests must run.`);
  console.warn(`Skipping the browser tests: ${advice}`);
}

export const hasBrowser = executablePath !== undefined;
export const hasBrowserAndRecord = hasBrowser && hasShared;

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** Builds a record for a loopback address, serves it as GitHub Pages would, and starts Chromium. */
export async function openSite(record, prefix, options = {}) {
  const out = scratch();
  const served = [];
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://host").pathname);
    const file = join(out, path.slice(prefix.length), path.endsWith("/") ? "index.html" : "");
    if (!path.startsWith(`${prefix}/`) || !existsSync(file))
      return response.writeHead(404, { "content-type": "text/html" }).end(readFileSync(join(out, "404.html")));
    const body = readFileSync(file);
    served.push({ path, gzipped: () => gzipSync(body).length });
    response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}${prefix}`;
  const site = await built(record, { out, url, search: true, ...options });
  const browser = await chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });

  return {
    url,
    site,
    served,
    /** A first visit. `problems` gathers console errors, failed requests and requests to other hosts, which are never sent. */
    async visit(path, options = {}) {
      const context = await browser.newContext({ viewport: { width: 360, height: 740 }, ...options });
      context.setDefaultTimeout(30_000);
      onTestFinished(() => context.close());
      const page = await context.newPage();
      const problems = [];
      await context.route(
        (address) => !address.href.startsWith(`${url}/`),
        (route) => {
          problems.push(`request to ${route.request().url()}`);
          return route.abort();
        },
      );
      page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
      page.on("pageerror", (problem) => problems.push(problem.message));
      await page.goto(url + path);
      return { page, problems };
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

export function isInView(locator) {
  return locator.evaluate((node) => {
    const { top, height } = node.getBoundingClientRect();
    return height > 0 && top >= 0 && top < innerHeight - 24;
  });
}
