import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Rendered } from "../../pages/output.ts";
import { chunk } from "../../pages/page.ts";
import { outputFile } from "../../routes/urls.ts";
import type { InspectOptions } from "../inspect.ts";
import { causesOf, runEleventy } from "./eleventy.ts";
import type { Site } from "./site.ts";

/** Eleventy keeps every page of a run in memory, so a large site takes several runs. */
const PAGES_A_RUN = 400;

/** The record is never Eleventy's input: it would run `{{ }}` in Markdown and in computed strings. */
async function writePages(site: Site, pages: Rendered[], folder: string): Promise<void> {
  const at = ({ index }: { index: number }): Rendered => pages[index] as Rendered;
  // Eleventy needs an input folder, so it gets an empty one.
  const input = join(dirname(folder), "input");
  mkdirSync(input, { recursive: true });
  await runEleventy(input, folder, (config) => {
    config.setUseGitIgnore(false);
    // Paging over integers keeps the record out of Eleventy's data cascade, which would copy it for every page.
    config.addTemplate("docket.11ty.js", {
      data: {
        indexes: pages.map((_, index) => index),
        pagination: { data: "indexes", size: 1, alias: "index" },
        eleventyExcludeFromCollections: true,
        eleventyAllowMissingExtension: true,
        permalink: (data: { index: number }) => outputFile(at(data).path),
      },
      render: (data: { index: number }) => site.render(at(data)),
    });
    return { templateFormats: ["11ty.js"] };
  }).catch((problem) => {
    throw causesOf(problem).at(-1);
  });
}

/** Writes the docket's own pages and files into a staging folder. */
export async function writeSite(site: Site, folder: string, onStage: InspectOptions["onStage"]): Promise<void> {
  const { rendered, files } = site.plan;
  for (const [index, pages] of chunk(rendered, PAGES_A_RUN).entries()) {
    onStage?.("render", index * PAGES_A_RUN, rendered.length);
    await writePages(site, pages, folder);
  }
  onStage?.("files");
  for (const file of files) {
    const path = join(folder, outputFile(file.path));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, file.content());
  }
}
