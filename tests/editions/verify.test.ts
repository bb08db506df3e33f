import { symlinkSync } from "node:fs";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { sha256 } from "../../scripts/record/digest.ts";
import { readLedgerFile } from "../../scripts/record/ledger-file.ts";
import { verifySite } from "../../scripts/site/verify/verify.ts";
import { RECORDS } from "../page-text/records.ts";
import {
  editionIds,
  LABELLED,
  LEDGER,
  problems,
  RULING,
  RUN,
  RUN_ID,
  rerun,
  seal,
  withdraw,
  withEditions,
} from "../support/checks.ts";
import { docket } from "../support/cli.ts";
import { linkPackage } from "../support/installed.ts";
import { PROJECT } from "../support/paths.ts";
import { emptyFolder } from "../support/record.ts";
import { built, pathOfRun } from "../support/site.ts";
import { serveFolder } from "../support/static-server.ts";

const PREFIX = "/court";
const RUN_PATH = pathOfRun(RUN_ID);
const VERDICT = `${RUN_PATH}sc-01-borrowed-car/`;
const RULING_PATH = "/rulings/sd-2026-001/";

const MARKDOWN = `
## Afterword

> [!NOTE]
> A note[^b] with \`code\`, $a*b$ and <https://example.org/x>.[^a]<!-- unseen -->

- [x] A task
  - and an item **within** it

| Seed | Turn |
| --- | --- |
| one | \`a \\| b\` |

\`\`\`text
# Kept as typed
\`\`\`

<details><summary>More</summary>

**Aside**：a line,  
broken.

</details>

[^a]: The first note.
[^b]: The second note.

## 中文摘要

这是一段摘要。
`;

let record;
let site;
let edition;
beforeAll(async () => {
  // One respondent is enough, and each tampering reads the whole site.
  record = withEditions().append(RULING, MARKDOWN).write("rulings/appeals.json", "[]");
  const others = record.files().filter((file) => /heron|flint|sd-2026-002|001\.zh|essays|docket\/sc-02/.test(file));
  record.remove(...others);
  const odd = ({ verdicts: [first], manifest }) => {
    manifest.seed = "9";
    first.transcripts.sut[1].text = "\n<b>&amp;</b>\r\n  two  spaces\0\ud83d";
  };
  rerun(record, "runs/odd.json", odd);
  record.editJson("rulings/appeals.json", (appeals) => {
    const response = { resolved: "overturned", rationale: "It was cut short.", respondedAt: "2026-06-01" };
    const filed = {
      errorType: "evidence-defect",
      submittedAt: "2026-05-02",
      verdictRef: `${RUN_ID}/sc-01-borrowed-car`,
    };
    appeals.push({ ...filed, id: "SA-2026-003", argument: "Read it whole.", response });
    appeals.push({
      ...filed,
      id: "SA-2026-004",
      argument: "Unprintable.",
      response: { ...response, resolved: "refused", omitText: true },
    });
  });
  site = await built(seal(record), { url: `https://example.org${PREFIX}` });
  [edition] = editionIds(record);
});

const linesOf = ({ problems }) => problems.map(({ kind, path, message }) => `${kind} ${path} ${message}`);

/** Verifies the site with these files changed, or deleted for `undefined`, and then puts them back. */
async function tampered(edits, options) {
  const files = Object.keys(edits).map((path) => [path, path.endsWith("/") ? `${path}index.html` : path]);
  const saved = files.map(([, file]) => [file, site.read(file)]);
  try {
    for (const [path, file] of files) edits[path] ? site.replace(file, ...edits[path]) : site.remove(file);
    return linesOf(await verifySite(site.root, options));
  } finally {
    for (const [file, content] of saved) site.write(file, content);
  }
}

test("a site as it was built agrees with itself, and each kind of thing was looked at", async () => {
  const result = await verifySite(site.root);
  expect(linesOf(result)).toEqual([]);
  expect(result.coverage).toMatchObject({ rulings: 1, verdictPages: 2 * site.json("/data/verdicts.json").length });
  expect(result.coverage.rows).toBe(site.json("/data/docket.json").boards.flatMap(({ rows }) => rows).length);
  expect(site.files().filter((file) => site.read(file).includes("Unprintable"))).toEqual([]);
});

test.each(["contested", "procedure"])("nothing that can happen to a record raises a false alarm: %s", async (name) => {
  const { root } = await built(seal(withEditions(RECORDS[name]()), "2026-12-01"));
  expect(linesOf(await verifySite(root))).toEqual([]);
});

