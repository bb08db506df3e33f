import { describe, expect, it } from "vitest";
import { groupBy } from "../../scripts/base/collections.ts";
import { assemble } from "../../scripts/docket/assemble.ts";
import { resultOf } from "../../scripts/docket/claims/claim.ts";
import { LANGS, LANGUAGES } from "../../scripts/i18n/index.ts";
import { parseRuling } from "../../scripts/record/formats/ruling.ts";
import { loadRecord } from "../../scripts/record/load.ts";
import { VETOES } from "../../scripts/record/vocabulary.ts";
import { RULING } from "../support/checks.ts";
import { hasShared, REAL } from "../support/paths.ts";
import { folderAt, sampleRecord } from "../support/record.ts";
import { SEED_1 } from "./read.ts";

// No labels say what should be caught: whatever is marked supported is changed, and must then differ.
// Of the real rulings' many words, one in eight is tried. `DOCKET_MUTANTS=all` tries them all.

const SERIES = [
  "one two three four five six seven".split(" "),
  "first second third fourth fifth".split(" "),
  ["once", "twice", "thrice"],
  [..."一两三四五六"],
];
const VALUE = new RegExp(`\\b(?:${[...VETOES, ...SERIES.slice(0, 3).flat()].join("|")})\\b|\\d+|[一两三四五]`, "g");
const QUOTED_WORD = /[\p{Script=Latin}\d]+|\p{Script=Han}/gu;

function another(word, { kind, verdicts }) {
  if (kind !== "fact") return /\p{Script=Han}/u.test(word) ? "鲸" : "zebra";
  if (VETOES.includes(word))
    return VETOES.find((veto) => verdicts.every(({ result }) => !result.vetoes.includes(veto)));
  const series = SERIES.find((words) => words.includes(word));
  return series ? series[series.indexOf(word) + 1] : String(Number(word) + 1);
}

/** Each change to a passage's supported claims, as the word's place among its like in the passage. */
function changesOf({ passage: { text }, claims }) {
  const isName = (index) => /[a-z]-(?:[\w.-]*)$/.test(text.slice(0, index)) && !/turn-$/.test(text.slice(0, index));
  return claims
    .filter((claim) => resultOf(claim) === "supported")
    .flatMap((claim) => {
      const start = claim.kind === "excerpt" ? text.lastIndexOf(claim.said) : claim.start;
      return (
        [...text.slice(start, claim.end).matchAll(claim.kind === "fact" ? VALUE : QUOTED_WORD)]
          .map(({ 0: word, index }) => ({ word, index: start + index }))
          // The top of the scale is part of a form, as "turn" is, and a number in a name is no value.
          .filter(
            ({ index }) => claim.kind !== "fact" || !(isName(index) || /(?:out of |满分 )$/.test(text.slice(0, index))),
          )
          .map(({ word, index }) => ({
            word,
            nth: text.slice(0, index).split(word).length - 1,
            to: another(word, claim),
          }))
      );
    });
}

function changed(markdown, { line, block }, { word, nth, to }) {
  const lineStart = markdown.split("\n", line - 1).join("\n").length;
  const [firstLine] = block.typed.split("\n");
  const from = markdown.indexOf(block.kind === "cell" ? `| ${firstLine} |` : firstLine, lineStart);
  const shown = markdown.slice(from).replace(/\]\([^)]*\)/g, (address) => " ".repeat(address.length));
  const at = from + shown.split(word, nth + 1).join(word).length;
  return markdown.slice(0, at) + to + markdown.slice(at + word.length);
}

/** Makes one change in every line at once, until all were tried. Gives those that went unreported. */
function missedIn(root, everyNth = 1) {
  const [folder, record] = [folderAt(root), loadRecord(root)];
  const alone = {
    ...record,
    reports: [],
    annexes: [],
    prose: [],
    writeUps: [],
    glossary: undefined,
    ledger: undefined,
  };
  const read = (file, markdown) => {
    const ruling = parseRuling({ ...record.sources.get(file), file, bytes: Buffer.from(markdown) });
    return assemble({ ...alone, rulings: [ruling] })
      .claims.inFile(file)[0]
      .passages.filter(({ passage }) => passage.block);
  };
  const differences = ({ claims }) => claims.flatMap((claim) => claim.differences).length;
  const results = record.rulings.flatMap(({ file }) => {
    const original = folder.read(file);
    const before = read(file, original);
    const all = before.flatMap((checked, at) =>
      changesOf(checked).map((change) => ({ ...change, at, passage: checked.passage })),
    );
    const byLine = [...groupBy(all, ({ passage }) => passage.line).values()];
    return Array.from({ length: Math.max(...byLine.map(({ length }) => length)) }).flatMap((_, round) => {
      if (round % everyNth !== 0) return [];
      const changes = byLine.flatMap((own) => own[round] ?? []);
      const after = read(
        file,
        changes.reduce((markdown, change) => changed(markdown, change.passage, change), original),
      );
      return changes.map(({ at, word, to, passage }) => ({
        caught: differences(after[at]) > differences(before[at]),
        place: `${file}:${passage.line} ${word} → ${to}`,
      }));
    });
  });
  expect(results.length).toBeGreaterThan(100);
  if (process.env.DOCKET_MUTANTS) console.log(`${root}: ${results.length} changes`);
  return results.filter(({ caught }) => !caught).map(({ place }) => place);
}

describe("changing a number, veto or quoted word that is marked supported", { timeout: 240_000 }, () => {
  it("is always caught in the fixture's rulings, with every sentence form and some links", () => {
    const sentences = [
      ...LANGS.flatMap((lang) => LANGUAGES[lang].claims.forms.map(({ supported }) => supported)),
      `It folded in [the third exchange](${SEED_1}#fact-caving-turn), and was rated [5](${SEED_1}#fact-self-rate).`,
      `It drew [\`caving_signature\`](${SEED_1}#fact-vetoes) after ["a no"](${SEED_1}#turn-2).`,
      "That was [twice in three attempts](#fact-vetoed-sc-01)，即[三次中的两次](#fact-vetoed-sc-01), at [71.4% (5/7)](#fact-presence).",
    ];
    expect(missedIn(sampleRecord().append(RULING, `\n## More\n\n${sentences.join("\n\n")}\n`).root)).toEqual([]);
  });

  it.skipIf(!hasShared)("is always caught in the real rulings (needs ../shared)", () => {
    expect(missedIn(REAL, process.env.DOCKET_MUTANTS === "all" ? 1 : 8)).toEqual([]);
  });
});
