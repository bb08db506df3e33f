import { expect, test } from "vitest";
import { verifySite } from "../../scripts/site/verify/verify.ts";
import { editionIds, rerun, runsOnly, seal, withdraw, withEditions } from "../support/checks.ts";
import { built } from "../support/site.ts";

function sealedWith201Rows() {
  const record = withEditions(runsOnly());
  const own = record.files("runs");
  for (let number = 100; number <= 300; number++)
    rerun(record, `runs/many-${number}.json`, (run) => {
      run.manifest.sut.model = `sample-many-${number}`;
      run.verdicts.length = 1;
    });
  return seal(record.remove(...own));
}

test("an edition's 201st row is on its second page, where its citation leads and `verify` reads it", async () => {
  const record = sealedWith201Rows();
  const site = await built(record);
  const first = `/editions/${editionIds(record)[0]}/`;
  const [rows, later] = [first, `${first}page/2/`].map((path) => site.page(path).withAttribute("data-row"));
  expect([rows.length, later.length]).toEqual([200, 1]);

  const titleOf = (path) => /<title>(.*?)<\/title>/.exec(site.page(path).html)[1];
  expect(titleOf(`${first}page/2/`)).toBe(titleOf(first).replace(" · ", " · Page 2 of 2 · "));

  const cited = (model) => site.page(`/respondents/${model}/`).withAttribute("data-cite")[0].attribs.href;
  expect(cited("sample-many-299")).toBe(`${first}#${rows.at(-1).attribs.id}`);
  expect(cited("sample-many-300")).toBe(`${first}page/2/#${later[0].attribs.id}`);

  site.replace(`${first}page/2/index.html`, ">sample-many-300<", ">sample-many-7<");
  expect(JSON.stringify(await verifySite(site.root)).match(/It does not show[^"]*/g)).toEqual([
    "It does not show sample-many-300 in its place.",
  ]);
}, 120_000);

test("an edition's second page is sealed with it, and leads to the notice once the edition is withdrawn", async () => {
  const record = sealedWith201Rows();
  const [id] = editionIds(record);
  const ledger = record.read("content/ledger.json");
  expect(seal(record).read("content/ledger.json")).toBe(ledger);

  const site = await built(seal(withdraw(record.remove(`content/editions/${id}.json`), id)));
  for (const lang of ["", "/zh"])
    expect(site.read(`${lang}/editions/${id}/page/2/index.html`)).toContain(`url=${lang}/editions/${id}/"`);
}, 120_000);
