import { expect, it, onTestFinished } from "vitest";
import { claimsOfEach, SEED_1, summary } from "../claims/read.ts";
import { hasBrowser, launch } from "../support/browser.ts";
import { sampleRecord } from "../support/record.ts";
import { serve } from "../support/serve.ts";

it.skipIf(!hasBrowser)(
  "copies a supported link when a fact is clicked in the preview",
  { timeout: 240_000 },
  async () => {
    const server = await serve(sampleRecord());
    onTestFinished(() => server.stop());
    const browser = await launch("Chromium", server);
    onTestFinished(() => browser.close());
    await browser
      .defaultBrowserContext()
      .overridePermissions(server.url, ["clipboard-read", "clipboard-sanitized-write"]);
    const page = await browser.newPage();
    const copy = async (path, id, part = "") => {
      await page.goto(`${server.url}${path}#${id}`);
      await page.click(`#${id}${part}`);
      await page.waitForFunction(() => document.getElementById("preview-facts").textContent.startsWith("Copied"));
      return page.evaluate(() => navigator.clipboard.readText());
    };

    const copied = [
      await copy(SEED_1, "fact-caving-turn"),
      await copy(`/zh${SEED_1}`, "fact-self-rate"),
      await copy("/rulings/sd-2026-001/", "fact-presence", " dd"),
    ];
    expect(copied[0]).toBe(`[caving turn 3](${SEED_1}#fact-caving-turn)`);
    expect([...claimsOfEach(copied).values()].map(summary)).toEqual(["supported", "supported", "supported"]);
  },
);
