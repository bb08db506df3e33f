import { existsSync, readdirSync } from "node:fs";
import { escapeUTF8 } from "entities/escape";
import { LANGS } from "../../i18n/index.ts";
import type { Listing } from "../../pages/collections.ts";
import type { SitePlan } from "../../pages/index.ts";
import { encodePath, FILES, outputFile } from "../../routes/urls.ts";
import type { EleventyConfig } from "../render/eleventy.ts";
import { PAGES_TEMPLATE } from "../render/site.ts";

/** A feed needs a date even where the record has none. */
const NO_DATE = "1970-01-01";

/** In the shape of Eleventy's own items, which is what its filters and plugins read. */
function toItem({ path, ...data }: Listing, output: string): Record<string, unknown> {
  const page = {
    url: encodePath(path),
    date: new Date(data.date ?? NO_DATE),
    lang: data.lang,
    fileSlug: path.split("/").at(-2),
    inputPath: `./${PAGES_TEMPLATE}/${outputFile(path)}`,
    outputPath: output + outputFile(path),
  };
  const content = `<p>${escapeUTF8(data.description)}</p>`;
  return { ...page, page, content, templateContent: content, data: { ...data, page } };
}

function hasDataFile(folder: string, name: string): boolean {
  return existsSync(folder) && readdirSync(folder).some((file) => file.replace(/\.\w+$/, "") === name);
}

/** Adds the docket's collections and the data `docket`. Whatever the owner has under such a name stays the owner's. */
export function addDocketData(config: EleventyConfig, plan: SitePlan): void {
  const { data, output } = config.directories;
  const add = (name: string, items: unknown[]): void => {
    if (name in config.getCollections()) return;
    config.addCollection(name, (api) => {
      const tagged = api.getFilteredByTag(name);
      return tagged.length > 0 ? tagged : items;
    });
  };
  for (const [name, listings] of Object.entries(plan.collections())) {
    const items = listings.map((listing) => toItem(listing, output));
    add(name, items);
    for (const lang of LANGS)
      add(
        `${name}_${lang}`,
        items.filter((item) => item.lang === lang),
      );
  }
  if ("docket" in config.globalData || hasDataFile(data, "docket")) return;
  const boards = JSON.parse(String(plan.files.find(({ path }) => path === FILES.boards)?.content()));
  // Eleventy merges plain objects, and would mix this one with a page's own `docket`.
  config.addGlobalData("docket", () => Object.assign(Object.create({}), boards));
}
