import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { stringify } from "yaml";
import { PACKAGE_ROOT, packageInfo, TEMPLATES } from "../site/package.ts";
import { UsageError } from "../site/usage-error.ts";
import { say } from "./terminal.ts";

/** The generator's own repository runs these very files, so they have one source. */
const GITHUB_FILES = [
  ".github/workflows/pages.yml",
  ".github/workflows/pull-request.yml",
  ".github/ISSUE_TEMPLATE/appeal.yml",
];
const EMPTY_FOLDERS = ["content/corpus", "content/packs", "runs", "reports", "rulings"];

/** Where this copy of the generator came from, so that the new record installs the same one. */
function dependency(dir: string): string {
  const { name, version } = packageInfo();
  const local = (path: string): string => `file:${relative(dir, path).replaceAll(sep, "/")}`;
  if (basename(dirname(PACKAGE_ROOT)) !== "node_modules") return local(PACKAGE_ROOT);
  const host = join(PACKAGE_ROOT, "../../package.json");
  const { dependencies, devDependencies } = existsSync(host)
    ? JSON.parse(readFileSync(host, "utf8"))
    : { dependencies: {}, devDependencies: {} };
  const source: string = dependencies?.[name] ?? devDependencies?.[name] ?? `^${version}`;
  return source.startsWith("file:") ? local(resolve(dirname(host), source.slice("file:".length))) : source;
}

function starterFiles(dir: string): Record<string, string> {
  const starter = (name: string): string => readFileSync(join(TEMPLATES, "starter", name), "utf8");
  const scripts = { start: "docket serve", check: "docket check", build: "docket build" };
  return {
    "content/site.yaml": starter("site.yaml").replace("title: Docket\n", () =>
      stringify({ title: basename(resolve(dir)) || "Docket" }),
    ),
    "content/gates.yaml": starter("gates.yaml"),
    "README.md": starter("README.md"),
    "package.json": `${JSON.stringify({ private: true, scripts, dependencies: { [packageInfo().name]: dependency(dir) } }, null, 2)}\n`,
    // npm leaves these two names out of a package, so they are stored without their dot.
    ".gitignore": starter("gitignore"),
    ".gitattributes": starter("gitattributes"),
    ...Object.fromEntries(GITHUB_FILES.map((file) => [file, readFileSync(join(PACKAGE_ROOT, file), "utf8")])),
    ...Object.fromEntries(
      EMPTY_FOLDERS.filter((folder) => !existsSync(join(dir, folder))).map((folder) => [`${folder}/.gitkeep`, ""]),
    ),
  };
}

export function init(dir: string): void {
  if (existsSync(dir) && !statSync(dir).isDirectory()) throw new UsageError(`${dir} is a file. Name a folder.`);
  for (const [file, content] of Object.entries(starterFiles(dir))) {
    const path = join(dir, file);
    const present = existsSync(path) || existsSync(path.replace(/\.yaml$/, ".yml"));
    if (!present) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content, { flag: "wx" });
    }
    if (content !== "") say(`${present ? "Kept " : "Wrote"} ${path}`);
  }
  say("Next: put a corpus in content/corpus/ and run files in runs/, then preview with `npx docket serve`.");
}
