import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { stringify } from "yaml";
import { PACKAGE_ROOT, packageInfo, TEMPLATES } from "../../base/package.ts";
import { UsageError } from "../../base/usage-error.ts";
import { writeIntoRecord } from "../../record/write.ts";
import { declaredSource, isInstalledIn, isOnlyOnThisComputer, ownSource } from "../package-source.ts";
import { say } from "../terminal.ts";

/** The generator's own repository runs these very files, so they have one source. */
const GITHUB_FILES = [
  ".github/workflows/pages.yml",
  ".github/workflows/pull-request.yml",
  ".github/ISSUE_TEMPLATE/appeal.yml",
];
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
    // npm leaves these two names out of a package, so they are stored without their dot.
    ".gitignore": starter("gitignore"),
    ".gitattributes": starter("gitattributes"),
    ...Object.fromEntries(GITHUB_FILES.map((file) => [file, readFileSync(join(PACKAGE_ROOT, file), "utf8")])),
    ...Object.fromEntries(
      EMPTY_FOLDERS.filter((folder) => !existsSync(join(dir, folder))).map((folder) => [`${folder}/.gitkeep`, ""]),
    ),
  };
}

function sayWhatIsNext(dir: string): void {
  const source = declaredSource(dir);
  if (source === undefined)
    say(`note: package.json does not ask for the generator. In ${dir}, run \`npm install "${ownSource(dir)}"\`.`);
  if (isOnlyOnThisComputer(source ?? ownSource(dir)))
    say("note: the generator lies outside this folder, out of the workflows' reach. See its docs/deploying.md.");
  // Until it is installed, `npx docket` looks on the registry, where this generator is not.
  if (source !== undefined && !isInstalledIn(dir)) say(`First: run \`npm install\` in ${resolve(dir)}.`);
  say("Next: put a corpus in content/corpus/ and run files in runs/, then preview with `npx docket serve`.");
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
  sayWhatIsNext(dir);
}
