import "./page.js";

const prefix = new URL("..", import.meta.url).pathname;
const asked = location.pathname.slice(prefix.length);
const versions = [...document.querySelectorAll<HTMLElement>("[data-home]")];
const homes = versions.map(({ dataset }) => dataset.home ?? "").sort((a, b) => b.length - a.length);
const home = homes.find((one) => location.pathname.toLowerCase().startsWith(one.toLowerCase())) ?? prefix;

// The address tells which language the reader wanted.
versions[0]?.parentElement?.prepend(...versions.filter(({ dataset }) => dataset.home === home));

const named = (versions[0]?.dataset.named ?? "").split(" ").map((path) => unescaped(path).split("/").slice(1, 3));

function unescaped(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

// A wrong address is usually a right one in capitals, as a file's name, or run together with the sentence around it.
const segments = unescaped(location.pathname.slice(home.length))
  .replace(/(?![ -~])\p{P}.*/u, "")
  .replace(/[\s\p{P}>]+$/u, "")
  .replace(/(?:index)?\.(?:html|md)$/i, "")
  .split("/")
  .filter((segment) => segment);

const loosely = (name: string): string => name.toLowerCase().replace(/[ ._]/g, "-");

/** The case, respondent or report that has this name or, alone, starts with it. */
function nameIn(section: string, typed: string): string | undefined {
  const names = named.flatMap(([where, name]) => (where === section && name ? name : []));
  const longer = names.filter((name) => loosely(name).startsWith(`${loosely(typed)}-`));
  return names.find((name) => loosely(name) === loosely(typed)) ?? (longer.length === 1 ? longer[0] : undefined);
}

/** Other paths are in lower case, but for the T and Z of a run's start time. */
function respell(segment: string, index: number): string {
  const section = segments[0]?.toLowerCase() ?? "";
  const name = index === 0 ? undefined : nameIn(section === "runs" ? "cases" : section, segment);
  return name ?? segment.toLowerCase().replace(/^\d{4}-\d\d-\d\dt[\d.-]+z/, (time) => time.toUpperCase());
}

/** The page that was meant, or else the nearest one above it. */
async function nearestPath(): Promise<string | undefined> {
  for (let length = segments.length; length > 0; length--) {
    const typed = segments.slice(0, length);
    for (const path of new Set(
      [typed.map(respell), typed].map((parts) => `${parts.map(encodeURIComponent).join("/")}/`),
    )) {
      if ((await fetch(home + path, { method: "HEAD" })).ok) return path;
    }
  }
  return segments.length === 0 ? "" : undefined;
}

async function offerWays(): Promise<void> {
  for (const link of document.querySelectorAll<HTMLAnchorElement>("[data-search]")) {
    link.search = String(new URLSearchParams({ q: segments.slice(segments.length > 1 ? 1 : 0).join("/") }));
  }
  const path = await nearestPath();
  for (const version of path === undefined ? [] : versions) {
    const offer = version.querySelector<HTMLElement>("[data-offer]");
    const address = `${version.dataset.home}${path}`;
    offer?.append(
      Object.assign(document.createElement("a"), { href: address + location.hash, textContent: unescaped(address) }),
    );
    offer?.removeAttribute("hidden");
  }
}

// Characters that no file name may hold are hyphens in every path, as `portablePath` gives it.
const portable = asked.replace(/[*:|]|%(?:22|2A|3[ACEF]|5C|7[CF]|[01][\dA-F])/gi, "-");
if (portable === asked) await offerWays();
else location.replace(location.origin + prefix + portable + location.search + location.hash);
