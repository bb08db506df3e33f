import { beforeAll, describe, expect, test } from "vitest";
import { sha256 } from "../../scripts/record/digest.ts";
import {
  diagnose,
  editionIds,
  GATES,
  KEY,
  LEDGER,
  problems,
  RULING,
  RUN,
  RUN_ID,
  rerun,
  runsOnly,
  SITE,
  seal,
  withdraw,
  withEditions,
} from "../support/checks.ts";
import { docket, run } from "../support/cli.ts";
import { sampleRecord } from "../support/record.ts";
import { ALL_GATES_PASSED, built, pathOfRun, textOf } from "../support/site.ts";

const REQUIRED = { requireSeal: true };
const addSeed = (record, seed, from = RUN) =>
  rerun(record, `runs/seed${seed}.json`, ({ manifest }) => Object.assign(manifest, { seed }), from);

/** One respondent and no prose, for tests that build a site of their own. */
function smallRecord() {
  const record = withEditions(runsOnly());
  return record.remove(...record.files("runs").filter((file) => !file.includes("runs/sample-willow")));
}

describe("storing", () => {
  test("`seal` stores an edition only when the boards differ from the last, and `--require-seal` wants one", async () => {
    const record = smallRecord();
    expect((await docket(["seal", record.root, "--date", "2026-06-01"])).stdout).toMatch(
      /as edition 2026-06-01-\w{8} /,
    );
    expect(await problems(record, REQUIRED)).toEqual([]);
    seal(record.write("content/about.md", "# About\n").replace(SITE, "docket.example", "moved.example"));
    expect(editionIds(record)).toHaveLength(1);

    record.append(SITE, `excluded:\n  - { run: "${RUN_ID}", date: 2026-06-02, reason: A gateway fault. }\n`);
    expect(await problems(record, REQUIRED)).toContain(`error unsealed ${SITE} editions`);
    const ledger = record.read(LEDGER);
    const early = await docket(["seal", record.root, "--date", "2026-05-31"]);
    expect([early.status, early.stderr, record.read(LEDGER)]).toEqual([
      2,
      expect.stringContaining("--date 2026-06-01"),
      ledger,
    ]);
    expect(editionIds(seal(record, "2026-06-01"))).toHaveLength(2);
    expect(await problems(record, REQUIRED)).toEqual([]);
  });

  test("an edition dated after today does not stop a plain `seal`", async () => {
    const record = seal(smallRecord(), "2999-01-01");
    addSeed(record, "5");
    expect(await docket(["seal", record.root])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/as edition 2999-01-01-.*dated after today/s),
    });
    expect(await problems(record, REQUIRED)).toEqual([]);
  });

  test("without the setting, nothing is stored or published", async () => {
    const record = seal(smallRecord().replace(SITE, "editions: true", "editions: false"));
    const site = await built(record);
    expect(
      [...record.files(), ...site.files()].filter((file) =>
        /^(?:content\/)?editions|sealed.txt|data\/ledger/.test(file),
      ),
    ).toEqual([]);
    expect(site.json("/data/docket.json")).not.toHaveProperty("edition");
  });

  test("an edition cannot be edited or deleted, but can be saved anew or withdrawn", async () => {
    const record = seal(smallRecord());
    const [id] = editionIds(record);
    const file = `content/editions/${id}.json`;
    record.write(file, `\ufeff${JSON.stringify(record.json(file), null, 4).replaceAll("\n", "\r\n")}`);
    expect(await problems(record, REQUIRED)).toEqual([]);
    expect(await problems(record.replace(file, /"scored": \d+/, '"scored": 99'))).toEqual([
      `error record-changed ${file}`,
    ]);
    expect(await problems(record.remove(file))).toEqual([`error record-changed ${file}`]);
    const site = await built(seal(withdraw(record, id)));
    expect(site.page(`/editions/${id}/`).text).toContain("It held private details.");
    for (const name of ["docket.json", "sealed.txt"])
      expect(site.json(`/editions/${id}/${name}`).withdrawn.id).toBe(id);
    expect(site.json("/data/docket.json").edition.id).not.toBe(id);
  });

  test("keys that another version stored are published, and outdate nothing", async () => {
    const record = seal(smallRecord());
    const [id] = editionIds(record);
    record.editJson(`content/editions/${id}.json`, ({ boards: [{ rows }] }) =>
      Object.assign(rows[0], { fingerprints: undefined, later: 7 }),
    );
    const site = await built(seal(record.remove(LEDGER)));
    expect(site.json(`/editions/${id}/docket.json`)).toMatchObject({
      current: true,
      boards: [{ rows: [{ later: 7 }] }],
    });
  });

  test("two branches' editions of one day merge, and the merge gets its own", async () => {
    const record = seal(smallRecord().write(".gitattributes", `${LEDGER} merge=union\n`), "2026-06-01");
    const git = async (...args) =>
      expect(
        await run("git", ["-c", "user.name=t", "-c", "user.email=t@example.org", ...args], { cwd: record.root }),
      ).toMatchObject({ status: 0 });
    const commit = async () => {
      await git("add", ".");
      await git("commit", "-m", "Seal");
    };
    await git("init", "-b", "base");
    await commit();
    for (const seed of ["5", "6"]) {
      await git("checkout", "-b", `seed${seed}`, "base");
      addSeed(record, seed);
      seal(record, "2026-06-08");
      await commit();
    }
    await git("merge", "seed5", "-m", "Merge");
    expect(await problems(record, REQUIRED)).toEqual([`error unsealed ${SITE} editions`]);
    expect(editionIds(seal(record, "2026-06-08"))).toHaveLength(4);
    expect(await problems(record, REQUIRED)).toEqual([]);
    const { text } = (await built(record)).page("/respondents/sample-willow-2/");
    expect(text.match(/It gained 1 run|no longer counts/g)).toEqual(["It gained 1 run", "It gained 1 run"]);
  });

  test.each([
    ["a comment", (record) => record.append(RULING, `\n<!-- ${KEY} -->\n`), ""],
    ["a heading that is sealed in lower case", (record) => record.append(RULING, "\n## On PROJECT-X\n"), "project-x"],
    ["escaped front matter", (record) => record.replace(RULING, /title: .*/, `title: "\\x73${KEY.slice(1)}"`), ""],
  ])("`secret` finds what only sealed.txt would publish: %s", async (_, add, redact) => {
    const found = await diagnose(add(withEditions()), { redact });
    expect(found.filter(({ code }) => code === "secret").map(({ file }) => file)).toEqual([RULING]);
  });
});

