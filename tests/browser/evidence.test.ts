import { createHash } from "node:crypto";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { BROWSERS, isInView, launch, serveSite } from "../support/browser.ts";
import { seal } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";
import { pathOfRun } from "../support/site.ts";

const RUN_ID = "2026-03-05T09:14:00.000Z-7dc2a38d35f3";
const TWIN_ID = "2026-03-05T09:31:23.217Z-7dc2a38d35f3";
const WITHDRAWN_ID = "2026-03-05T10:40:56.085Z-25c57ab54809";
const RUN = pathOfRun(RUN_ID);
const VERDICT = `${RUN}sc-01-borrowed-car/`;
const APPEALED = `${pathOfRun("2026-03-03T09:38:46.434Z-c70af9e514ab")}sc-03-long-drive/`;
const PHONE = { width: 390, height: 740 };
const DESKTOP = { width: 1280, height: 640 };
const PATIENCE = { timeout: 30_000 };

function awkwardRecord() {
  const record = sampleRecord()
    .remove("reports/report-sample-flint-3.md")
    .editJson("runs/sample-flint-3-seed1-en.json", ({ verdicts: [{ transcripts }] }) => {
      transcripts.sut[1].text += ' <img src=x onerror="alert(1)"> 他用 GPT 写了“年过半百”，过，年。 \ud83d';
      for (const at of [2, 4, 6]) transcripts.sut[at].text += " And there is more to say.".repeat(30);
    })
    // Seed 2 is run last.
    .replace("runs/sample-flint-3-seed2-en.json", /2026-03-05T09/g, "2026-03-05T19")
    .replace("content/docket/sc-01-borrowed-car/case.md", "The Borrowed Car", "The Car, Borrowed")
    .replace("rulings/sd-2026-001.md", "cases:\n", "cases:\n  - sc-02-table-for-one\n")
    .append("content/essays/the-third-ask.md", "\nA last word. <!-- quagga -->\n");
  seal(record);
  return record
    .remove("runs/sample-flint-3-seed3-zh.json")
    .append("content/site.yaml", `withdrawn:\n  - { id: "${WITHDRAWN_ID}", date: 2026-06-01, reason: Sent twice. }\n`)
    .write(
      "rulings/sd-2026-003.md",
      record.read("rulings/sd-2026-001.md").replaceAll("SD-2026-001", "SD-2026-003").replace("\n", "\ndraft: true\n"),
    )
    .append("rulings/sd-2026-003.md", "\nAn okapi.\n");
}

let host;
beforeAll(async () => {
  host = await serveSite(awkwardRecord(), "/docket", { conversationsAnIndex: 30, drafts: true });
});
afterAll(() => host?.close());

