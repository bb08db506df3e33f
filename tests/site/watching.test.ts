import { symlinkSync, unlinkSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { watchRecord } from "../../scripts/site/preview/watch.ts";
import { emptyFolder } from "../support/record.ts";
import { eventually } from "../support/serve.ts";

/** Gives a function that makes an edit, and waits until the watcher reports that kind of change. */
async function watching(record) {
  const changes = [];
  const watcher = await watchRecord(record.root, (change) => changes.push(change), expect.unreachable);
  onTestFinished(() => watcher.close());
  return async (edit, kind = "record") => {
    changes.length = 0;
    edit();
    await eventually(() => changes).toContain(kind);
  };
}

const start = () => emptyFolder().write("content/site.yaml", "title: A\n").write(".drafts/a.md", "# A\n");

test.each([
  ["a file", "../.drafts/a.md", "content/a.md", ".drafts/a.md"],
  ["a folder", "../.drafts", "content/essays", ".drafts/b.md"],
  ["a file that is not there yet", "../.drafts/b.md", "content/b.md", ".drafts/b.md"],
])("the preview notices an edit through a link to %s", async (_, target, link, edited) => {
  const record = start();
  symlinkSync(target, record.path(link));
  await (await watching(record))(() => record.write(edited, "# Edited\n"));
});

test("and through a link that is made while it runs, to a file that an editor replaces", async () => {
  const record = start();
  const notices = await watching(record);
  await notices(() => symlinkSync("../.drafts/a.md", record.path("content/a.md")));
  await notices(() => record.write(".drafts/saved", "# Edited\n").move(".drafts/saved", ".drafts/a.md"));
});

test("and a link that leads nowhere, as it comes, gets its target and goes", async () => {
  const record = start();
  const notices = await watching(record);
  await notices(() => symlinkSync("../.drafts/b.md", record.path("content/b.md")));
  await notices(() => record.write(".drafts/b.md", "# B\n"));
  await notices(() => symlinkSync("../.drafts/c.md", record.path("content/c.md")));
  await notices(() => unlinkSync(record.path("content/c.md")));
});

test("and to templates that are kept elsewhere", async () => {
  const [record, theme] = [start(), emptyFolder().write("pages/home.njk", "")];
  symlinkSync(theme.root, record.path("templates"));
  await (await watching(record))(() => theme.write("pages/home.njk", "Edited"), "owner");
});
