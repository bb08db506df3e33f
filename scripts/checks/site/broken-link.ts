import { posix } from "node:path";
import { error, type Finding, type Place } from "../../base/diagnostic.ts";
import { targetFinder } from "../../docket/claims/links/targets.ts";
import { splitRef } from "../../docket/evidence/run-index.ts";
import { linksIn, sitePath, type Target } from "../../docket/prose/references.ts";
import { type Kind, translationOf } from "../../record/classify.ts";
import { allVersions } from "../../record/formats/document.ts";
import { documentsOf, hasGap } from "../../record/load.ts";
import { EVIDENCE_ID } from "../../routes/fragments.ts";
import { decode, inLanguage, isExternal } from "../../routes/urls.ts";
import type { Check } from "../check.ts";

const KINDS_WITH_PAGES: Kind[] = ["site", "corpus", "pack", "run", "report", "ruling", "prose", "glossary", "ledger"];

/** The links that the record writes. Those that templates write are audited on the output. */
export const brokenLink: Check = (docket, { routes, hasFragment, mayBeOwn }) => {
  const { record, resolve, runIndex } = docket;
  const served = new Set(routes.map(({ path }) => path));
  const draftRulings = record.rulings.filter(({ draft }) => draft).flatMap(allVersions);
  const drafts = new Set([...draftRulings, ...record.heldBack].map(({ file }) => file));
  // With a file unread or a run unusable, pages are missing that the mended record will have.
  const incomplete =
    hasGap(record, ...KINDS_WITH_PAGES) || record.runs.some(({ manifest }) => runIndex.mayBeMissing(manifest.runId));

  const factAt = targetFinder(docket);

  const follow = (place: Place, written: string, target: Target | undefined): Finding[] => {
    const broken = (why: string, fix: string): Finding[] => [
      error("broken-link", place, `The link to ${decode(written)} ${why}.`, fix),
    ];
    const isUnknown = !target || (target.source === undefined && !served.has(target.path));
    if (isUnknown && mayBeOwn(place.file, written)) return [];
    const named = posix.join(posix.dirname(place.file), decode(written.replace(/[?#].*/s, "")));
    if (!target && record.unread.includes(named) && !/\.md$/i.test(named))
      return broken(
        "leads to a kind of file that is not published, since a browser might run it",
        "Add .txt to its name, or put it in a .zip. docs/record.md lists the kinds that are published.",
      );
    if (!target)
      return broken(
        "leads to nothing that the record publishes",
        "Correct the path, which is relative to this file, or add the file.",
      );
    const { path, fragment, kind } = target;
    if (kind === "draft")
      return drafts.has(place.file)
        ? []
        : broken("leads to a draft, which is not published", "Publish the draft, or remove the link.");
    if (kind === "unreadable" || kind === "image") return [];
    if (!served.has(path)) return incomplete ? [] : broken("leads to no page of the site", "Correct the path.");
    // The notice of a withdrawal stands for every turn and fact of its page.
    if (EVIDENCE_ID.test(fragment ?? "") && docket.standings.isWithdrawn(path)) return [];
    // Most fragments name a verdict's fact or turn, and its page need not be rendered to know those.
    const { verdict, fact } = factAt(place.file, written);
    if (verdict && fact) return [];
    const lang = translationOf(place.file)?.lang;
    if (!fragment || hasFragment(path, fragment) || (lang && hasFragment(inLanguage(lang, path), fragment))) return [];
    // Turns, appeals and annexes come from other files than the page's own.
    if (target.source === undefined && record.gaps.length > 0) return [];
    return broken(
      `names “${fragment}”, which is no heading, turn or fact on that page`,
      "Copy the fragment from the page's own link.",
    );
  };

  const links = documentsOf(record)
    .flatMap(linksIn)
    .flatMap((link) => follow(link, link.reference, resolve(link.file, link.reference)));
  const destinations = new Map(
    Object.entries(record.site.redirects)
      .filter(([, to]) => !isExternal(to))
      .map(([from, to]) => [sitePath(from).path, resolve(record.site.file, to)?.path]),
  );
  const redirects = Object.entries(record.site.redirects).flatMap(([from, to]) => {
    if (isExternal(to)) return [];
    const place = { file: record.site.file, at: ["redirects", from] };
    const visited = new Set<string | undefined>();
    let at: string | undefined = sitePath(from).path;
    while (at && !visited.has(at)) at = visited.add(at) && destinations.get(at);
    if (at)
      return error("broken-link", place, `The redirect from ${from} goes round in a circle.`, "Point it at a page.");
    return follow(place, to, resolve(place.file, to));
  });
  const navigation = record.site.navigation.flatMap(({ href }, index) => {
    const place = { file: record.site.file, at: ["navigation", index, "href"] };
    return isExternal(href) ? [] : follow(place, href, resolve(place.file, href));
  });
  const placed = new Set(docket.annexes.map(({ source }) => source.digest));
  const annexes = record.annexes
    .filter(
      ({ digest, of }) =>
        !placed.has(digest) &&
        !hasGap(record, "ruling", "report", "corpus") &&
        !runIndex.mayBeMissing(splitRef(of).runId),
    )
    .map(({ file, ofLine, of }) =>
      error(
        "broken-link",
        { file, line: ofLine },
        `The annex is of ${of}, which is not on the record.`,
        "Give a ruling's id, a report's file name, a case's id, or `<full run id>/<case key>`.",
      ),
    );
  return [...links, ...redirects, ...navigation, ...annexes];
};
