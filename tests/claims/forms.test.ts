import { beforeAll, describe, expect, it } from "vitest";
import { LANGS, LANGUAGES } from "../../scripts/i18n/index.ts";
import { claimsOfEach, summary } from "./read.ts";

it("reads a sentence in any letter case, after a letter that grows in lower case", () => {
  const [{ supported, differs }] = LANGUAGES.en.claims.forms;
  const texts = [supported, differs].map(
    (text) => `İİİ İstanbul is far. ${text.replace(/^\w+/, (word) => word.toUpperCase())}`,
  );
  expect([...claimsOfEach(texts).values()].map(summary)).toEqual(["supported", "fact-drift"]);
});

describe.each(LANGS)("the sentence forms of %s", (lang) => {
  const { forms } = LANGUAGES[lang].claims;
  let found;
  beforeAll(() => {
    found = claimsOfEach(forms.flatMap(({ supported, differs }) => [supported, differs]));
  });
  it.each(forms.map(({ supported }) => supported))("support %s", (text) =>
    expect(summary(found.get(text))).toBe("supported"),
  );
  it("are written in lower case, like the rest of its wording", () => {
    const phrases = JSON.stringify(LANGUAGES[lang].claims, (key, value) =>
      key === "forms" ? value.map(({ pattern }) => pattern) : value,
    );
    expect(phrases.replace(/"\w+":|\\\\./g, "").match(/.{0,20}\p{Lu}/gu)).toBeNull();
  });
  it.each(forms.map(({ differs }) => differs))("warn of %s", (text) =>
    expect(summary(found.get(text))).toBe("fact-drift"),
  );
});