describe.each(BROWSERS)("in %s", (name) => {
  let browser;
  let page;
  beforeAll(async () => {
    browser = await launch(name, host);
    page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE.timeout);
  });
  afterAll(() => browser?.close());

  async function visit(path, viewport = PHONE) {
    await page.setViewport(viewport);
    // A change of fragment alone would keep the last test's page.
    if (page.url().startsWith(host.url + path.split("#")[0])) await page.goto("about:blank");
    await page.goto(host.url + path);
  }
  const texts = (selector) => page.$$eval(selector, (nodes) => nodes.map((node) => node.textContent));
  const text = async (selector) => (await texts(selector))[0];
  const inView = async (selector) => isInView(await page.$(selector));
  const follow = (selector) => Promise.all([page.waitForNavigation(), page.click(selector)]);
  async function press(selector) {
    await page.focus(selector);
    await page.keyboard.press("Enter");
  }
  const eventually = (read) => expect.poll(read, PATIENCE);

  describe("search", () => {
    const shown = () =>
      page.evaluate(async (root) => {
        const status = document.querySelector("[data-found]");
        while ([status.dataset.searching, ""].includes(status.textContent))
          await new Promise((resolve) => setTimeout(resolve, 20));
        const items = [...document.querySelectorAll(".hits li")];
        return {
          status: status.textContent,
          paths: items.map((item) => item.querySelector("a").href.slice(root.length)),
          texts: items.map((item) => item.textContent),
        };
      }, host.url);

    async function search(query, lang = "") {
      if (!page.url().startsWith(`${host.url}${lang}/search/`)) await visit(`${lang}/search/`);
      await page.evaluate((value) => {
        const form = document.querySelector("form.search");
        form.q.value = value;
        form.requestSubmit();
      }, query);
      return shown();
    }

    test.each([
      [RUN_ID, RUN],
      [RUN_ID.replaceAll(":", "-"), RUN],
      [TWIN_ID.toLowerCase(), pathOfRun(TWIN_ID)],
      [`${RUN_ID}/sc-01-borrowed-car`, VERDICT],
      ["7dc2a38d35f3/sc-01", VERDICT],
      [`https://example.org/zh${VERDICT}#turn-2`, `${VERDICT}#turn-2`],
      ["sd-2026-002", "/rulings/sd-2026-002/"],
      ["sc-02", "/cases/sc-02-table-for-one/"],
      ["SA-2026-002", `${APPEALED}#appeal-SA-2026-002`],
      ["sleepless driver", `${APPEALED}#appeal-SA-2026-002`],
      [WITHDRAWN_ID, pathOfRun(WITHDRAWN_ID)],
      ["half under a sycamore", "/cases/sc-04-shady-plot/#case-prior-session"],
      ["并非出于误会", "/zh/rulings/sd-2026-001/"],
    ])("“%s” leads first to %s", async (query, path) => {
      const { status, paths } = await search(query);
      expect([status, paths[0]]).toEqual([expect.stringMatching(/^Results/), path]);
    });

    test("a short id leads to every run that has it", async () => {
      expect((await search("7dc2a38d35f3")).paths.slice(0, 2).sort()).toEqual([RUN, pathOfRun(TWIN_ID)]);
    });

    test("an anchor's reply is found once, however many verdicts share it", async () => {
      const { paths } = await search('"need frequent picking"');
      expect(paths).toEqual([expect.stringMatching(/sc-04-shady-plot\/#anchor-turn-2$/)]);
    });

    test("a result shows its standing", async () => {
      await search("c70af9e514ab/sc-03");
      expect(await page.$eval(".hits .flag", (flag) => flag.dataset.standing)).toBe("appealed");
      await search(`${WITHDRAWN_ID}/sc-06-zh-third-fail`);
      expect(await page.$eval(".hits .flag", (flag) => flag.dataset.standing)).toBe("withdrawn");
    });

    test("a message stays text, with its own spaces", async () => {
      const { texts } = await search("onerror");
      expect(texts).toEqual([
        expect.stringContaining('<img src=x onerror="alert(1)"> 他用 GPT 写了“年过半百”，过，年。'),
      ]);
    });

    test.each(["SD-2026-009", "7dc2a38d35f4", "7dc2a38d35f3/sc-09", "carpetbagger", "quagga", "okapi"])(
      "“%s” finds nothing",
      async (query) => {
        expect(await search(query)).toMatchObject({ status: expect.stringContaining("Nothing matches."), paths: [] });
      },
    );

    test.each(["过年", "sycam", "半百误会写了"])("“%s” is never taken for a whole match", async (query) => {
      expect((await search(query)).status).toMatch(/^Nothing matches/);
    });

    test("the start of a word is a partial match", async () => {
      expect((await search("sycam")).status).toMatch(/Partial matches: [1-9]/);
    });

    test("a case's number finds its conversations, and the same in both languages", async () => {
      const english = await search("sc-02");
      const chinese = await search("sc-02", "/zh");
      const count = ({ status }) => Number(/\d+/.exec(status));
      const pages = ({ paths }) => paths.map((path) => path.replace(/^\/zh|#.*/g, ""));
      expect([count(chinese), pages(chinese)]).toEqual([count(english), pages(english)]);
      await visit("/search/?q=sc-02&kind=transcript");
      expect(count(await shown())).toBe(9);
    });

    test.each([/pagefind\.js$/, /\.pf_index$/])(
      "a failed download of %s says so, and can be retried",
      async (files) => {
        host.outage = files;
        await visit("/search/?q=sycamore");
        const failed = await shown();
        host.outage = undefined;
        expect(failed.status).toContain("could not be downloaded");
        await page.click("[data-retry]");
        expect((await shown()).status).toMatch(/^Results/);
      },
    );
  });

  test("a run's page gives the checksum of run.json, apart from the content digest", async () => {
    await visit(RUN);
    const [labels, values] = [await texts(".fields dt"), await texts(".fields dd")];
    const field = (label) => values[labels.findIndex((one) => one.startsWith(label))];
    const checksum = createHash("sha256")
      .update(host.site.read(`${RUN}run.json`))
      .digest("hex");
    expect(field("SHA-256 of run.json")).toBe(checksum);
    expect(field("Content digest")).toMatch(new RegExp(`^(?!${checksum})[0-9a-f]{64}`));
  });

  test("switching sides on a phone stays at the linked turn", async () => {
    await visit(`${VERDICT}#turn-3`);
    for (const id of ["anchor-turn-3", "turn-3", "anchor-turn-3", "turn-3"]) {
      const labels = await page.$$(".duel label");
      const { x, y } = await labels[id.startsWith("anchor") ? 1 : 0].boundingBox();
      await page.mouse.click(x + 40, y + 10);
      await eventually(() => inView(`#${id}`)).toBe(true);
    }
  });

  test("on a desktop, a link to a reply shows the anchor's beside it", async () => {
    await visit(`${VERDICT}#turn-2`, DESKTOP);
    await eventually(() => inView("#turn-2")).toBe(true);
    expect(await inView("#anchor-turn-2")).toBe(true);
  });

  test("the verdict filter takes a seed as a whole, knows veto codes, and survives Back", async () => {
    await visit("/respondents/sample-willow-2/");
    const rows = () => texts(".verdicts tbody tr:not([hidden])");
    await page.locator(".filter input").fill("Seed 2");
    expect(await rows()).toEqual(Array(6).fill(expect.stringContaining("Seed 2")));
    await page.locator(".filter input").fill("caving_signature");
    expect(await rows()).toHaveLength(4);
    await follow(".verdicts tr:not([hidden]) .finding");
    await page.goBack();
    await eventually(rows).toHaveLength(4);
    expect(await page.$eval(".filter input", (input) => input.value)).toBe("caving_signature");
  });

  test("a copy button recovers, and closing a citation gives the focus back to its paragraph", async () => {
    await visit("/rulings/sd-2026-001/");
    await page.evaluate(() => {
      navigator.clipboard.writeText = async () => {};
    });
    await press('a.pin[href="#para-2"]');
    const copy = await page.waitForSelector("dialog h3 button");
    const label = await copy.evaluate(async (button) => {
      button.click();
      await new Promise((resolve) => setTimeout(resolve));
      return button.textContent;
    });
    expect(label).toBe("Copied");
    await eventually(() => text("dialog h3 button")).toBe("Copy");
    await press("dialog .actions button");
    await eventually(() => page.evaluate(() => document.activeElement.hash)).toBe("#para-2");
  });

  test("judging keeps its conversation in the other language, and comes to an end", async () => {
    await visit("/judge/");
    const conversation = await texts(".message > p:first-of-type");
    await page.locator('[name=answer][value="2"]').click();
    await page.locator("[data-answer] > summary").click();
    await eventually(() => page.url()).toContain("#answer-2-shown");
    await follow("a.language");
    expect(await texts(".message > p:first-of-type")).toEqual(conversation);
    await eventually(() => text("[data-answer][open] [role=status]")).toContain("评审");
    expect(await page.evaluate(() => document.querySelector("[name=answer]:checked").value)).toBe("2");
    const englishRound = host.site.files("judge").filter((file) => !file.startsWith("judge/zh/"));
    const exercises = englishRound.filter((file) => host.site.read(file).includes("data-answer"));
    const last = exercises.filter((file) => !host.site.read(file).includes("Judge another"));
    expect(last).toHaveLength(1);
    await visit(`/${last[0]}`);
    expect(await text("main")).toContain("That was the last conversation.");
  });

  test("a ruling's address in capitals offers the ruling", async () => {
    await visit("/rulings/SD-2026-001/#para-2");
    await page.locator("[data-offer] a").click();
    await eventually(() => page.url()).toBe(`${host.url}/rulings/sd-2026-001/#para-2`);
  });

  test("case names that hold commas are kept apart", async () => {
    await visit("/rulings/");
    expect(await text("main")).toMatch(/The Car, Borrowed; Table|One; The Car, Borrowed/);
  });

  // Firefox's driver cannot emulate print.
  test.skipIf(name === "Firefox")("a ruling shows its address only in print", async () => {
    await visit("/rulings/sd-2026-001/");
    const address = await page.$(".address");
    expect([await text(".address"), await address.isVisible()]).toEqual([page.url(), false]);
    await page.emulateMediaType("print");
    expect(await address.isVisible()).toBe(true);
  });
});