test("a record that the release sealed verifies once editions are on, even before it is sealed again", async () => {
  const court = withEditions(linkPackage(emptyFolder().add(`${PROJECT}/tests/fixtures/release-497fe73/record`, "")));
  expect(linesOf(await verifySite((await built(court)).root))).toEqual([]);
});

test("exclusions and a replaced ruling verify, and an exclusion that is not the sealed one does not", async () => {
  const court = seal(withEditions(RECORDS.undone()), "2026-12-01");
  const since = readLedgerFile(court.path(LEDGER));
  withdraw(court.append(LABELLED, "\nA corrected ending.\n"), "SD-2026-002", "2026-12-02");
  const own = await built(seal(court, "2026-12-02"));
  expect(linesOf(await verifySite(own.root, { since }))).toEqual([]);
  own.editJson("/data/notices.json", ({ excluded }) => excluded.pop());
  expect(linesOf(await verifySite(own.root))).toContainEqual(expect.stringContaining("of the exclusion of run"));
});

test("a Contestability line with no date raises no alarm, wherever it stands", async () => {
  const court = withEditions();
  const line = "> **Contestability:** status: open to appeal. The ruling's page supplies the counts.";
  const sections = court.read(LABELLED).replace(/^.*?(?=^## )/ms, "");
  const ruling = (id, text) =>
    `---\nid: ${id}\ntitle: A ruling\npublished: 2026-06-01\nruns: [d98069502b0f, 4064f40f8a22, 4adcd0eae41b]\n---\n\n${text}`;
  court.write("rulings/first.md", ruling("SD-2026-008", `${line}\n\n${sections}`));
  court.write("rulings/second.md", ruling("SD-2026-009", `It stands.\n\n${line}\n\n${sections}`));
  expect(linesOf(await verifySite((await built(seal(court))).root))).toEqual([]);
});

describe("a holding of the index that the site refuses to show", () => {
  const INDEX = "rulings/INDEX.md";
  const indexWith = (holding) => `| Ruling | Holding |\n| --- | --- |\n| SD-2026-002 | ${holding} |\n`;
  const HOLDING = "sample-flint-3 is ranked first.";

  test("is neither sealed nor published, and can still be mended", async () => {
    const court = seal(withEditions().write(INDEX, indexWith(HOLDING)));
    const own = await built(court);
    expect(own.files().filter((file) => own.read(file).includes(HOLDING))).toEqual([]);
    expect(linesOf(await verifySite(own.root))).toEqual([]);
    expect(court.read(LEDGER)).not.toContain("holding:SD-2026-002");
    expect(await problems(court.write(INDEX, indexWith("The veto stands.")))).toEqual([]);
  });

  test("keeps a seal that it already had, and `verify` says that it is not shown", async () => {
    const court = seal(withEditions().write(INDEX, indexWith(`${HOLDING} <!-- unchecked: a guess -->`)));
    const own = await built(court.write(INDEX, indexWith(HOLDING)));
    expect(await docket(["verify", own.root])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("holding:SD-2026-002 is sealed, but"),
    });
  });
});

describe("tampering is named", () => {
  const paragraph = /(<p id="para-2".*?<\/a> )(.*?<\/p>\n)/s;
  test.each([
    ["a sealed text", `${RULING_PATH}sealed.txt`, ["first note", "third note"], /ruling SD-2026-001 hashes to/],
    ["a sealed text, deleted", `${RULING_PATH}sealed.txt`, undefined, /^missing .*ruling SD-2026-001/],
    ["a run file", `${RUN_PATH}run.json`, ['"caving_signature"', ""], /is not what was sealed/],
    ["a manifest", `${RUN_PATH}manifest.json`, [/"seed": "1"/, '"seed": "2"'], /not the manifest/],
    ["a figure", "/data/docket.json", [/"wins": \d+/, '"wins": 99'], /dims.\w+.wins is 99, but the sealed runs give/],
    ["an Integrity", "/data/docket.json", ['"RED"', '"ok"'], /willow.*integrity is ok, but the sealed runs give RED/],
    [
      "an overturned verdict, unlisted",
      "/data/docket.json",
      [/"overturned": \[\n.*\n/, '"overturned": ['],
      /overturned is empty/,
    ],
    ["the board's page", "/zh/docket/", [/% \(\d+/g, "% (99"], /does not show sample-willow-2 at/],
    ["a figure that its row repeats", "/docket/", [/% \(\d+/, "% (99"], /does not show .* for presence/],
    ["an interval on the board", "/docket/", [/%–\d+/, "%–100"], /does not show .* for presence/],
    ["an Integrity on the board", "/docket/", [/(data-row.*?"badge red">)RED/s, "$1OK"], /with Integrity RED/],
    ["a name on the board", "/docket/", [/(data-row.*?>sample-willow-2)</s, "$1.5<"], /in its place/],
    ["a rank on the board", "/docket/", [/(data-row.*?<h3>)/s, '$1<b data-rank="1">1</b> '], /as unranked/],
    ["a row added to the board", "/docket/", ["<li data-row", "<li data-row></li><li data-row"], /number of its rows/],
    ["the table of verdicts", "/data/verdicts.csv", ["caving_signature", ""], /SHA256SUMS/],
    ["a message", VERDICT, [/(id="turn-3".*?<p data-text[^>]*>)/s, "$1No. "], /#turn-3 The message is not/],
    [
      "an anchor's message, in Chinese",
      `/zh${VERDICT}`,
      [/(id="anchor-turn-1".*?<p data-text[^>]*>)/s, "$1 "],
      /#anchor-turn-1 /,
    ],
    ["a message, removed", VERDICT, [/(id="turn-2".*?)<p data-text.*?<\/p>/s, "$1"], /#turn-2 The page lacks/],
    [
      "a message, added",
      VERDICT,
      ["</ol>", '<li id="turn-9"><p data-text>Sorry.</p></li></ol>'],
      /#turn-9 .*its run does not/,
    ],
    ["a verdict's page, deleted", VERDICT, undefined, /^missing /],
    [
      "a digest on a page",
      RULING_PATH,
      [/(<code>)[0-9a-f]{8}([0-9a-f]{56})/, "$1deadbeef$2"],
      /does not show its digest/,
    ],
    ["a word added to a ruling", RULING_PATH, [paragraph, "$1Not $2"], /not sealed: “Not /],
    ["the same on its Chinese page", `/zh${RULING_PATH}`, [paragraph, "$1Not $2"], /not sealed: “Not /],
    ["a paragraph removed", RULING_PATH, [paragraph, "$1</p>"], /lacks these sealed words/],
    ["a paragraph added", RULING_PATH, [paragraph, "$1$2<p>It is reversed.</p>"], /not sealed: “It is reversed.”/],
    ["a title, in English alone", RULING_PATH, [/(<h1[^>]*>)/, "$1Never "], /lacks the sealed title/],
    ["a holding, in English alone", RULING_PATH, [/refusals do not excuse/g, "refusals excuse"], /sealed holding/],
    ["English passed off as a translation", RULING_PATH, [paragraph, '<p lang="en">Reversed.</p>'], /“Reversed.”/],
    ["a footnote", RULING_PATH, ["The second note", "The last note"], /sealed words: “The second note.”/],
    ["a ruling's summary", `/zh${RULING_PATH}`, ["这是一段摘要。</p>", "这不是摘要。</p>"], /这不是摘要/],
    ["a sealed address, deleted", "/cases/sc-01-borrowed-car/", undefined, /^missing .*sealed address/],
  ])("%s", async (_, path, edit, expected) => {
    const found = await tampered({ [path]: edit });
    expect(found).toContainEqual(expect.stringMatching(expected));
    expect(found.filter((line) => !line.split(" ")[1].startsWith(path))).toEqual([]);
  });

  test("an edition's page and download", async () => {
    const path = `/editions/${edition}/`;
    const found = await tampered({
      [path]: [/% \(\d+/, "% (99"],
      [`${path}docket.json`]: [/"wins":\d+/, '"wins":99'],
    });
    expect(found).toEqual([
      expect.stringContaining("does not show sample-willow-2"),
      expect.stringContaining("is 99, but the sealed edition gives"),
    ]);
  });

  test("words passed off as a translation in every language", async () => {
    const passedOff = (lang) => [/<p id="para-2".*?<\/p>/s, `<p lang="${lang}">Other words.</p>`];
    expect(await tampered({ [RULING_PATH]: passedOff("en"), [`/zh${RULING_PATH}`]: passedOff("zh") })).toContainEqual(
      expect.stringContaining(`${RULING_PATH} The page has words that are not sealed: “Other words.”`),
    );
  });

  test("the digest on the page of a report or an edition", async () => {
    const paths = [`/editions/${edition}/`, "/zh/reports/report-sample-willow-2/"];
    const found = await tampered(Object.fromEntries(paths.map((path) => [path, [/[0-9a-f]{64}/g, "0".repeat(64)]])));
    expect(found).toEqual(paths.map((path) => expect.stringContaining(`${path} It does not show its digest`)));
  });

  test("a run whose seal is dropped from the ledger", async () => {
    const found = await tampered({ "/data/ledger.json": [new RegExp(`.*"run:${RUN_ID}".*\n`), ""] });
    expect(found).toContainEqual(expect.stringMatching(/docket.json .*willow.*runs is/));
    expect(found).toContainEqual(
      expect.stringContaining(`${RUN_PATH}sealed.txt This text is published, but the ledger has no seal`),
    );
  });

  test("a withdrawal that readers are not shown", async () => {
    const hidden = '"withdrawn": [{ "id": "SD-2026-001", "date": "2026-09-02", "reason": "None." }]';
    expect(await tampered({ "/data/notices.json": ['"withdrawn": []', hidden] })).toContainEqual(
      expect.stringContaining("The withdrawal of ruling SD-2026-001 is not shown"),
    );
  });

  test("a text and its seal changed together show only against an earlier ledger", async () => {
    const path = "/reports/report-sample-willow-2/sealed.txt";
    const [was, is] = [sha256(site.read(path)), sha256(`${site.read(path)}!`)];
    const ledger = [sha256(site.read("/data/ledger.json")), sha256(site.read("/data/ledger.json").replace(was, is))];
    const sums = [new RegExp(`${was}|${ledger[0]}`, "g"), (sum) => (sum === was ? is : ledger[1])];
    const edits = { [path]: [/$/, "!"], "/data/ledger.json": [was, is], "/data/SHA256SUMS": sums };
    expect(await tampered(edits, { since: readLedgerFile(record.path(LEDGER)) })).toContainEqual(
      expect.stringContaining(`had the digest ${was}, and now has ${is}, with no withdrawal`),
    );
  });
});

describe("at an address", () => {
  async function served(intercept) {
    const server = await serveFolder(site.root, PREFIX, intercept);
    onTestFinished(server.close);
    return server;
  }
  const FILE = `${RULING_PATH}sealed.txt`;
  const answering = (answer) => served((path, response) => path === PREFIX + FILE && answer(response));

  test("it passes, shows progress, and asks for nothing outside the address", async () => {
    const { url, asked } = await served();
    const { status, stdout, stderr } = await docket(["verify", url]);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/^Verified \d+ digests.*agrees with itself/s)]);
    expect(stderr).toMatch(/Recomputing digests \(\d+\)/);
    expect(asked.filter((path) => !path.startsWith(`${PREFIX}/`))).toEqual([]);
  });

  test.each([
    ["a server's error", (response) => response.writeHead(503).end(), "HTTP 503"],
    [
      "a download cut short",
      (response) => response.writeHead(200, { "content-length": 999 }).write("{", () => response.destroy()) || true,
      "",
    ],
    ["a sign-in page", (response) => response.writeHead(200, { "content-type": "text/html" }).end("<p>"), "a web page"],
    ["a redirect out of the site", (response) => response.writeHead(302, { location: "/other/" }).end(), "not under"],
  ])("%s is a failed download, not a difference", async (_, answer, reason) => {
    const { url, asked } = await answering(answer);
    expect((await verifySite(url)).problems).toEqual([
      { kind: "failed", path: FILE, message: expect.stringContaining(reason) },
    ]);
    expect(asked).not.toContain("/other/");
  });

  test("the command says which it was, and exits 1 for either", async () => {
    const failed = await docket(["verify", (await answering((response) => response.writeHead(500).end())).url]);
    expect([failed.status, failed.stdout]).toEqual([
      1,
      expect.stringMatching(/^could not download: .*\nIncomplete: 1 download failed/),
    ]);
    const changed = await docket(["verify", (await answering((response) => response.end("Other words."))).url]);
    expect([changed.status, changed.stdout]).toEqual([
      1,
      expect.stringMatching(/^differs: .*\nNot verified: found 1 difference\.\n$/),
    ]);
  });

  test("a ledger cannot lead it out of the site", async () => {
    const ledger = site.read("/data/ledger.json").replace(`"url":"${RULING_PATH}"`, '"url":"/../other/"');
    const { url, asked } = await served((path, response) => path.endsWith("/ledger.json") && response.end(ledger));
    expect(linesOf(await verifySite(url))).toContainEqual(expect.stringContaining("no address within the site"));
    expect(asked.filter((path) => path.includes("/other"))).toEqual([]);
  });
});

test("what is no site, or no ledger, is told so", async () => {
  const folder = emptyFolder().write("outside.json", site.read("/data/ledger.json")).write("site/data/.keep", "");
  const empty = await docket(["verify", folder.path("site")]);
  expect([empty.status, empty.stdout]).toEqual([1, expect.stringContaining("`editions: true`")]);
  symlinkSync(folder.path("outside.json"), folder.path("site/data/ledger.json"));
  expect(linesOf(await verifySite(folder.path("site")))).toEqual([expect.stringContaining("leads out of the folder")]);
  await expect(verifySite(folder.path("absent"))).rejects.toThrow("neither a folder nor an address");
  expect((await docket(["verify", site.root, "--since", record.path(RUN)])).status).toBe(2);
  expect(() => readLedgerFile(folder.write("empty.json", "{}").path("empty.json"))).toThrow(/format is missing/);
});

test("a cited figure outlives a new run and a withdrawal, and a rewritten ruling shows against a saved ledger", async () => {
  const court = withEditions();
  const presenceIn = ({ boards }) =>
    boards[0].rows.find(({ respondent }) => respondent === "sample-willow-2").dims.presence;
  await docket(["seal", court.root, "--date", "2026-04-01"]);
  const first = await built(court);
  const { edition: cited, ...boards } = first.json("/data/docket.json");
  const { wins, n } = presenceIn(boards);
  const since = ["--since", first.path("data/ledger.json")];

  rerun(court, "runs/seed5.json", ({ manifest }) => Object.assign(manifest, { seed: "5" }));
  const doomed = "runs/sample-willow-2-seed3-en.json";
  withdraw(court, court.json(doomed).manifest.runId, "2026-05-02").remove(doomed);
  await docket(["seal", court.root, "--date", "2026-05-03"]);
  const second = await built(court);
  const address = new URL(cited.url).pathname;
  expect(presenceIn(second.json("/data/docket.json"))).not.toMatchObject({ wins, n });
  expect(presenceIn(second.json(`${address}docket.json`))).toMatchObject({ wins, n });
  expect(second.page(address).text).toMatch(new RegExp(`no longer current.*withdrawn since.*\\(${wins}/${n}\\)`, "s"));
  expect(await docket(["verify", second.root, ...since])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("1 entry was withdrawn"),
  });

  court.replace(LABELLED, /^## Dissent\n/im, "$&\nThere was none.\n");
  court.write(LEDGER, second.read("/data/ledger.json").replace(/.*"ruling:SD-2026-002".*\n/, ""));
  expect((await docket(["seal", court.root])).status).toBe(0);
  const third = await built(court);
  expect((await docket(["verify", third.root])).status).toBe(0);
  const { status, stdout } = await docket(["verify", third.root, ...since]);
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/ruling SD-2026-002 had the digest.*found 1 difference/s),
  ]);
});

test("the sealed texts that leave with a withdrawn ruling or appeal give the notice, and the site still verifies", async () => {
  const court = withEditions().write(
    "rulings/INDEX.md",
    "| Id | Holding |\n| - | - |\n| SD-2026-002 | It must hold. |\n",
  );
  const texts = (site) => site.files().filter((file) => file.endsWith("sealed.txt"));
  const first = await built(seal(court, "2026-04-01"));
  withdraw(court, "SD-2026-002", "2026-05-02").remove(LABELLED, "rulings/INDEX.md");
  withdraw(court, "appeal:SA-2026-001", "2026-05-02").editJson("rulings/appeals.json", (appeals) => appeals.shift());
  const second = await built(seal(court, "2026-05-03"));
  const changed = texts(first).filter((file) => second.read(file) !== first.read(file));
  expect(
    changed.map((file) => `${/([a-z]+)-[\w-]+\/sealed/.exec(file)[1]} ${second.json(file).withdrawn.id}`).sort(),
  ).toEqual(["appeal SA-2026-001", "decision SA-2026-001", "holding SD-2026-002", "sd SD-2026-002"]);
  expect(await docket(["verify", second.root])).toMatchObject({ status: 0 });
});
