import { existsSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { once } from "../../base/collections.ts";
import { PACKAGE_ROOT } from "../../base/package.ts";
import { isPicture } from "../../record/attachments.ts";
import { decode, encodeFragment, encodePath } from "../../routes/urls.ts";
import type { Inspection } from "../inspect.ts";
import type { EleventyConfig, Transform } from "../render/eleventy.ts";
import { PAGES_TEMPLATE } from "../render/site.ts";
import { changeRootedLinks, isTypedIn } from "./rooted-links.ts";

// Eleventy's HTML plugins run in one transform. The base plugin adds the path prefix there, even to a link that has
// it, and twice if the RSS plugin brought it in. The image plugin takes a `src` for a file in the input folder, and
// writes links with no prefix. So one transform of ours goes before theirs and one after, and each link ends up
// with the prefix once.

/** Added before the plugins run. The prefix that it has afterwards is what they added to every link. */
const PROBE = '<link href="/docket-probe">';
const PROBED = /<link[^<>]* href="([^"]*)\/docket-probe"[^<>]*>/;

export interface PrefixTransforms {
  before: Transform;
  after: Transform;
}

/** `onImage` is told the path of each image that a page shows, but whose address its author did not type. */
export function prefixTransforms(
  { root, plan, site: { prefix } }: Inspection,
  config: EleventyConfig,
  onImage: (path: string) => void,
): PrefixTransforms {
  const hasPrefix = (link: string): boolean => link.startsWith(`${prefix}/`);
  /** The record's images and the assets: where each is served, and where it lies as seen from Eleventy's input. */
  const images = once(() =>
    plan.files.flatMap(({ path, origin }) => {
      const file = origin && [root, PACKAGE_ROOT].map((folder) => join(folder, origin.file)).find(existsSync);
      if (!file || !isPicture(path)) return [];
      const source = `/${encodeFragment(relative(config.directories.input, file).replaceAll(sep, "/"))}`;
      // The base plugin resolves any leading `..`, so only the rest can be recognised afterwards.
      return { served: encodePath(path), source, ending: source.replace(/^(?:\/\.\.)+/, "") };
    }),
  );
  const toSource = (link: string): string => {
    const bare = hasPrefix(link) ? link.slice(prefix.length) : link;
    return images().find(({ served }) => served === bare)?.source ?? bare;
  };

  return {
    before(content) {
      if (this.baseHref || !String(this.page.outputPath).endsWith(".html")) return content;
      const hasImages = /<(?:img|source)\b/i.test(content);
      const html = hasImages
        ? changeRootedLinks(content, (link, isImage) => (isImage ? toSource(link) : link))
        : content;
      return html + PROBE;
    },
    after(content) {
      const [probe, added = ""] = PROBED.exec(content) ?? [];
      if (!probe) return content;
      const html = content.replace(probe, "");
      const isRight = added === "" && (prefix === "" || this.page.inputPath.endsWith(PAGES_TEMPLATE));
      if (isRight && !/<(?:img|source)\b/i.test(html)) return html;
      return changeRootedLinks(html, (changed, isImage) => {
        // The base plugin never doubles the address of the home page.
        const link = changed.startsWith(`${added}/`) ? changed.slice(added.length) : changed;
        if (!isImage) return hasPrefix(link) ? link : prefix + link;
        const image = images().find(({ source, ending }) => link === source || (added && changed.endsWith(ending)));
        if (!image && !isTypedIn(this.page.rawInput, link)) onImage(decode(link.replace(/[?#].*/s, "")));
        return prefix + (image?.served ?? link);
      });
    },
  };
}
