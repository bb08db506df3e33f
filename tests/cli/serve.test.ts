import { once } from "node:events";
import { readdirSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { docket } from "../support/cli.ts";
import { emptyFolder, sampleRecord } from "../support/record.ts";
import { eventually, type Server, serve } from "../support/serve.ts";

const PANEL = "The record has errors";

describe("a preview of the sample", () => {
  const record = sampleRecord();
  let server: Server;
  beforeAll(async () => {
    server = await serve(record);
  });
  afterAll(() => server?.stop());

  test("is bound to loopback, and serves both languages and the search index", async () => {
    expect(new URL(server.url).hostname).toBe("127.0.0.1");
    expect(await server.text("/zh/docket/")).toContain("sample-willow-2");
    expect(JSON.parse(await server.text("/pagefind/pagefind-entry.json")).languages.en.page_count).toBeGreaterThan(0);
  });

  test("outlives a missing page and an address that cannot be decoded", async () => {
    expect([await server.status("/nowhere/"), await server.status("/%E0%A4%A"), await server.status("/")]).toEqual([
      404, 400, 200,
    ]);
  });

  test("refuses a port that is taken", async () => {
    const { status, stderr } = await docket(["serve", record.root, "--port", new URL(server.url).port]);
    expect(status).toBe(2);
    expect(stderr).toContain("Choose another with --port");
  });

  test("after an edit, tells the browser to reload a page that is ready", async () => {
    const socket = new WebSocket(server.url.replace("http", "ws"));
    onTestFinished(() => socket.close());
    const messages = [];
    socket.on("message", (data) => messages.push(JSON.parse(data).type));
    await once(socket, "open");
    record.append("rulings/sd-2026-002.md", "\nAn afterthought.\n");
    await eventually(() => messages).toContain("eleventy.reload");
    expect(await server.text("/rulings/sd-2026-002/")).toContain("An afterthought.");
  });

  test("tells a page that was loading during a save to reload", async () => {
    const script = /src="(\/\.preview\/[^"]+)"/.exec(await server.text("/"))[1];
    record.append("rulings/sd-2026-002.md", "\nAnother.\n");
    await eventually(() => server.text("/rulings/sd-2026-002/")).toContain("Another.");
    const socket = new WebSocket(server.url.replace("http", "ws") + script);
    onTestFinished(() => socket.close());
    expect(String(await once(socket, "message"))).toContain("reload");
  });

  test("shows a draft, and writes no _site", async () => {
    const { stdout } = await docket(["draft", "--respondent", "sample-flint-3", "--case", "sc-01"], {
      cwd: record.root,
    });
    await eventually(() => server.text(`/${/rulings\/[\w-]+/.exec(stdout)[0]}/`)).toContain("[To write:");
    expect(record.has("_site")).toBe(false);
  });
});

describe("a preview that starts on a broken record", () => {
  const record = emptyFolder().write("content/site.yaml", "titel: Bare\n");
  let server: Server;
  beforeAll(async () => {
    server = await serve(record);
  });
  afterAll(() => server?.stop());
  const indexed = async () =>
    (await fetch(`${server.url}/pagefind/pagefind-entry.json`).then((reply) => reply.json())).languages.en
      ?.page_count ?? 0;

  test("shows the errors alone, then the site once they are mended", async () => {
    expect(await server.text("/")).toMatch(/There is no site to show yet.*content\/site\.yaml/s);
    record.remove("content/site.yaml");
    await eventually(() => server.text("/")).toContain("start one with <code>docket init</code>");
    record.write("content/site.yaml", "title: Mended\n");
    await eventually(() => server.text("/")).toContain("Mended");
  });

  test("follows a file in a new folder into the site and the index, and out again", async () => {
    await eventually(() => server.output()).toContain("Built");
    const before = await indexed();
    record.write("content/essays/new.md", "# A new essay\n\nSome words.\n");
    await eventually(() => server.text("/essays/new/")).toContain("Some words.");
    await eventually(indexed).toBeGreaterThan(before);
    record.remove("content/essays");
    await eventually(() => server.status("/essays/new/")).toBe(404);
  });

  test("shows new errors in the terminal and over the last good page, and recovers", async () => {
    record.write("content/site.yaml", "title: Second\n<b>: 1\n");
    await eventually(() => server.text("/")).toContain(PANEL);
    const page = await server.text("/");
    expect(page).toMatch(/<title>[^<]*Mended.*&lt;b&gt;/s);
    await eventually(() => server.output()).toMatch(/content\/site\.yaml:2: error.*The last good site stays up/s);
    record.write("content/site.yaml", "title: Third\n");
    await eventually(() => server.text("/")).toContain("Third");
    await eventually(() => server.text("/")).not.toContain(PANEL);
  });

  test("Ctrl+C ends it cleanly and leaves nothing behind", async () => {
    expect(await server.stop()).toBe(0);
    expect(readdirSync(server.temporary)).toEqual([]);
  });
});

describe("a preview of a record with the owner's files", () => {
  const record = emptyFolder()
    .write("content/site.yaml", "title: Own\n")
    .write("word.mjs", 'export default "first";')
    .write(
      ".eleventy.js",
      'module.exports = async (c) => c.addGlobalData("word", (await import("./word.mjs")).default);',
    )
    .write("_includes/post.njk", "---\nlayout: docket\n---\nPost: {{ content | safe }}")
    .write("about.md", "---\nlayout: post\n---\nThe {{ word }} word.\n");
  let server: Server;
  beforeAll(async () => {
    server = await serve(record);
  });
  afterAll(() => server?.stop());
  const about = () => server.text("/about/");

  test("follows a page, its layout and a module that the configuration imports", async () => {
    expect(await about()).toMatch(/data-banner.*Post: <p>The first word/s);
    record.replace("about.md", "The", "A").replace("_includes/post.njk", "Post", "Note");
    await eventually(about).toContain("Note: <p>A first word");
    record.write("word.mjs", 'export default "second";');
    await eventually(about).toContain("A second word");
  });

  test("shows the audit's errors, even those of a page that nobody asked for, until they are mended", async () => {
    record.write("bare.md", "No banner");
    await eventually(about).toMatch(/bare\.md<\/code> <strong>banner/);
    record
      .remove("bare.md")
      .write(
        "templates/pages/data.njk",
        '{% extends "layouts/base.njk" %}{% block main %}<a href="/no/"></a>{% endblock %}',
      );
    await eventually(about).toMatch(/templates\/pages\/data\.njk<\/code> <strong>broken-link/);
    record.replace("templates/pages/data.njk", '<a href="/no/"></a>', "Replaced");
    await eventually(() => server.text("/data/")).toContain("Replaced");
    expect(await about()).not.toContain(PANEL);
  });
});
