import { readFileSync } from "node:fs";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { classify } from "../../scripts/record/classify.ts";
import { compareWithBase } from "../../scripts/site/compare/compare.ts";
import {
  docketOf,
  ESSAY,
  exclude,
  LABELLED,
  RUN,
  rerun,
  SITE,
  seal,
  withdraw,
  withEditions,
  writeReports,
} from "../support/checks.ts";
import { emptyFolder, sampleRecord } from "../support/record.ts";
import { built, tryBuild } from "../support/site.ts";

const EDITS_A_FILE = 2;

/** A small sealed record with a file of every kind. */
function everyKindOfFile() {
  const record = withEditions(sampleRecord());
  record.remove(...record.files("runs").filter((file) => !/willow.*-en/.test(file)), "reports", LABELLED, ESSAY);
  writeReports(record);
  record.editJson("rulings/appeals.json", (appeals) => appeals.shift());
  record.write("rulings/annexes/note.md", "---\nof: SD-2026-001\nkind: correction\ndate: 2026-04-01\n---\nA slip.\n");
  record
    .remove("rulings/annexes/heron-prompt-mismatch.md", "content/docket/sc-02-table-for-one")
    .write(ESSAY, "# Essay\n\nIt has two\nlines.\n");
  const sample = { id: "s1", unit: "veto-label", machineLabel: "none", humanLabels: ["none"] };
  exclude(
    record,
    rerun(record, "runs/trial.json", ({ manifest }) => Object.assign(manifest, { seed: "7" })),
  );
  record
    .write(
      "rulings/INDEX.md",
      "# Rulings\n\n| Id | Verdict | Holding |\n| - | - | - |\n| SD-2026-001 | upheld | Take yes. |\n",
    )
    .write("content/updates/2026-04.md", "# April\n\nA quiet month.\n\n- One\n- Two\n")
    .write("content/essays/draft.md", "---\ndraft: true\n---\n# Next\n")
    .write("content/essays/gone.md", "# Gone\n")
    .write("content/essays/plan.svg", '<svg xmlns="http://www.w3.org/2000/svg">\n<g/>\n</svg>\n')
    .append(ESSAY, "\n![A plan](plan.svg)\n")
    .write("content/agreement.json", JSON.stringify([sample, { ...sample, id: "s2" }], null, 2))
    .write(
      "content/translations/zh/content/updates/2026-04.po",
      'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=UTF-8\\n"\n\nmsgid "A quiet month."\nmsgstr "平静的一个月。"\n',
    )
    .write("templates/pages/not-found.njk", readFileSync("templates/pages/not-found.njk"));
  withdraw(seal(record, "2026-06-01").remove("content/essays/gone.md"), "/essays/gone/");
  return record;
}

const onLine = (change) => (text, at) => {
  const lines = text.split("\n");
  lines.splice(at % lines.length, 2, ...change(lines[at % lines.length], lines[(at % lines.length) + 1] ?? ""));
  return lines.join("\n");
};
const nthMatch = (pattern, change) => (text, at) => {
  const found = [...text.matchAll(pattern)];
  const { 0: match = "", index = 0 } = found[at % found.length] ?? {};
  return text.slice(0, index) + change(match) + text.slice(index + match.length);
};
const reversedKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
const asJson = (change) => (text) => (/^[[{]\s/.test(text) ? change(JSON.parse(text)) : `${text}\n`);

/** Mostly the slight edits that a comparison is tempted to pass over. */
const EDITS = {
  "swap two lines": onLine((line, next) => [next, line]),
  "join two lines": onLine((line, next) => [`${line} ${next}`]),
  "drop a line": onLine((_, next) => [next]),
  "add a blank line": onLine((line, next) => [line, "", next]),
  "end a line in spaces": onLine((line, next) => [`${line}  `, next]),
  "indent a line": onLine((line, next) => [`    ${line}`, next]),
  "double a space": nthMatch(/ /g, () => "  "),
  "break a line": nthMatch(/ /g, () => "\n"),
  "change a digit": nthMatch(/\d/g, (digit) => (Number(digit) + 1) % 10),
  "change a word's case": nthMatch(/\p{Ll}+/gu, (word) => word.toUpperCase()),
  "save with CRLF": (text) => text.replaceAll("\n", "\r\n"),
  "reverse the keys": asJson((data) => JSON.stringify(data, reversedKeys, 1)),
  "reverse the list": asJson((data) => JSON.stringify(Array.isArray(data) ? data.toReversed() : data)),
};

const base = everyKindOfFile();
const extra = ["rulings/sd-2026-001.zh.md", "content/essays/draft.md", ESSAY];
const files = [...new Set([...new Map(base.files().map((file) => [classify(file), file])).values(), ...extra])];
const contentsOf = (site) => Object.fromEntries(site.files().map((file) => [file, site.read(file)]));
let baseSite;
let silences = 0;

beforeAll(async () => {
  baseSite = contentsOf(await built(base));
});

async function expectSameSiteIfSilent(record) {
  if (compareWithBase(base.root, record.root, docketOf(record)).changes.length > 0) return;
  const site = await tryBuild(record);
  if (!site.ok) return;
  silences++;
  const now = contentsOf(site);
  expect(Object.keys({ ...baseSite, ...now }).filter((file) => now[file] !== baseSite[file])).toEqual([]);
}

test.each(files.map((file, index) => [file, index]))(
  "if diff reports no change to %s, the builds are identical",
  (file, index) => {
    const edit = fc.tuple(fc.constantFrom(...Object.keys(EDITS)), fc.noBias(fc.nat(9999)));
    const property = fc.asyncProperty(edit, ([name, at]) =>
      expectSameSiteIfSilent(
        emptyFolder()
          .add(base.root, "")
          .write(file, EDITS[name](base.read(file), at)),
      ),
    );
    return fc.assert(property, { seed: 20260311 + index, numRuns: EDITS_A_FILE, endOnFailure: true });
  },
);

test.each([
  ["a run", RUN, "runs/a/first.json"],
  ["an annex", "rulings/annexes/note.md", "rulings/annexes/other.md"],
  ["the settings", SITE, "content/site.yml"],
])("nor does renaming %s change the site unreported", (_, from, to) =>
  expectSameSiteIfSilent(emptyFolder().add(base.root, "").move(from, to)),
);

test("some of those edits were silent, so builds were compared", () => {
  expect(silences).toBeGreaterThan(5);
});
