import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { onTestFinished } from "vitest";
import { hasShared, scratch } from "./paths.ts";
import { built } from "./site.ts";

function findBrowser(name, variable, ...programs) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = folders.flatMap((folder) => programs.map((program) => join(folder, program)));
  const found = process.env[variable] || onPath.find((path) => existsSync(path));
  if (!found) {
    const advice = `${name} is not on PATH, and ${variable} is not set.`;
    if (process.env.CI) throw new Error(`${advice} Under CI the browser tests must run.`);
    console.warn(`Skipping the tests in ${name}: ${advice}`);
  }
  return found;
}

// The headless shell comes first: the whole browser spends a second or two on the windows of each new context.
const PROGRAMS = {
  Chromium: findBrowser(
    "Chromium",
    "CHROME_BIN",
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
  ),
  Firefox: findBrowser("Firefox", "FIREFOX_BIN", "firefox-esr", "firefox"),
};

export const BROWSERS = Object.keys(PROGRAMS).filter((name) => PROGRAMS[name]);
export const hasBrowser = BROWSERS.includes("Chromium");
export const hasBrowserAndRecord = hasBrowser && hasShared;

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** Builds a record for a loopback address, and serves it as GitHub Pages would. Paths that match `outage` fail. */
export async function serveSite(record, prefix, options = {}) {
  const out = scratch();
  const host = { served: [], outage: undefined };
  const server = createServer((request, response) => {
    if (!request.url.startsWith("/")) return response.writeHead(403).end();
    const path = decodeURIComponent(new URL(request.url, "http://host").pathname);
    if (host.outage?.test(path)) return response.writeHead(503).end();
    const file = join(out, path.slice(prefix.length), path.endsWith("/") ? "index.html" : "");
    if (!path.startsWith(`${prefix}/`) || !existsSync(file))
      return response.writeHead(404, { "content-type": "text/html" }).end(readFileSync(join(out, "404.html")));
    const body = readFileSync(file);
    host.served.push({ path, gzipped: () => gzipSync(body).length });
    response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}${prefix}`;
  const site = await built(record, { out, url, search: true, ...options });
  return Object.assign(host, { url, site, close: () => server.close() });
}

const QUIET_CHROMIUM = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/**
 * Starts either browser through Puppeteer, since Playwright cannot drive a stock Firefox ESR.
 * Firefox has the site's server as its proxy, which refuses whatever is for another host.
 */
export async function launch(name, { url }) {
  const { default: puppeteer } = await import("puppeteer-core");
  const options = { executablePath: PROGRAMS[name], timeout: 120_000 };
  if (name === "Chromium") return puppeteer.launch({ ...options, args: [...QUIET_CHROMIUM, "--no-sandbox"] });
  const { hostname, port } = new URL(url);
  const extraPrefsFirefox = {
    "network.proxy.type": 1,
    "network.proxy.http": hostname,
    "network.proxy.http_port": Number(port),
    "network.proxy.ssl": hostname,
    "network.proxy.ssl_port": Number(port),
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
    "network.dns.disabled": true,
    // Puppeteer loses track of a page that comes back from this cache.
    "browser.sessionhistory.max_total_viewers": 0,
  };
  return puppeteer.launch({ ...options, browser: "firefox", extraPrefsFirefox });
}

const SMALL_PHONE = { width: 360, height: 740 };

/** A served site with Chromium. */
export async function openSite(record, prefix, options = {}) {
  const host = await serveSite(record, prefix, options);
  const { url, site, served } = host;
  const browser = await chromium.launch({ executablePath: PROGRAMS.Chromium, args: QUIET_CHROMIUM });

  /** `problems` gathers console errors, failed requests and requests to other hosts, which are never sent. */
  async function newTab(options) {
    const context = await browser.newContext({ viewport: SMALL_PHONE, ...options });
    context.setDefaultTimeout(30_000);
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
    return { page, problems };
  }
  let shared;

  return {
    url,
    site,
    served,
    /** A first visit, in a tab of its own. */
    async visit(path, options = {}) {
      const tab = await newTab(options);
      onTestFinished(() => tab.page.context().close());
      await tab.page.goto(url + path);
      return tab;
    },
    /** A quicker visit in one shared tab, for a test that sets no route, clock or permission. */
    async look(path, { viewport = SMALL_PHONE } = {}) {
      shared ??= await newTab();
      const { page, problems } = shared;
      problems.length = 0;
      await page.setViewportSize(viewport);
      await page.emulateMedia({ media: null, colorScheme: "light" });
      await page.goto(url + path);
      await page.evaluate(() => document.fonts.ready);
      return shared;
    },
    async close() {
      await browser.close();
      host.close();
    },
  };
}

/** Lets a loaded page fetch what it fetches unasked. Playwright's "networkidle" can hang on a busy machine. */
export async function settle(page) {
  await page.waitForLoadState("load");
  await page.evaluate(() => document.fonts.ready.then(() => new Promise((done) => setTimeout(done, 500))));
}

export function isInView(locator) {
  return locator.evaluate((node) => {
    const { top, height } = node.getBoundingClientRect();
    return height > 0 && top >= 0 && top < innerHeight - 24;
  });
}
