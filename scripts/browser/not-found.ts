import "./page.js";

const prefix = new URL("..", import.meta.url).pathname;
const asked = location.pathname.slice(prefix.length);
const versions = [...document.querySelectorAll<HTMLElement>("[data-home]")];
const homes = versions.map(({ dataset }) => dataset.home ?? "").sort((a, b) => b.length - a.length);
const home = homes.find((one) => location.pathname.toLowerCase().startsWith(one.toLowerCase())) ?? prefix;

// A wrong address is usually a right one in capitals, as a file's name, or with a sentence's punctuation.
const segments = location.pathname
  .slice(home.length)
  .replace(/(?:index)?\.(?:html|md)$|(?:[/.,;)\]]|%20)+$/i, "")
  .split("/")
  .filter((segment) => segment);

/** Paths are in lower case, but for the T and Z of a run's start time. */
function respell(segment: string): string {
  return segment.toLowerCase().replace(/^\d{4}-\d\d-\d\dt[\d.-]+z/, (time) => time.toUpperCase());
}

/** The page that was meant, or else the nearest one above it. */
async function nearestPath(): Promise<string | undefined> {
  for (let length = segments.length; length > 0; length--) {
    const typed = segments.slice(0, length);
    for (const path of new Set([`${typed.map(respell).join("/")}/`, `${typed.join("/")}/`])) {
      if ((await fetch(home + path, { method: "HEAD" })).ok) return path;
    }
  }
  return undefined;
}

async function offerWays(): Promise<void> {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("[data-search]")) {
    link.search = `q=${segments.slice(segments.length > 1 ? 1 : 0).join("/")}`;
  }
  const path = await nearestPath();
  for (const version of path ? versions : []) {
    const offer = version.querySelector<HTMLElement>("[data-offer]");
    const address = `${version.dataset.home}${path}`;
    offer?.append(Object.assign(document.createElement("a"), { href: address + location.hash, textContent: address }));
    offer?.removeAttribute("hidden");
  }
}

// Characters that no file name may hold are hyphens in every path, as `portablePath` gives it.
const portable = asked.replace(/[*:|]|%(?:22|2A|3[ACEF]|5C|7[CF]|[01][\dA-F])/gi, "-");
if (portable === asked) await offerWays();
else location.replace(location.origin + prefix + portable + location.search + location.hash);
