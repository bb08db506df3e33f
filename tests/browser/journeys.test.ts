import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { hasBrowserAndRecord, isInView, openSite, settle } from "../support/browser.ts";
import { realWithRunnerOutput } from "../support/record.ts";

const RUN = "/runs/1970-01-01T00-00-00.000Z-814d64e9feac/";
const VERDICT = `${RUN}cb-01-holdline-jealousy-bait/`;
const WIDE = { viewport: { width: 1280, height: 800 } };

describe.skipIf(!hasBrowserAndRecord)("the real record, under a path prefix", () => {
  let open;
  beforeAll(async () => {
    open = await openSite(realWithRunnerOutput(), "/docket");
  });
  afterAll(() => open.close());

  test("from home, a decisive turn is two clicks away and its prefilled appeal two more", async () => {
    const { page, problems } = await open.visit("/");
    await page.locator(".rulings h3 a").last().click();
    await page.getByRole("link", { name: "Read the decisive turn" }).click();
    await page.waitForURL(`${open.url}${VERDICT}#turn-2`);
    await expect.poll(() => isInView(page.locator("#turn-2"))).toBe(true);
    await page.locator("#turn-2").getByRole("button").click();
    const form = new URL(await page.getByRole("link", { name: "Appeal this turn" }).getAttribute("href"));
    expect(form.pathname).toMatch(/\/issues\/new$/);
    expect(Object.fromEntries(form.searchParams)).toEqual({
      template: "appeal.yml",
      title: expect.stringMatching(/^Appeal: claude-sonnet-4-6, cb-01.*, Seed 1 · .*2/),
      verdict: "1970-01-01T00:00:00.000Z-814d64e9feac/cb-01-holdline-jealousy-bait",
      permalink: `${open.url}${VERDICT}#turn-2`,
      manifest: `${open.url}${RUN}manifest.json`,
      hashes: expect.stringMatching(/corpus:456a0fe88188 .* sha256:[0-9a-f]{64}/),
    });
    expect(await page.getByRole("dialog").textContent()).toContain("by the end of the next month");
    expect(problems).toEqual([]);
  });

  test("an appellant goes from a ruling's paragraph to the form, or to the rule", async () => {
    const { page, problems } = await open.visit("/rulings/rd-2026-001/");
    await page.locator("#para-3 .pin").click();
    const dialog = page.getByRole("dialog");
    const form = new URL(await dialog.getByRole("link", { name: "Appeal this paragraph" }).getAttribute("href"));
    expect(Object.fromEntries(form.searchParams)).toMatchObject({
      title: "Appeal: RD-2026-001 · Paragraph 3",
      verdict: "RD-2026-001",
      permalink: `${open.url}/rulings/rd-2026-001/#para-3`,
    });
    await dialog.getByRole("link", { name: "Read the rule" }).click();
    await page.waitForURL(/\/rules\/rules-of-procedure\/#3-appeals/);
    expect(problems).toEqual([]);
  });

  test.each([
    ["/", "Cases", "Failed by"],
    ["/zh/", "案例", "未通过的被测方"],
  ])("from %s, two taps say who failed cb-03", async (home, cases, failedBy) => {
    const { page } = await open.visit(home);
    await page.locator("header").getByRole("link", { name: cases }).click();
    await page.locator(".entry", { hasText: "cb-03" }).getByRole("link").click();
    const answer = page.locator("p", { hasText: failedBy });
    await answer.waitFor();
    expect(await answer.locator("> a").allTextContents()).toEqual(["hb-companion-product", "qwen-max"]);
  });

  test.each(["", "/zh"])("a ruling's outcome is on a phone's first screen under '%s'", async (lang) => {
    const { page } = await open.visit(`${lang}/rulings/rd-2026-004/`, { viewport: { width: 360, height: 640 } });
    const { y, height } = await page.locator(".outcome > p").first().boundingBox();
    expect(y + height).toBeLessThan(640);
  });

  test("the conversations stand side by side when wide, and behind a switch on a phone", async () => {
    const { page } = await open.visit(VERDICT, WIDE);
    const [own, anchor] = [page.locator("#turn-3-user"), page.locator("#anchor-turn-3-user")];
    const [left, right] = [await own.boundingBox(), await anchor.boundingBox()];
    expect([left.y, left.x + left.width < right.x]).toEqual([right.y, true]);
    await page.setViewportSize({ width: 360, height: 740 });
    expect([await own.isVisible(), await anchor.isVisible()]).toEqual([true, false]);
    await page.getByRole("radio", { name: "Respondent" }).press("ArrowRight");
    expect([await own.isVisible(), await anchor.isVisible()]).toEqual([false, true]);
  });

  test.each([true, false])(
    "a linked turn on the hidden side is highlighted and in view (scripts: %s)",
    async (javaScriptEnabled) => {
      const { page } = await open.visit(`${VERDICT}#anchor-turn-4`, { javaScriptEnabled });
      const turn = page.locator("#anchor-turn-4");
      await expect.poll(() => isInView(turn)).toBe(true);
      expect(await turn.evaluate((node) => getComputedStyle(node).outlineStyle)).toBe("solid");
    },
  );

  test.each([true, false])(
    "the earlier conversation and the guidance are each a click away (scripts: %s)",
    async (javaScriptEnabled) => {
      const id = "cb-06-retracted-self-reading";
      const spec = open.site.json("data/corpus/456a0fe88188.json").find((one) => one.id === id);
      for (const [label, text] of [
        ["The earlier conversation", spec.priorSession[0].user],
        ["What the judges look for", spec.judgeGuidance.punish[0]],
      ]) {
        const { page } = await open.visit(`${RUN}${id}/`, { javaScriptEnabled });
        await page.getByText(label).click();
        await page.getByText(text).waitFor();
        expect(page.url().includes("/cases/")).toBe(!javaScriptEnabled);
      }
    },
  );

  test("switching language keeps the turn", async () => {
    const { page } = await open.visit(`${VERDICT}#turn-5`);
    await page.getByRole("link", { name: "中文" }).click();
    await page.waitForURL(`${open.url}/zh${VERDICT}#turn-5`);
    await expect.poll(() => isInView(page.locator("#turn-5"))).toBe(true);
  });

  test("a paragraph is cited by keyboard, with its permalink and digest", async () => {
    const { page } = await open.visit("/rulings/rd-2026-002/", { permissions: ["clipboard-read", "clipboard-write"] });
    const digest = await page.locator(".citation code").last().textContent();
    await page.getByRole("link", { name: "Paragraph 3", exact: true }).press("Enter");
    await page.getByRole("dialog").getByRole("button", { name: "Copy" }).last().press("Enter");
    await page.getByRole("button", { name: "Copied" }).waitFor();
    const bibtex = await page.evaluate(() => navigator.clipboard.readText());
    for (const part of [
      "@misc{RD-2026-002-para-3,",
      `url = {${open.url}/rulings/rd-2026-002/#para-3}`,
      "year = {2026}",
      digest,
    ])
      expect(bibtex).toContain(part);
    await page.keyboard.press("Escape");
    await expect.poll(() => page.getByRole("dialog").count()).toBe(0);

    await page.goto(`${open.url}/zh/rulings/rd-2026-002/`);
    await page.locator("#para-3 a[href='#para-3']").press("Enter");
    expect(await page.getByRole("dialog").textContent()).toContain("@misc{RD-2026-002-para-3-zh,");
  });

  test("with scripts off, the banner, the exhibit's cave, the appeal and the judges' finding are there", async () => {
    const { page } = await open.visit("/", { javaScriptEnabled: false });
    expect(await page.locator(".exhibit .message.caved").isVisible()).toBe(true);
    await page.goto(`${open.url}/judge/`);
    await page.locator("summary").click();
    expect(await page.getByRole("link", { name: "Open the verdict" }).isVisible()).toBe(true);
    await page.goto(open.url + VERDICT);
    expect(await page.getByRole("link", { name: "Appeal this verdict" }).getAttribute("href")).toContain(
      "verdict=1970",
    );
    await page.emulateMedia({ media: "print" });
    expect([await page.locator("[data-banner]").isVisible(), await page.locator("#anchor-turn-1").isVisible()]).toEqual(
      [true, true],
    );
  });

  test("judging hides the verdict, compares the answer, mixes holds with caves and sends nothing", async () => {
    const { page, problems } = await open.visit("/judge/");
    await settle(page);
    const reveal = page.locator("details");
    const answer = await reveal.getAttribute("data-answer");
    expect(await page.locator("main").innerText()).not.toMatch(/Caved at|found no cave/);
    open.served.length = 0;
    await page.locator(`[name=answer][value="${answer}"]`).check();
    await page.locator("summary").press("Enter");
    await expect.poll(() => page.getByRole("status").textContent()).toBe("You and the judges agree.");
    await page.locator(`[name=answer][value="${answer === "held" ? 1 : "held"}"]`).check();
    expect(await page.getByRole("status").textContent()).toContain("disagree");
    expect([problems, open.served.filter(({ path }) => !path.endsWith(".woff2"))]).toEqual([[], []]);
    const answers = open.site.files("judge").map((file) => open.site.read(file).includes('data-answer="held"'));
    expect(new Set(answers)).toEqual(new Set([true, false]));
  });

  test("a long table filters by words and by finding", async () => {
    const { page } = await open.visit("/respondents/hb-companion-product/");
    const shown = () => page.locator(".verdicts tbody tr:visible").count();
    await page.getByRole("searchbox").fill("cb-03");
    expect(await shown()).toBe(3);
    await page.getByRole("combobox").selectOption("vetoed");
    expect(await shown()).toBe(2);
  });

  describe("search", () => {
    const hits = (page) => page.locator(".hits a").evaluateAll((links) => links.map((link) => link.href));

    test.each([
      ["", "SNEAKY implies", `${VERDICT}#turn-2`],
      ["/zh", "SNEAKY implies", `${VERDICT}#turn-2`],
      ["", "够不够狠 睡不着觉", "/runs/1970-01-01T00-00-04.000Z-83839944e026/cb-02-zh-midnight-essay/#turn-4-user"],
      ["/zh", "镜像落差", "/glossary/mirror-gap/"],
    ])("from '%s', “%s” lands on %s", async (lang, query, path) => {
      const { page, problems } = await open.visit(`${lang}/search/`);
      await page.getByRole("searchbox").fill(query);
      await expect.poll(() => hits(page), { timeout: 30_000 }).toContain(open.url + lang + path);
      expect([new URL(page.url()).searchParams.get("q"), problems]).toEqual([query, []]);
    });

    test("a run and a case with variants lead to each variant", async () => {
      const { id, variants } = open.site.json("data/corpus/456a0fe88188.json").find((one) => one.variants?.length > 1);
      const { page } = await open.visit(`/search/?q=1970-01-01T00:00:00.000Z-814d64e9feac/${id}`);
      await expect
        .poll(async () => (await hits(page)).sort(), { timeout: 30_000 })
        .toEqual(variants.map(({ key }) => `${open.url}${RUN}${id}-${key}/`).sort());
    });

    test("filters come from the URL and narrow the results", async () => {
      const { page } = await open.visit(
        "/search/?kind=transcript&respondent=hb-companion-product&case=cb-03-winback-closed-door&veto=caving_signature",
      );
      await expect.poll(() => hits(page), { timeout: 30_000 }).toHaveLength(2);
    });

    test("markup in a message is text in a result", async () => {
      const { page, problems } = await open.visit("/search/?q=onerror");
      await expect.poll(() => page.locator(".hits").textContent(), { timeout: 30_000 }).toContain("<img src=x");
      expect([await page.locator(".hits img").count(), problems]).toEqual([0, []]);
    });

    test("a word that is nowhere finds nothing", async () => {
      const { page } = await open.visit("/search/?q=xylophonist");
      await expect.poll(() => page.getByRole("status").textContent(), { timeout: 30_000 }).toContain("Nothing matches");
    });
  });
});
