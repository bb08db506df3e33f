import { existsSync, statSync } from "node:fs";
import { readFile, realpath } from "node:fs/promises";
import { join, sep } from "node:path";
import { UsageError } from "../../base/usage-error.ts";
import { httpUrl } from "../../record/formats/fields.ts";
import { encodePath, outputFile } from "../../routes/urls.ts";

/** `missing` is the site's own answer that there is no such file. `failed` says nothing about the site. */
export type Download = { bytes: Buffer } | { missing: string } | { failed: string };
export type Downloader = (path: string) => Promise<Download>;

const TIMEOUT_MS = 120_000;
const MOST_REDIRECTS = 5;
/** Above any file of a site that GitHub Pages accepts. */
const MOST_BYTES = 256 * 1024 * 1024;
/** After this many failures in a row the server is taken to be down, and is asked no more. */
const GIVE_UP_AFTER = 24;

/** Paths come from the site's own ledger, which must not lead anywhere else. */
function staysInside(path: string): boolean {
  return path.startsWith("/") && path.isWellFormed() && !/\/\/|\/\.\.?(?:\/|$)/.test(path);
}

function fromFolder(folder: string): Downloader {
  return async (path) => {
    try {
      const [root, file] = await Promise.all([realpath(folder), realpath(join(folder, outputFile(path)))]);
      if (!file.startsWith(join(root, sep))) return { failed: "it is a link that leads out of the folder" };
      return { bytes: await readFile(file) };
    } catch (problem) {
      const { code = String(problem) } = problem as NodeJS.ErrnoException;
      return ["ENOENT", "ENOTDIR", "EISDIR"].includes(code) ? { missing: "no such file" } : { failed: code };
    }
  };
}

async function bodyOf({ body }: Response): Promise<Download> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MOST_BYTES) return { failed: "it is larger than 256 MB" };
    chunks.push(chunk);
  }
  return { bytes: Buffer.concat(chunks) };
}

async function request(base: string, url: string, isPage: boolean, redirects = 0): Promise<Download> {
  const response = await fetch(url, { redirect: "manual", signal: AbortSignal.timeout(TIMEOUT_MS) });
  const { status, headers } = response;
  // A proxy's sign-in page, or a host's page for every unknown address, is not the file that was asked for.
  const isStandIn = !isPage && /^text\/html/i.test(headers.get("content-type") ?? "");
  if (status === 200 && !isStandIn) return bodyOf(response);
  await response.body?.cancel();
  if (status === 200) return { failed: "the server sent a web page in its place" };
  if (status === 404 || status === 410) return { missing: `HTTP ${status}` };
  const location = status >= 300 && status < 400 && headers.get("location");
  if (!location) return { failed: `HTTP ${status}` };
  const { href } = new URL(location, url);
  if (!href.startsWith(base)) return { failed: `it redirects to ${href}, which is not under ${base}` };
  return redirects < MOST_REDIRECTS ? request(base, href, isPage, redirects + 1) : { failed: "it redirects in a loop" };
}

function reasonOf(problem: unknown): Download {
  const { message, cause } = problem as Error;
  return { failed: cause instanceof Error && cause.message ? cause.message : message };
}

function fromAddress(address: string): Downloader {
  const { origin, pathname } = new URL(address);
  const base = origin + pathname.replace(/\/*(?:index\.html)?$/, "/");
  let failuresInARow = 0;
  return async (path) => {
    if (failuresInARow >= GIVE_UP_AFTER) return { failed: "not tried, since the server had stopped answering" };
    const attempt = (): Promise<Download> =>
      request(base, base + encodePath(path).slice(1), /(?:\/|\.html?)$/i.test(path)).catch(reasonOf);
    const first = await attempt();
    const result = "failed" in first ? await attempt() : first;
    failuresInARow = "failed" in result ? failuresInARow + 1 : 0;
    return result;
  };
}

/** Reads the files of a built site, and nothing outside it. */
export function downloaderOf(site: string): Downloader {
  const isAddress = httpUrl.safeParse(site).success;
  if (!isAddress && !(existsSync(site) && statSync(site).isDirectory()))
    throw new UsageError(`${site} is neither a folder nor an address that starts with http:// or https://.`);
  const download = isAddress ? fromAddress(site) : fromFolder(site);
  return async (path) => (staysInside(path) ? download(path) : { missing: "that is no address within the site" });
}
