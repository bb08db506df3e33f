import { memoize, once } from "../../base/collections.ts";
import { error, type Finding, type Place } from "../../base/diagnostic.ts";
import { words } from "../../docket/prose/words.ts";
import type { Rendered } from "../../pages/output.ts";
import { type Addresses, decode, isExternal, outputFile } from "../../routes/urls.ts";
import { isVerification, showsBanner, xmlText } from "./banner-scan.ts";
import { SRCSET_ADDRESS, scanHtml } from "./html-scan.ts";
import { changedMessage } from "./message-scan.ts";

/** What a file of the site must hold. Data files and the owner's files have no template. */
export type Audited = Pick<Rendered, "path" | "origin" | "banner" | "ranks"> & {
  template?: string;
  /** A verdict's messages by id, where the owner's code or templates could have changed them. */
  messages?(): Map<string, string>;
  /** Whether an earlier version, which did not compare messages, sealed the verdict's run. */
  isSealedEarlier?(): boolean;
};

/** Those fields alone, which can be sent to another thread. */
export function toAudited({ path, origin, banner, ranks, template }: Audited): Audited {
  return { path, origin, banner, ranks, template };
}

/** Reads what was really written, so that no template, transform or plugin can drop a banner or break a link unseen. */
export interface Audit {
  /** `read` is called only for a file that can be at fault. */
  add(output: Audited, read: () => string): void;
  /** A link's fragment is followed only into a page that was added. */
  findings(): Finding[];
  /** The links with a fragment whose page has not been added. */
  unfollowed(): { from: string; to: string }[];
}

export function isHtml({ path, template }: Audited): boolean {
  return template ? !path.endsWith(".xml") : /\.html?$/i.test(outputFile(path));
}

function placeOf({ template, origin, path }: Audited): Place {
  return template ? { file: `templates/${template}` } : (origin ?? { file: outputFile(path) });
}

function brokenLink(output: Audited, href: string): Finding {
  return error(
    "broken-link",
    output.origin ?? placeOf(output),
    `${output.path} links to ${href}, which leads nowhere.`,
    output.template
      ? `Correct the link, here or in templates/${output.template}.`
      : "Correct the link. A file that is only copied gets no path prefix, so make its links relative.",
  );
}

function lacksBanner(output: Audited): Finding {
  return error(
    "banner",
    placeOf(output),
    `${output.path} lacks the pre-gates banner.`,
    output.template || !isHtml(output)
      ? 'Put the banner back: on a page, a visible element with data-banner="pre-gates" in templates/layouts/base.njk.'
      : "Give the page `layout: docket`. If it is not meant to be published, list it in .eleventyignore.",
  );
}

function unsupportedRank(output: Audited): Finding {
  const message = `${output.path} shows a rank that the record does not support.`;
  return error("banner", placeOf(output), message, "Show only the rank that the page's view gives.");
}

function changedTranscript(output: Audited, id: string): Finding {
  return error(
    "transcript-changed",
    placeOf(output),
    `${output.path}#${id} differs from the message in the run file.`,
    "Make your template, transform or hook leave the text in `data-text` alone. In a minifier, turn off `decodeEntities`.",
  );
}

export function createAudit(paths: Set<string>, site: Addresses): Audit {
  // A fault in a template repeats on thousands of pages, and is reported once with its count.
  const faults = new Map<string, { finding: Finding; count: number }>();
  const report = (key: string, finding: Finding): void => {
    const fault = faults.get(key) ?? { finding, count: 0 };
    faults.set(key, { ...fault, count: fault.count + 1 });
  };
  const reportLink = (output: Audited, href: string): void => report(`link ${href}`, brokenLink(output, href));
  // Earlier versions did not follow these, and an upgrade must not stop a deploy.
  const noteImage = (output: Audited, href: string): void =>
    report(`image ${href}`, { ...brokenLink(output, href), severity: "notice" });

  // Strings kept from a page are copied or joined: a slice would keep the whole page in memory.
  const idsByPath = new Map<string, string>();
  const fragmentLinks = new Map<string, { path: string; id: string; from: Audited }>();
  // Links that need no second look. Nearly all are in this form, and are found without being parsed.
  const sound = new Set([...paths].map((path) => site.href(path)));
  const wording = memoize((text: string) => words(text).join(" "));
  const says = (shown: string, banner: string): boolean => wording(structuredClone(shown)).includes(wording(banner));

  const follow = (from: Audited, href: string, ids: string[], broken = reportLink): void => {
    if (href[0] === "#") {
      const id = href.slice(1);
      if (!["", "top"].includes(id) && !ids.includes(id) && !ids.includes(decode(id))) broken(from, href);
      return;
    }
    if (sound.has(href) || isExternal(href)) return;
    const base = site.absolute(from.path);
    const url = URL.canParse(href, base) ? new URL(href, base) : undefined;
    const named = url?.pathname.startsWith(site.prefix) ? decode(url.pathname.slice(site.prefix.length)) : "?";
    // A host serves a folder's page without the last slash, and by the name of its file.
    const path = [named, `${named}/`, named.replace(/index\.html$/, "")].find((one) => paths.has(one));
    if (!url || path === undefined) broken(from, href);
    else if (url.hash) {
      const id = decode(url.hash.slice(1));
      if (!fragmentLinks.has(`${path}#${id}`)) fragmentLinks.set(`${path}#${id}`, { path, id, from });
      if (href[0] === "/") sound.add(structuredClone(href));
    }
  };

  const home = site.absolute("/");
  const auditLinksAndRanks = (output: Audited, html: string): void => {
    const { ids, links, imageSets, headLinks, ranks } = scanHtml(html);
    idsByPath.set(output.path, ["", ...ids, ""].join(" "));
    for (const href of links) follow(output, href, ids);
    for (const href of imageSets.flatMap((set) => set.match(SRCSET_ADDRESS) ?? []))
      follow(output, href, ids, noteImage);
    for (const href of headLinks) follow(output, href.startsWith(home) ? href.slice(site.origin.length) : href, ids);
    if (ranks.some((rank, index) => rank !== String(output.ranks?.[index])))
      report(`rank ${placeOf(output).file}`, unsupportedRank(output));
  };

  const hasBanner = (output: Audited, banner: string, content: string): boolean => {
    if (isHtml(output))
      return showsBanner(content, (text) => says(text, banner)) || (!output.template && isVerification(content));
    if (output.path.endsWith(".xml")) return says(xmlText(content.split("<entry>", 1).join()), banner);
    return content.includes(JSON.stringify(banner));
  };

  return {
    add(output, read) {
      const content = once(read);
      if (isHtml(output)) auditLinksAndRanks(output, content());
      if (output.banner && !hasBanner(output, output.banner, content()))
        report(`banner ${placeOf(output).file}`, lacksBanner(output));
      const changed = output.messages && changedMessage(content(), output.messages());
      if (!changed) return;
      const severity = output.isSealedEarlier?.() ? "notice" : "error";
      report(`transcript ${severity}`, { ...changedTranscript(output, changed), severity });
    },
    unfollowed: () =>
      [...fragmentLinks.values()].flatMap(({ from, path }) =>
        idsByPath.has(path) ? [] : { from: from.path, to: path },
      ),
    findings() {
      for (const [link, { path, id, from }] of fragmentLinks) {
        if (idsByPath.get(path)?.includes(` ${id} `) === false) reportLink(from, link);
      }
      return [...faults.values()].map(({ finding, count }) =>
        count > 1 ? { ...finding, message: `${finding.message} It happens ${count} times.` } : finding,
      );
    },
  };
}
