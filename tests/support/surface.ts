import { parsePage } from "./site.ts";

/** Every path into a JSON value, with `[]` for any place in a list. */
function keysOf(value, at = "") {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => {
    const path = Array.isArray(value) ? `${at}[]` : `${at}.${key}`;
    return [path, ...keysOf(child, path)];
  });
}

function namesIn(site, file) {
  if (file.endsWith(".html"))
    return parsePage(site.read(file))
      .withAttribute("id")
      .map((node) => node.attribs.id);
  if (file.endsWith("feed.xml")) return site.read(file).match(/(?<=<id>)[^<]+/g);
  if (file.endsWith(".csv")) return site.read(file).trimStart().split("\r\n")[0].split(",");
  return /^data\/\w+\.json$|manifest\.json$/.test(file) ? keysOf(site.json(file)) : [];
}

/** What others can depend on in a built site: each file, with its ids, keys or columns. */
export function surfaceOf(site) {
  const files = site.files().filter((file) => !/^\.|^assets\/.*\.js$/.test(file));
  return Object.fromEntries(files.map((file) => [file, [...new Set(namesIn(site, file))].join(" ")]));
}
