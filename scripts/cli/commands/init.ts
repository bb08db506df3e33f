import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { stringify } from "yaml";
import { PACKAGE_ROOT, packageInfo, TEMPLATES } from "../../base/package.ts";
import { UsageError } from "../../base/usage-error.ts";
import { classify } from "../../record/classify.ts";
import { scanRecord } from "../../record/read/scan.ts";
import { type NewFile, writeIntoRecord } from "../../record/write.ts";
import { declaredSource, isInstalledIn, isOnlyOnThisComputer, ownSource } from "../package-source.ts";
import { say } from "../terminal.ts";

/** The generator's own repository runs these very files, so they have one source. */
const GITHUB_FILES = [
  ".github/workflows/pages.yml",
  ".github/workflows/pull-request.yml",
  ".github/ISSUE_TEMPLATE/appeal.yml",
  ".github/ISSUE_TEMPLATE/reply.yml",
];
/** Stored without their dot, or npm would leave them out of the package. */
const LINE_LISTS = [".gitignore", ".gitattributes", ".prettierignore"];
const EMPTY_FOLDERS = ["content/corpus", "content/packs", "runs", "reports", "rulings"];

function starterFiles(dir: string): Record<string, string> {
  const starter = (name: string): string => readFileSync(join(TEMPLATES, "starter", name), "utf8");
  const scripts = { start: "docket serve", check: "docket check", build: "docket build" };
  return {
    "content/site.yaml": starter("site.yaml").replace("title: Docket\n", () =>
      stringify({ title: basename(resolve(dir)) || "Docket" }),
    ),
    "content/gates.yaml": starter("gates.yaml"),
    "README.md": starter("README.md"),
    "package.json": `${JSON.stringify({ private: true, scripts, dependencies: { [packageInfo().name]: ownSource(dir) } }, null, 2)}\n`,
    ...Object.fromEntries(LINE_LISTS.map((file) => [file, starter(file.slice(1))])),
    ...Object.fromEntries(GITHUB_FILES.map((file) => [file, readFileSync(join(PACKAGE_ROOT, file), "utf8")])),
    ...Object.fromEntries(
      EMPTY_FOLDERS.filter((folder) => !existsSync(join(dir, folder))).map((folder) => [`${folder}/.gitkeep`, ""]),
    ),
  };
}

function sayWhatIsLacking(dir: string, { file, content }: NewFile): void {
  const linesOf = (text: string): string[] => text.split("\n").map((line) => line.trim());
  const kept = linesOf(readFileSync(join(dir, file), "utf8"));
  const lacking = linesOf(content).filter((line) => /^[^#]/.test(line) && !kept.includes(line));
  if (lacking.length > 0) say(`note: add these lines to ${file}: ${lacking.map((line) => `\`${line}\``).join(", ")}.`);
}

function sayWhatIsNext(dir: string): void {
  const source = declaredSource(dir);
  if (source === undefined)
    say(`note: package.json does not ask for the generator. In ${dir}, run \`npm install "${ownSource(dir)}"\`.`);
  if (isOnlyOnThisComputer(source ?? ownSource(dir)))
    say("note: the generator lies outside this folder, out of the workflows' reach. See its docs/deploying.md.");
  // Until it is installed, `npx docket` looks on the registry, where this generator is not.
  if (source !== undefined && !isInstalledIn(dir)) say(`First: run \`npm install\` in ${resolve(dir)}.`);
  const hasRuns = scanRecord(dir).some(({ file }) => classify(file) === "run");
  const gather = hasRuns ? "" : "put a corpus in content/corpus/ and run files in runs/, then ";
  say(`Next: ${gather}preview with \`npx docket serve\`.`);
}

export function init(dir: string): void {
  if (existsSync(dir) && !statSync(dir).isDirectory()) throw new UsageError(`${dir} is a file. Name a folder.`);
  mkdirSync(dir, { recursive: true });
  const files = Object.entries(starterFiles(dir)).map(([file, content]) => ({ file, content }));
  const isPresent = (file: string): boolean => existsSync(join(dir, file));
  const absent = files.filter(({ file }) => !isPresent(file) && !isPresent(file.replace(/\.yaml$/, ".yml")));
  writeIntoRecord(dir, absent);
  for (const starter of files.filter(({ content }) => content !== ""))
    say(`${absent.includes(starter) ? "Wrote" : "Kept "} ${join(dir, starter.file)}`);
  for (const list of files.filter(({ file }) => LINE_LISTS.includes(file))) sayWhatIsLacking(dir, list);
  sayWhatIsNext(dir);
}
