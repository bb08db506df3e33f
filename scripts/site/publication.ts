import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { UserConfig } from "@11ty/eleventy";
import { once } from "../base/collections.ts";
import { TEMPLATES } from "../base/package.ts";
import { type Diagnostic, hasFailed } from "../checks/diagnostics.ts";
import type { Rendered } from "../pages/output.ts";
import { outputFile } from "../routes/urls.ts";
import { createAudit } from "./audit/audit.ts";
import { siteSize } from "./audit/site-size.ts";
import type { Inspection, InspectOptions } from "./inspect.ts";
import type { Staging } from "./output/staging.ts";

export interface PublishOptions extends InspectOptions {
  /** Fails on warnings too. */
  strict?: boolean;
}

export interface Published {
  ok: boolean;
  diagnostics: Diagnostic[];
  pages: number;
  bytes: number;
}

/** The steps from a checked record to a site, shared by the command line and by Eleventy run directly. */
export interface Publication {
  /** Has an Eleventy render these files into the staging folder, and audits what it wrote. */
  configure(config: UserConfig, outputs: Rendered[]): void;
  /** Writes the other files, and swaps the site in if nothing is wrong. */
  finish(): Promise<Published>;
}

export function beginPublication(inspection: Inspection, staging: Staging, options: PublishOptions): Publication {
  const { plan, site, render, docket } = inspection;
  const { onStage, search = true, strict } = options;
  const audit = createAudit(new Set([...plan.rendered, ...plan.files].map(({ path }) => path)), site);
  let [written, bytes] = [0, 0];

  return {
    configure(config, outputs) {
      // Run directly, Eleventy has the real output folder as its own, and must not write there.
      const toStaging = once(() => `${relative(config.directories.output, staging.folder) || "."}/`);
      const at = ({ index }: { index: number }): Rendered => outputs[index] as Rendered;
      // The record is never Eleventy's input: it would run `{{ }}` in Markdown and in computed strings.
      config.setInputDirectory(relative(".", join(TEMPLATES, "layouts")));
      config.setTemplateFormats(["11ty.js"]);
      config.setUseGitIgnore(false);
      config.ignores.delete("**/node_modules/**");
      config.setUseTemplateCache(false);
      config.setQuietMode(true);
      // Paging over integers keeps the record out of Eleventy's data cascade, which would copy it for every page.
      config.addTemplate("docket.11ty.js", {
        data: {
          indexes: outputs.map((_, index) => index),
          pagination: { data: "indexes", size: 1, alias: "index" },
          eleventyExcludeFromCollections: true,
          eleventyAllowMissingExtension: true,
          permalink: (data: { index: number }) => toStaging() + outputFile(at(data).path),
        },
        render: (data: { index: number }) => render(at(data).template, at(data).data()),
      });
      config.on("eleventy.after", ({ results }) => {
        if (results.length !== outputs.length)
          throw new Error(`Eleventy wrote ${results.length} of ${outputs.length} pages.`);
        for (const [index, { outputPath, content }] of results.entries()) {
          const output = at({ index });
          if (!outputPath.endsWith(outputFile(output.path)))
            throw new Error(`Eleventy wrote ${outputPath} in place of ${output.path}.`);
          audit.page(output, content);
          bytes += Buffer.byteLength(content);
          written++;
        }
        onStage?.("render", written, plan.rendered.length);
      });
    },

    async finish() {
      if (written !== plan.rendered.length)
        throw new Error(`Eleventy wrote ${written} of ${plan.rendered.length} pages.`);
      onStage?.("files");
      for (const file of plan.files) {
        const [path, content] = [join(staging.folder, outputFile(file.path)), file.content()];
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, content);
        audit.file(file, content);
        bytes += Buffer.byteLength(content);
      }
      if (search) {
        onStage?.("search");
        const { writeSearchIndex } = await import("./output/search-index.ts");
        bytes += await writeSearchIndex(inspection, staging.folder);
      }
      onStage?.("swap");
      const diagnostics = inspection.diagnostics([...audit.findings(), ...siteSize(bytes, docket.record.site)]);
      const ok = !hasFailed(diagnostics, strict);
      if (ok) staging.commit();
      return {
        ok,
        diagnostics,
        bytes,
        pages: plan.rendered.filter(({ template }) => template.startsWith("pages/")).length,
      };
    },
  };
}
