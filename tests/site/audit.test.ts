import { expect, test } from "vitest";
import { TEMPLATES } from "../../scripts/base/package.ts";
import { emptyFolder, sampleRecord } from "../support/record.ts";
import { built, tryBuild } from "../support/site.ts";

const BANNER = /<p data-banner.*<\/p>/;

function buildWithEdit(file, from, to) {
  const templates = emptyFolder().add(TEMPLATES, "").replace(file, from, to);
  return tryBuild(sampleRecord(), { templates: templates.root });
}

test.each([
  ["deleted", BANNER, ""],
  ["commented out", BANNER, "<!-- $& -->"],
  ["hidden", "<p data-banner", "<p hidden data-banner"],
  ["put in a hidden element", BANNER, "<div hidden>$&</div>"],
  ["put in a template element", BANNER, "<template>$&</template>"],
  ["emptied", "{{ site.banner.text }}", ""],
])("a banner that is %s fails the build", async (_, from, to) => {
  const site = await buildWithEdit("layouts/base.njk", from, to);
  expect([site.ok, new Set(site.codes), site.files()]).toEqual([false, new Set(["banner"]), []]);
});

test("a restyled banner passes", async () => {
  const site = await buildWithEdit(
    "layouts/base.njk",
    BANNER,
    '<div class="x" data-banner="pre-gates"><em>{{ site.banner.text }}</em></div>',
  );
  expect(site.codes).toEqual([]);
});

test("a feed without the banner fails the build", async () => {
  const site = await buildWithEdit("files/feed.njk", /<subtitle>.*<\/subtitle>/, "");
  expect(site.diagnostics).toMatchObject([{ code: "banner", file: "templates/files/feed.njk" }]);
});

test("a rank before the gates fails the build", async () => {
  const site = await buildWithEdit("pages/docket.njk", "<h3>", '<h3 data-rank="{{ loop.index }}">');
  expect(site.diagnostics).toMatchObject([
    { code: "banner", file: "templates/pages/docket.njk", message: expect.stringContaining("rank") },
  ]);
});

test.each([
  '<a href="/nowhere/">',
  '<a href="#nothing">',
  '<a href="/docket/#nothing">',
  "<a href='../nowhere/'>",
  '<img src="/nothing.png">',
])("a template that writes %s fails the build", async (markup) => {
  const site = await buildWithEdit("pages/method.njk", "{% endblock %}", `${markup}{% endblock %}`);
  expect([site.ok, new Set(site.codes)]).toEqual([false, new Set(["broken-link"])]);
});

test("a link that forgets the path prefix fails the build", async () => {
  const templates = emptyFolder().add(TEMPLATES, "").replace("layouts/base.njk", "{{ site.gates }}", "/transparency/");
  const site = await tryBuild(sampleRecord(), { templates: templates.root, url: "https://example.org/docket" });
  expect(site.codes).toEqual(["broken-link"]);
});

test("site-size is quiet with room, warns from 80% and fails past the limit", async () => {
  const site = await built(sampleRecord());
  const megabytes = site.files().reduce((total, file) => total + Buffer.byteLength(site.read(file)), 0) / 1e6;
  const severities = async (share) => {
    const { diagnostics } = await tryBuild(
      sampleRecord().append("content/site.yaml", `maxSiteMB: ${megabytes / share}\n`),
    );
    return diagnostics.map(({ code, severity }) => `${code} ${severity}`);
  };
  expect([await severities(0.75), await severities(0.9), await severities(1.1)]).toEqual([
    [],
    ["site-size warning"],
    ["site-size error"],
  ]);
});
