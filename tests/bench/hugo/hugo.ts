import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { PACKAGE_ROOT } from "../../../dist/base/package.js";
import { assemble } from "../../../dist/docket/assemble.js";
import { LANGS } from "../../../dist/i18n/index.js";
import { loadRecord } from "../../../dist/record/load.js";
import type { NewFile } from "../../../dist/record/write.js";
import { filesIn, writeFiles } from "../files.ts";
import type { Command } from "../measure/command.ts";
import { findProgram } from "../measure/programs.ts";
import { hugoParams } from "./params.ts";

const SOURCE = join(PACKAGE_ROOT, "tests/bench/hugo/site");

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

function template(file: string, withLang: boolean): NewFile {
  // No line breaks or indentation, which the docket's templates trim too. Hugo's minifier would cost it time.
  const content = readFileSync(join(SOURCE, file), "utf8").replace(/\n */g, "");
  return {
    // The added extension keeps HTML linters off Go templates.
    file: file.replace(/\.html\.gotmpl$/, ".html"),
    content: withLang ? content : content.replace(/<html lang="[^"]*">/, "<html>"),
  };
}

/**
 * Sets up a Hugo site that reads the record's files where they lie. Only its preview needs rulings, to have one to save.
 * Without `<html lang>`, Pagefind does not split Chinese into words, which is quicker and finds less.
 */
export function writeHugoSite(folder: string, record: string, { withRulings = false, withLang = true } = {}): void {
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
        { source: "content", target: "content" },
        ...(withRulings ? [{ source: resolve(record, "rulings"), target: "content/rulings", files: "*.md" }] : []),
      ],
    },
  };
  writeFiles(folder, [
    { file: "hugo.json", content: JSON.stringify(config) },
    ...LANGS.map((lang) => ({ file: `assets/${lang}.json`, content: JSON.stringify(hugoParams(docket, lang)) })),
    ...filesIn(SOURCE).map((file) => template(file, withLang)),
  ]);
}

export function hugoCommand({ program }: Hugo, site: string, ...args: string[]): Command {
  return [program, ...args, "--source", site, "--cacheDir", join(site, "cache"), "--noBuildLock"];
}

/** What `npx pagefind --site` runs: the version that the docket uses, with its defaults. */
export function pagefindCommand(site: string): Command {
  return [process.execPath, join(PACKAGE_ROOT, "node_modules/pagefind/lib/runner/bin.cjs"), "--site", site];
}
