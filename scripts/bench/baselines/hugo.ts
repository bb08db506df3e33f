import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { NewFile } from "../../authoring/markdown-text.ts";
import { PACKAGE_ROOT } from "../../base/package.ts";
import { assemble } from "../../docket/assemble.ts";
import { LANGS } from "../../i18n/index.ts";
import { loadRecord } from "../../record/load.ts";
import { filesIn, writeFiles } from "../files.ts";
import type { Command } from "../measure/command.ts";
import { findProgram } from "../measure/programs.ts";
import { hugoParams } from "./hugo-params.ts";

const SOURCE = join(PACKAGE_ROOT, "scripts/bench/baselines/hugo-site");

/** The layout folders that the site uses came with 0.146. */
const OLDEST_MINOR = 146;

export const INSTALL_HUGO = `Install Hugo 0.${OLDEST_MINOR} or later (\`conda install -c conda-forge hugo\`, or \`apt install hugo\` where that is recent enough), and put it on PATH or name it in HUGO_BIN.`;

export interface Hugo {
  program: string;
  version: string;
}

export function findHugo(): Hugo | undefined {
  const program = findProgram("HUGO_BIN", "hugo");
  if (!program) return undefined;
  const [version = "", major, minor] = /(\d+)\.(\d+)\.\d+/.exec(String(execFileSync(program, ["version"]))) ?? [];
  return Number(major) > 0 || Number(minor) >= OLDEST_MINOR ? { program, version } : undefined;
}

function template(file: string): NewFile {
  return {
    // The added extension keeps HTML linters off Go templates.
    file: file.replace(/\.html\.gotmpl$/, ".html"),
    // The docket drops its templates' line breaks and indentation too. Hugo's minifier would cost it time.
    content: readFileSync(join(SOURCE, file), "utf8").replace(/\n */g, ""),
  };
}

/** Sets up a Hugo site that reads the record's run files and corpus where they lie. */
export function writeHugoSite(folder: string, record: string): void {
  const docket = assemble(loadRecord(record));
  const { url, repository } = docket.record.site;
  const config = {
    baseURL: url,
    disableKinds: ["home", "section", "taxonomy", "term", "rss", "sitemap", "robotstxt", "404"],
    disablePathToLower: true,
    disableHugoGeneratorInject: true,
    languages: Object.fromEntries(LANGS.map((lang, index) => [lang, { weight: index + 1 }])),
    params: { origin: url, repository },
    module: {
      mounts: [
        { source: "assets", target: "assets" },
        { source: resolve(record, "runs"), target: "assets/runs" },
        { source: resolve(record, "content/corpus"), target: "assets/corpus" },
      ],
    },
  };
  writeFiles(folder, [
    { file: "hugo.json", content: JSON.stringify(config) },
    ...LANGS.map((lang) => ({ file: `assets/${lang}.json`, content: JSON.stringify(hugoParams(docket, lang)) })),
    ...filesIn(SOURCE).map(template),
  ]);
}

export function hugoCommand({ program }: Hugo, site: string, out: string): Command {
  return [program, "--source", site, "--destination", out, "--cacheDir", join(site, "cache"), "--noBuildLock"];
}