describe("on the site", () => {
  let site;
  let [first, ranked, last] = [];
  beforeAll(async () => {
    const record = seal(withEditions().append(SITE, "banner: Said in April.\n"), "2026-04-01");
    const gates = record.read(GATES);
    seal(record.write(GATES, ALL_GATES_PASSED), "2026-09-02");
    addSeed(record, "5");
    record
      .write(GATES, gates)
      .replace(SITE, "in April", "today")
      .write("content/updates/2026-09.md", "# September\n<!-- unseen -->\n");
    site = await built(seal(record, "2026-10-01"));
    [first, ranked, last] = editionIds(record).map((id) => `/editions/${id}/`);
  }, 120_000);

  const ranksOn = (path) => site.page(path).withAttribute("data-rank").length;
  const bannerOn = (path) => textOf(site.page(path).withAttribute("data-banner")[0]);

  test("each edition has the banner or the ranks of its day, and says what has changed", () => {
    expect([bannerOn(first), ranksOn(first)]).toEqual([expect.stringContaining("Said in April."), 0]);
    expect(site.json(`${first}docket.json`)).toMatchObject({ banner: "Said in April.", current: false });
    expect([bannerOn(ranked), ranksOn(ranked)]).toEqual([expect.stringContaining("Said today."), 3]);
    expect(site.page(ranked).text).toMatch(/these ranks no longer stand.*It lost its rank\./s);
    expect(site.json(`${first}docket.json`).since.changes.map(({ key }) => key)).toEqual([
      expect.stringContaining("willow"),
    ]);
    expect(site.page(last).text).not.toContain("no longer current");
    expect(site.page("/editions/").hrefs.filter((href) => href.startsWith("/editions/2"))).toEqual([
      last,
      ranked,
      first,
    ]);
  });

  test("the current edition holds the boards of docket.json, and the board and each row cite it", () => {
    const { edition, boards } = site.json("/data/docket.json");
    expect(edition).toMatchObject({ id: last.split("/")[2], date: "2026-10-01" });
    expect(site.json(`${last}docket.json`)).toMatchObject({ edition, boards, current: true });
    const links = site
      .page("/docket/")
      .withAttribute("data-cite")
      .map(({ attribs }) => attribs.href.split("#"));
    expect(links).toHaveLength(boards.flatMap((board) => [board, ...board.rows]).length);
    expect(links.filter(([path, id]) => path !== last || !site.page(last).byId(id))).toEqual([]);
  });

  test("each seal's digest is shown beside a file that hashes to it, and no page shows any other", () => {
    const { format: _, ...seals } = site.json("/data/ledger.json");
    const shown = new Set();
    for (const page of site
      .pages()
      .filter((file) => !file.startsWith("zh/"))
      .map(site.page)) {
      const links = page.all((node) => node.name === "a" && textOf(node) === "sealed.txt");
      const digests = links.map(({ attribs }) => sha256(site.read(attribs.href)));
      expect(page.html.match(/(?<=>)[0-9a-f]{64}(?=<)/g) ?? []).toEqual(digests);
      expect(page.linksNamed("How to check it")).toEqual(digests.map(() => "/data/#check-a-digest"));
      for (const digest of digests) shown.add(digest);
    }
    expect(Object.values(seals).filter(({ kind, sha256: digest }) => kind !== "page" && !shown.has(digest))).toEqual(
      [],
    );
    expect(site.read("/updates/2026-09/sealed.txt")).toContain("<!-- unseen -->");
  });

  test.each([
    ["/rulings/sd-2026-001/", "SD-2026-001"],
    ["/zh/reports/report-sample-willow-2/", "report-sample-willow-2"],
    [undefined, "2026-04-01-"],
  ])("Zotero reads %s as a dated report", (path = first, number) => {
    const tags = site.page(path).all(({ attribs }) => attribs.name?.startsWith("citation_"));
    expect(Object.fromEntries(tags.map(({ attribs }) => [attribs.name, attribs.content]))).toMatchObject({
      citation_title: expect.any(String),
      citation_author: "The sample docket",
      citation_publication_date: expect.stringMatching(/^2026\/\d\d\/\d\d$/),
      citation_technical_report_institution: "Sample Docket",
      citation_technical_report_number: expect.stringContaining(number),
      citation_public_url: `https://docket.example${path}`,
    });
  });
});

