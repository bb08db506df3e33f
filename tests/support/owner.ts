import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { linkPackage } from "./installed.ts";
import { PROJECT } from "./paths.ts";
import { emptyFolder } from "./record.ts";

export const FRAMED = "---\nlayout: docket\n---\n";

/** An empty record on a project site. Its prefix is also the path of one of its pages. */
export const bare = () => emptyFolder().write("content/site.yaml", "title: Bare\nurl: https://example.org/docket\n");

export const configured = (body = "", record = bare()) =>
  record.write("eleventy.config.mjs", `export default async function (config) {\n${body}\n}\n`);

/** As `configured`, in a record where this package and Eleventy's usual plugins are installed. */
export function withPlugins(body, record = bare()) {
  linkPackage(record);
  for (const name of ["@11ty", "html-minifier-terser"])
    symlinkSync(join(PROJECT, "node_modules", name), record.path(`node_modules/${name}`));
  return configured(body, record);
}

export const problems = ({ diagnostics }) =>
  diagnostics.map(({ code, file, line }) => [code, file, line].join(" ").trim());
