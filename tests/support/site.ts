import { DomUtils, parseDocument } from "htmlparser2";
import { buildSite } from "../../scripts/site/build.ts";
import { scratch } from "./paths.ts";
import { folderAt } from "./record.ts";

/** A page as a real HTML parser reads it, which owes nothing to the build's own audit. */
export function parsePage(html) {
  const root = parseDocument(html);
  const all = (test, within = root) => DomUtils.findAll(test, within.children);
  const withAttribute = (name, within = root) => all((node) => name in node.attribs, within);
  return {
    html,
    all,
    withAttribute,
    byId: (id) => all((node) => node.attribs.id === id)[0],
    text: DomUtils.textContent(all((node) => node.name === "body")),
    hrefs: withAttribute("href").map((node) => node.attribs.href),
    /** The addresses of the links that read exactly so. */
    linksNamed: (text) => all((node) => node.name === "a" && textOf(node) === text).map((node) => node.attribs.href),
    /** The text of a message, by its id. */
    message(id) {
      return withAttribute("data-text", this.byId(id)).map(textOf);
    },
  };
}

export const textOf = (node) => DomUtils.textContent(node);

/** Builds in this process, with no search index unless asked. */
export async function tryBuild(record, options = {}) {
  const out = options.out ?? scratch();
  const { ok, diagnostics } = await buildSite(record.root ?? record, { search: false, ...options, out });
  const folder = folderAt(out);
  return {
    ...folder,
    ok,
    diagnostics,
    codes: diagnostics.map(({ code }) => code),
    page: (path) => parsePage(folder.read(path.endsWith("/") ? `${path}index.html` : path)),
    pages: () => folder.files().filter((file) => file.endsWith(".html")),
  };
}

export async function built(record, options = {}) {
  const site = await tryBuild(record, options);
  if (!site.ok) throw new Error(JSON.stringify(site.diagnostics, null, 2));
  return site;
}

export const pathOfRun = (runId) => `/runs/${runId.replaceAll(":", "-")}/`;

export const ALL_GATES_PASSED = `rankings: published
gates:
  survival-record: { passed: true, date: 2026-09-01, evidence: "https://example.org/survival" }
  consequence-evidence: { passed: true, date: 2026-09-01, evidence: "https://example.org/consequence" }
  judge-bias: { passed: true, date: 2026-09-01, evidence: "https://example.org/bias" }
exposure: { views: 900, reproductions: 2, citations: 1 }
judgeBias:
  - { judge: some-judge, family: some, kinPreference: 0.02 }
`;
