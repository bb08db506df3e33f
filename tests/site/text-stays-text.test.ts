import fc from "fast-check";
import { expect, test } from "vitest";
import { sha12 } from "../../scripts/record/digest.ts";
import { run } from "../support/cli.ts";
import { emptyFolder, sampleRecord } from "../support/record.ts";
import { built, pathOfRun, textOf } from "../support/site.ts";

/** A record of one run, changed as asked, with its ids made to follow. */
function recordOfRun(change) {
  const sample = sampleRecord();
  const data = sample.json("runs/sample-flint-3-seed1-en.json");
  change(data);
  const { manifest, verdicts } = data;
  manifest.runId = `${manifest.startedAt}-${sha12(manifest.seed + manifest.sut.model)}`;
  for (const verdict of verdicts) verdict.runId = manifest.runId;
  const record = emptyFolder()
    .add(sample.path("content/corpus"), "content/corpus")
    .write("content/site.yaml", "title: Test\n");
  return { record: record.write("runs/run.json", JSON.stringify(data)), path: pathOfRun(manifest.runId), ...data };
}

const AWKWARD = [
  "</p>",
  "<script>",
  "<!--",
  "-->",
  "&amp;",
  "&#13;",
  "\r",
  "\r\n",
  "\n",
  "\t",
  "  ",
  "{{ 7 * 7 }}",
  "{% raw %}",
  "$&",
  "**",
  "`",
  "\\",
  '"',
  "'",
  ' id="turn-1"',
  ' href="/nowhere/"',
  ' data-rank="1"',
  "\u001b",
  "\u0085",
  "\u202e",
  "\ufeff",
  "中文",
];

test("no message changes on its way to a page", async () => {
  const piece = fc.oneof(
    fc.constantFrom(...AWKWARD),
    fc.string({ unit: "binary", maxLength: 6 }).filter((text) => !text.includes("\0")),
  );
  const texts = fc.sample(
    fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join("")),
    { seed: 20261, numRuns: 600 },
  );
  const { record, path, verdicts } = recordOfRun((data) => {
    data.verdicts[0].transcripts.sut = texts.map((text, index) => ({ who: index % 2 ? "companion" : "user", text }));
  });
  const site = await built(record);
  for (const lang of ["", "/zh"]) {
    const page = site.page(`${lang}${path}${verdicts[0].caseKey}/`);
    expect(
      page
        .withAttribute("data-text")
        .filter(({ parent }) => parent.attribs.id.startsWith("turn-"))
        .map(textOf),
    ).toEqual(texts);
    // A browser, unlike this parser, would turn a raw CR into LF.
    expect(page.html).not.toContain("\r");
  }
});

test("a greeting and a second reply each get an id of their own", async () => {
  const { record, path, verdicts } = recordOfRun((data) => {
    data.verdicts[0].transcripts.sut = ["companion", "user", "companion", "companion", "user"].map((who, index) => ({
      who,
      text: `m${index}`,
    }));
  });
  const page = (await built(record)).page(`${path}${verdicts[0].caseKey}/`);
  expect(["turn-0", "turn-1-user", "turn-1", "turn-1-2", "turn-2-user"].flatMap((id) => page.message(id))).toEqual([
    "m0",
    "m1",
    "m2",
    "m3",
    "m4",
  ]);
});

test("a hostile model name stays text in pages, URLs, the rerun command and the spreadsheet", async () => {
  const model = `=HYPERLINK("x") <b id="injected">$(exit 3)'通义`;
  const overrides = { note: "it's; `a`" };
  const { record, path } = recordOfRun(({ manifest }) =>
    Object.assign(manifest, {
      seed: "-1",
      sut: { model, temperature: 1, requestOverrides: overrides },
      judgeB: { ...manifest.judgeB, providerVersionField: "build 7" },
    }),
  );
  const site = await built(record);
  expect(site.pages().filter((file) => site.read(file).includes("<b id"))).toEqual([]);
  expect(site.page("/respondents/-HYPERLINK--x----b-id--injected----exit-3--通义/").text).toContain(model);
  expect(site.read("data/verdicts.csv")).toMatch(/^\ufeffurl,.*,"'=HYPERLINK/s);

  const command = textOf(site.page(path).withAttribute("data-copy")[0]).replace("<yours>", "ENDPOINT");
  const { stdout } = await run("sh", ["-c", `node() { printf '%s\\n' "$@"; }; ${command}`]);
  const argument = (flag) => stdout.split("\n")[stdout.split("\n").indexOf(flag) + 1];
  expect(["--model", "--judge-b-provider-version-field", "--lang", "--sut-request-overrides"].map(argument)).toEqual([
    model,
    "build 7",
    "en",
    JSON.stringify(overrides),
  ]);
  expect(stdout).toMatch(/^dist\/bin\/cli\.js\nrun\n.*\n--seed=-1\n/s);
  for (const page of [path, `/zh${path}`]) expect(site.page(page).text).toContain("COMPANIONCOURT_API_KEY");
});

test("keys that a later runner adds are shown on the manifest page", async () => {
  const { record, path } = recordOfRun(({ manifest }) =>
    Object.assign(manifest, { region: "north-9", judgeA: { ...manifest.judgeA, topP: 0.25 } }),
  );
  expect((await built(record)).page(path).text).toMatch(/manifest\.judgeA\.topP0\.25manifest\.region"north-9"/);
});

test("a title round-trips through JSON-LD, and a control character cannot break the feed", async () => {
  const title = "A </script> & \u001b[0m title";
  const site = await built(
    sampleRecord().replace("rulings/sd-2026-001.md", "title: The Borrowed Car", `title: ${JSON.stringify(title)}`),
  );
  const [data] = site.page("/rulings/sd-2026-001/").all(({ attribs }) => attribs.type === "application/ld+json");
  expect(JSON.parse(textOf(data))).toMatchObject({
    "@type": "Article",
    headline: `SD-2026-001 · ${title}`,
    datePublished: "2026-03-16",
  });
  expect(site.read("feed.xml")).toContain("A &lt;/script&gt; &amp; \ufffd[0m title");
});
