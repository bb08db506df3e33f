import { expect, test } from "vitest";
import { TEMPLATES } from "../../scripts/base/package.ts";
import { createAudit } from "../../scripts/site/audit/audit.ts";
import { siteSize } from "../../scripts/site/audit/folder.ts";
import { buildSite } from "../../scripts/site/build.ts";
import { inspect } from "../../scripts/site/inspect.ts";
import { createRenderer } from "../../scripts/site/render/templates.ts";
import { FIXTURE } from "../support/paths.ts";
import { emptyFolder, folderAt, sampleRecord } from "../support/record.ts";

const BANNER = /<p data-banner.*<\/p>/;
const { plan, site } = inspect(FIXTURE, { url: "https://example.org/court" });
const paths = new Set([...plan.rendered, ...plan.files].map(({ path }) => path));

/** Audits a few pages, rendered with one template changed. */
function auditWithEdit(file, from, to) {
  const own = emptyFolder().write(file, folderAt(TEMPLATES).read(file)).replace(file, from, to);
  const render = createRenderer([own.root, TEMPLATES]);
  const audit = createAudit(paths, site);
  for (const page of plan.rendered.filter(({ path }) => ["/method/", "/docket/", "/feed.xml"].includes(path)))
    audit.add(page, () => render(page.template, page.data()));
  return audit.findings();
}
const codesOf = (findings) => [...new Set(findings.map(({ code }) => code))];
const withMarkup = (markup) => codesOf(auditWithEdit("layouts/base.njk", "</main>", `${markup}</main>`));

test.each([
  ["deleted", BANNER, ""],
  ["commented out", BANNER, "<!-- $& -->"],
  ["hidden", "<p data-banner", "<p hidden data-banner"],
  ["put in a hidden element", BANNER, "<div hidden>$&</div>"],
  ["put in a template element", BANNER, "<template>$&</template>"],
  ["put in a script", BANNER, "<script>$&</script>"],
  ["emptied", "{{ page.banner.text }}", ""],
  ["hidden from within", "{{ page.banner.text }}", "<span hidden>$&</span>"],
])("a banner that is %s is an error", (_, from, to) => {
  expect(codesOf(auditWithEdit("layouts/base.njk", from, to))).toEqual(["banner"]);
});

test("a banner passes after one that is hidden", () => {
  expect(auditWithEdit("layouts/base.njk", BANNER, "<div hidden>$&</div>$&")).toEqual([]);
});

test("a restyled banner passes", () => {
  const restyled = "<DIV class=x data-banner='pre-gates'><em>{{ page.banner.text }}</em></DIV>";
  expect(auditWithEdit("layouts/base.njk", BANNER, restyled)).toEqual([]);
});

test("a feed without the banner is an error", () => {
  expect(auditWithEdit("files/feed.njk", /<subtitle>.*<\/subtitle>/, "")).toMatchObject([
    { code: "banner", file: "templates/files/feed.njk" },
  ]);
});

test("a rank before the gates is an error", () => {
  expect(auditWithEdit("layouts/base.njk", "<main", '<main data-rank="1"')[0]).toMatchObject({
    code: "banner",
    message: expect.stringContaining("rank"),
  });
});

test.each([
  '<a href="/court/nowhere/">',
  '<a href="/transparency/">',
  '<a href="#nothing">',
  '<a href="/court/docket/#nothing">',
  "<a href='../nowhere/'>",
  "<A HREF = nowhere>",
  '<img alt="a > b" src="/court/nothing.png">',
  '<svg><title/></svg><a href="nowhere">',
  '<svg/><template></template><a href="nowhere">',
  '<template><p id="inert"></p></template><a href="#inert">',
  '<div><noscript></div><a href="nowhere">',
  '<input name="field"><a href="#field">',
])("%s is a broken link", (markup) => {
  expect(withMarkup(markup)).toEqual(["broken-link"]);
});

test("links that a host would serve pass, and so does text that looks like a link", () => {
  const links = ["/court/docket", "/court/docket/index.html", "../cases/?q=1&amp;r=2", "#top", "mailto:a@example.org"];
  const lookalike = `<!-- <a href="/no/"> --><p title=' href="/no/"' data-href="/no/"><svg></svg><script>"<a href=/no/>"</script>
    <noscript><a href="/no/"></noscript><a NAME="old" href="#old">`;
  expect(withMarkup(links.map((href) => `<a href="${href}"></a>`).join("") + lookalike)).toEqual([]);
});

test("a fragment is followed from an HTML file among the assets, and into one", async () => {
  const record = sampleRecord()
    .write("templates/assets/help.html", '<a href="/rulings/#no-ruling"></a>')
    .write("templates/layouts/base.njk", folderAt(TEMPLATES).read("layouts/base.njk"))
    .replace("templates/layouts/base.njk", "</main>", '<a href="/assets/help.html#no-help"></a></main>');
  const { diagnostics } = await buildSite(record.root, { url: "https://example.org", search: false });
  expect(diagnostics.map(({ message }) => /links to (\S+),/.exec(message)?.[1]).sort()).toEqual([
    "/assets/help.html#no-help",
    "/rulings/#no-ruling",
  ]);
});

test("site-size is quiet with room, warns from 80% and fails past the limit", () => {
  const severities = (bytes) => siteSize(bytes, { file: "site.yaml", maxSiteMB: 1 }).map(({ severity }) => severity);
  expect([750_000, 900_000, 1_100_000].map(severities)).toEqual([[], ["warning"], ["error"]]);
});
