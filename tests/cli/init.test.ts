import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { isOnlyOnThisComputer } from "../../scripts/cli/package-source.ts";
import { CORPUS, RUN } from "../support/checks.ts";
import { docket } from "../support/cli.ts";
import { git } from "../support/installed.ts";
import { PROJECT } from "../support/paths.ts";
import { emptyFolder, folderAt, sampleRecord } from "../support/record.ts";

const project = folderAt(PROJECT);

describe.concurrent("init", () => {
  test.each(["新 案卷: #1", "2026"])("a new record in “%s” builds at once, under that title", async (name) => {
    const record = folderAt(emptyFolder().path(`new/${name}`));
    expect((await docket(["init", record.root])).status).toBe(0);
    expect((await docket(["build", record.root, "--strict", "--no-search"])).status).toBe(0);
    expect(record.read("_site/index.html")).toContain(name);
  });

  test("writes the project's own workflows and form, and depends on this copy of the generator", async () => {
    const record = emptyFolder();
    const { stdout } = await docket(["init", "."], { cwd: record.root });
    expect(record.files(".github")).toEqual(project.files(".github"));
    for (const file of [...project.files(".github"), ".gitattributes"])
      expect(record.read(file)).toBe(project.read(file));
    const source = record.json("package.json").dependencies["companioncourt-docket"];
    expect(resolve(record.root, source.replace(/^file:/, ""))).toBe(realpathSync(PROJECT));
    expect(stdout).toMatch(/out of the workflows' reach.*run `npm install`/s);
  });

  test("keeps git and Prettier from changing the bytes of the record", async () => {
    const record = sampleRecord();
    await docket(["init", record.root]);
    await git(record, "init");
    const frozen = [RUN, CORPUS, ...record.files("content/packs")];
    expect(await git(record, "check-attr", "text", ...frozen)).toBe(
      frozen.map((file) => `${file}: text: unset\n`).join(""),
    );
    // Prettier's file has the syntax of git's own.
    const ignored = await git(record, "ls-files", "-oi", "--exclude-from=.prettierignore");
    expect(ignored.trim().split("\n").sort()).toEqual(sampleRecord().files());
  });

  test("never overwrites, and says when a kept package.json lacks the generator", async () => {
    const mine = { "README.md": "Mine", "package.json": "{}", "content/site.yml": "title: Mine", ".gitignore": "" };
    const record = emptyFolder();
    for (const [file, content] of Object.entries(mine)) record.write(file, content);
    const { status, stdout } = await docket(["init", "."], { cwd: record.root });
    expect(status).toBe(0);
    for (const [file, content] of Object.entries(mine)) expect(record.read(file)).toBe(content);
    expect([record.has("content/site.yaml"), record.has("content/gates.yaml")]).toEqual([false, true]);
    expect(stdout).toMatch(/Kept {2}README\.md.*package\.json does not ask for the generator/s);
    expect(stdout).toContain("add these lines to .gitignore: `node_modules/`, `_site/`");
    expect((await docket(["init", record.root])).stdout).not.toContain("Wrote");
  });
});

test.each([
  ["file:docket.tgz", false],
  ["git+https://example.org/docket.git", false],
  ["file:../docket.tgz", true],
  ["git+file:///home/me/docket", true],
])("is %s out of a workflow's reach? %s", (source, outside) => {
  expect(isOnlyOnThisComputer(source)).toBe(outside);
});
