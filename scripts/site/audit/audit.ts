import { memoize } from "../../base/collections.ts";
import { error, type Finding, type Place } from "../../base/diagnostic.ts";
import { decode, isExternal } from "../../docket/prose/references.ts";
import { words } from "../../docket/prose/words.ts";
import type { DataFile, Rendered } from "../../pages/output.ts";
import { type Addresses, outputFile } from "../../routes/urls.ts";
import { scanHtml, unescapeHtml } from "./html-scan.ts";

/** Reads what was really written, so that no edit to a template can drop a banner or break a link unseen. */
export interface Audit {
  page(output: Rendered, content: string): void;
  file(output: DataFile, content: string | Buffer): void;
  findings(): Finding[];
}

export function createAudit(paths: Set<string>, site: Addresses): Audit {
  // A fault in a template repeats on thousands of pages, and is reported once with its count.
  const faults = new Map<string, { finding: Finding; count: number }>();
  const report = (key: string, finding: () => Finding): void => {
    const fault = faults.get(key) ?? { finding: finding(), count: 0 };
    faults.set(key, { ...fault, count: fault.count + 1 });
  };
  const placeOf = (output: Rendered | DataFile): Place => ({
    file: "template" in output ? `templates/${output.template}` : outputFile(output.path),
  });
  const brokenLink = (output: Rendered, href: string): void =>
    report(`link ${href}`, () =>
      error(
        "broken-link",
        output.origin ?? placeOf(output),
        `${output.path} links to ${href}, which leads nowhere.`,
        `Correct the link, here or in templates/${output.template}.`,
      ),
    );
  const lacksBanner = (output: Rendered | DataFile): void =>
    report(`banner ${placeOf(output).file}`, () =>
      error(
        "banner",
        placeOf(output),
        `${output.path} lacks the pre-gates banner.`,
        'Put the banner back: on a page, a visible element with data-banner="pre-gates" in templates/layouts/base.njk.',
      ),
    );

  const idsByPath = new Map<string, string>();
  const fragmentLinks = new Map<string, Rendered>();
  const wording = memoize((text: string) => words(text).join(" "));
  const carries = memoize((key: string) => {
    const [expected = "", shown = ""] = key.split("\0");
    return wording(unescapeHtml(shown.replace(/<[^>]*>/g, " "))).includes(wording(expected));
  });
  // Links that need no second look. Nearly all are in this form, and are found without being parsed.
  const served = new Set([...paths].map((path) => site.href(path)));
  const base = site.origin + site.prefix;

  const follow = (output: Rendered, written: string, ids: string[]): void => {
    if (written[0] === "#") {
      const id = written.slice(1);
      if (id !== "" && !ids.includes(id) && !ids.includes(decode(unescapeHtml(id)))) brokenLink(output, written);
      return;
    }
    if (served.has(written) || isExternal(written)) return;
    const href = unescapeHtml(written);
    const rooted = href[0] === "/" ? href : new URL(href, site.absolute(output.path)).href.slice(site.origin.length);
    const [address = "", fragment] = rooted.split("#");
    const path = decode(address.slice(site.prefix.length).split("?")[0] ?? "");
    if (!address.startsWith(site.prefix) || !paths.has(path)) brokenLink(output, href);
    // The key is copied: a slice of the page would keep the whole page in memory.
    else if (fragment && !fragmentLinks.has(`${path}#${fragment}`))
      fragmentLinks.set(structuredClone(`${path}#${fragment}`), output);
    else if (fragment && href[0] === "/") served.add(structuredClone(written));
  };

  return {
    page(output, content) {
      if (output.path.endsWith(".xml")) {
        if (output.banner && !carries(`${output.banner}\0${content.split("<entry>", 1)[0]}`)) lacksBanner(output);
        return;
      }
      const { ids, links, headLinks, ranks, banners } = scanHtml(content);
      const pageIds = ids.map(unescapeHtml);
      idsByPath.set(output.path, ["", ...pageIds, ""].join(" "));
      for (const href of links) follow(output, href, pageIds);
      for (const href of headLinks)
        follow(output, href.startsWith(`${base}/`) ? href.slice(site.origin.length) : href, pageIds);
      if (output.banner && !banners.some((shown) => carries(`${output.banner}\0${shown}`))) lacksBanner(output);
      if (ranks.join() !== (output.ranks ?? []).slice(0, ranks.length).join()) {
        report(`rank ${output.template}`, () =>
          error(
            "banner",
            placeOf(output),
            `${output.path} shows a rank that the record does not support.`,
            "Show only the rank that the page's view gives.",
          ),
        );
      }
    },
    file(output, content) {
      if (output.banner && !String(content).includes(JSON.stringify(output.banner))) lacksBanner(output);
    },
    findings() {
      for (const [link, output] of fragmentLinks) {
        const at = link.lastIndexOf("#");
        // Only a page has ids. The fragment of an image or a PDF is for the viewer to read.
        const ids = idsByPath.get(link.slice(0, at));
        if (ids && !ids.includes(` ${decode(link.slice(at + 1))} `)) brokenLink(output, link);
      }
      return [...faults.values()].map(({ finding, count }) =>
        count > 1 ? { ...finding, message: `${finding.message} It happens ${count} times.` } : finding,
      );
    },
  };
}
