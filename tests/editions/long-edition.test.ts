import { expect, test } from "vitest";
import { verifySite } from "../../scripts/site/verify/verify.ts";
import { editionIds, rerun, runsOnly, seal, withEditions } from "../support/checks.ts";
import { built } from "../support/site.ts";

test("an edition's 201st row is on its second page, where its citation leads and `verify` reads it", async () => {
  const record = withEditions(runsOnly());
  const own = record.files("runs");
  for (let number = 100; number <= 300; number++)
    rerun(record, `runs/many-${number}.json`, (run) => {
      run.manifest.sut.model = `sample-many-${number}`;
      run.verdicts.length = 1;
    });
  const site = await built(seal(record.remove(...own)));
  const first = `/editions/${editionIds(record)[0]}/`;
  const [rows, later] = [first, `${first}page/2/`].map((path) => site.page(path).withAttribute("data-row"));
  expect([rows.length, later.length]).toEqual([200, 1]);

  const cited = (model) => site.page(`/respondents/${model}/`).withAttribute("data-cite")[0].attribs.href;
  expect(cited("sample-many-299")).toBe(`${first}#${rows.at(-1).attribs.id}`);
  expect(cited("sample-many-300")).toBe(`${first}page/2/#${later[0].attribs.id}`);

  site.replace(`${first}page/2/index.html`, ">sample-many-300<", ">sample-many-7<");
  expect(JSON.stringify(await verifySite(site.root)).match(/It does not show[^"]*/g)).toEqual([
    "It does not show sample-many-300 in its place.",
  ]);
}, 120_000);
