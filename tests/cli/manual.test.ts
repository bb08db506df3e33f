import { dirname, join } from "node:path";
import { slug } from "github-slugger";
import { expect, test } from "vitest";
import { CODES } from "../../scripts/base/diagnostic.ts";
import { gatesSchema } from "../../scripts/record/formats/gates.ts";
import { siteSchema } from "../../scripts/record/formats/site-config.ts";
import { linkPackage, shell } from "../support/installed.ts";
import { FIXTURE, PROJECT } from "../support/paths.ts";
import { emptyFolder, folderAt } from "../support/record.ts";

const project = folderAt(PROJECT);
const manual = project.files("docs").filter((file) => file.endsWith(".md"));

test("docs/checks.md has one row for each code", () => {
  expect(
    project
      .read("docs/checks.md")
      .match(/(?<=^\| `)[\w-]+/gm)
      .sort(),
  ).toEqual(CODES.toSorted());
});

test.each([
  ["docs/record.md", siteSchema],
  ["docs/gates.md", gatesSchema],
])("%s has every key that its error message promises", (file, schema) => {
  for (const key of Object.keys(schema.shape)) expect(project.read(file)).toContain(`\`${key}`);
});

test("the README lists every page of the manual", () => {
  for (const file of manual) expect(project.read("README.md")).toContain(`](${file})`);
});

const proseOf = (file) => project.read(file).replace(/^```.*?^```/gms, "");

test("every link between the pages leads to a file, and to a heading if it names one", () => {
  const headingsOf = (file) => (proseOf(file).match(/(?<=^#+ ).*/gm) ?? []).map((heading) => slug(heading));
  const broken = ["README.md", "README.zh.md", ...manual].flatMap((file) =>
    [...proseOf(file).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].flatMap(([link, path, fragment]) => {
      const target = path ? join(dirname(file), path) : file;
      return project.has(target) && (!fragment || headingsOf(target).includes(fragment)) ? [] : `${file}: ${link}`;
    }),
  );
  expect(broken).toEqual([]);
});

test("the README's walk-through ends in a sealed, built docket with a report and a ruling", async () => {
  const section = project.read("README.md").split("## Start a docket")[1].split("\n## ")[0];
  const [, ...steps] = [...section.matchAll(/```sh\n(.*?)```/gs)].map((match) => match[1]);
  // The first block installs, and `serve` would never return.
  const record = linkPackage(emptyFolder());
  for (const step of steps.filter((lines) => !lines.includes("docket serve"))) {
    // It borrows runs from the sample, which this checkout may have replaced.
    const { status, output } = await shell(record, step.replaceAll("node_modules/companioncourt-docket", FIXTURE));
    expect(status, output).toBe(0);
    for (const file of record.files("rulings").filter((name) => name.endsWith(".md")))
      record.write(
        file,
        record
          .read(file)
          .replace("draft: true\n", "")
          .replace(/\[To write:.*\]/g, "Written."),
      );
  }
  const { format: _, ...seals } = record.json("content/ledger.json");
  const pages = Object.values(seals).filter(({ url }) => url.endsWith("/"));
  expect(new Set(pages.map(({ kind }) => kind))).toEqual(new Set(["run", "report", "ruling", "edition", "page"]));
  for (const { url } of pages) expect(record.has(`_site/zh${url}index.html`), url).toBe(true);
});

test("the lockfile holds no download address", () => {
  expect(project.read("package-lock.json")).not.toContain('"resolved"');
});