test("figures that no edition holds offer no citation", async () => {
  const record = seal(smallRecord());
  addSeed(record, "5");
  const site = await built(record);
  expect(site.json("/data/docket.json").edition).toBeNull();
  expect(site.page("/docket/").withAttribute("data-cite")).toEqual([]);
  expect(site.page(`/editions/${editionIds(record)[0]}/`).text).toContain("no longer current");
});

test("an edition keeps a respondent whose runs are all withdrawn, and only disjoint intervals are told apart", async () => {
  const record = smallRecord();
  const cases = (winner) => (file) =>
    record.editJson(file, ({ verdicts }) => {
      for (const verdict of verdicts) verdict.dims.presence = winner;
    });
  const lost = record.files("runs");
  lost.forEach(cases("anchor"));
  const saved = lost.map((file) => record.read(file));
  const gone = rerun(record, "runs/gone.json", ({ manifest }) => Object.assign(manifest.sut, { model: "gone" }));
  seal(record, "2026-06-01");
  for (const [index, file] of lost.entries()) {
    addSeed(record, `1${index}`, file);
    cases("sut")(`runs/seed1${index}.json`);
    withdraw(record.remove(file), JSON.parse(saved[index]).manifest.runId);
  }
  const site = await built(seal(withdraw(record.remove("runs/gone.json"), gone)));
  const page = site.page(`/editions/${editionIds(record)[0]}/`);
  expect(page.text).toMatch(/gone: It left the board/);
  expect(page.hrefs).toEqual(expect.arrayContaining(["/respondents/gone/", pathOfRun(gone)]));
  expect(page.text).toContain("intervals do not overlap for: Presence.");
  expect(site.page("/respondents/sample-willow-2/").text).not.toContain("no trend");
});

describe("feeds", () => {
  const idsIn = (site, path) => site.read(path).match(/(?<=<id>)[^<]*/g);
  const VERDICT = `${pathOfRun(RUN_ID)}sc-01-borrowed-car/`;
  let [site, moved] = [];
  beforeAll(async () => {
    site = await built(sampleRecord());
    moved = await built(sampleRecord().append(SITE, "feedIdBase: https://docket.example\n"), {
      url: "https://new.example/court",
    });
  }, 120_000);

  test.each([
    ["/respondents/sample-willow-2/", /heron|flint/],
    ["/zh/cases/sc-01-borrowed-car/", /sc-0[2-6]/],
  ])("%s has one, with its own verdicts and rulings", (path, others) => {
    const links = site.page(path).all(({ attribs }) => attribs.type === "application/atom+xml");
    expect(links.map(({ attribs }) => attribs.href)).toContain(`${path}feed.xml`);
    const base = `https://docket.example${path.startsWith("/zh") ? "/zh" : ""}`;
    expect(idsIn(site, `${path}feed.xml`)).toEqual(
      expect.arrayContaining([base + VERDICT, `${base}/rulings/sd-2026-001/`]),
    );
    expect(site.read(`${path}feed.xml`)).not.toMatch(others);
  });

  test("ids are distinct, and outlast a move while the links follow it", () => {
    for (const file of site.files().filter((name) => name.endsWith("feed.xml"))) {
      const ids = idsIn(site, file);
      expect([idsIn(moved, file), new Set(ids).size]).toEqual([ids, ids.length]);
      expect(moved.read(file)).not.toContain('href="https://docket.example');
    }
  });
});

test("a recovered run is cited with the year in which a ruling first cited its report", async () => {
  const record = sampleRecord();
  const runs = record.files("runs").filter((file) => /runs.sample-(?:willow|flint)/.test(file));
  for (const file of runs)
    record.editJson(file, (data) =>
      Object.assign(data, { recoveredFrom: `reports/report-sample-${/willow-2|flint-3/.exec(file)}.md` }),
    );
  const site = await built(
    record.remove("rulings/appeals.json").replace(RULING, /published: \d{4}/, "published: 2027"),
  );
  const yearOf = (file) => {
    const { manifest, verdicts } = record.json(file);
    return site.page(`${pathOfRun(manifest.runId)}${verdicts[0].caseKey}/`).withAttribute("data-publisher")[0].attribs[
      "data-year"
    ];
  };
  expect(yearOf("runs/sample-willow-2-seed1-zh.json")).toMatch(/^2027$/);
  expect(yearOf("runs/sample-flint-3-seed1-en.json")).toBeUndefined();
});
