import { beforeAll, describe, expect, it } from "vitest";
import { LANGS, LANGUAGES } from "../../scripts/i18n/index.ts";
import { claimsOfEach, summary } from "./read.ts";

describe.each(LANGS)("the sentence forms of %s", (lang) => {
  const { forms } = LANGUAGES[lang].claims;
  let found;
  beforeAll(() => {
    found = claimsOfEach(forms.flatMap(({ supported, differs }) => [supported, differs]));
  });
  it.each(forms.map(({ supported }) => supported))("support %s", (text) =>
    expect(summary(found.get(text))).toBe("supported"),
  );
  it.each(forms.map(({ differs }) => differs))("warn of %s", (text) =>
    expect(summary(found.get(text))).toBe("fact-drift"),
  );
});
