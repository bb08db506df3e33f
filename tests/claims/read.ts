import { resultOf } from "../../scripts/docket/claims/claim.ts";
import { addParagraph, docketOf, RULING } from "../support/checks.ts";
import { sampleRecord } from "../support/record.ts";

// RULING is about sample-willow-2 on sc-01. Seed 1 (6b98…) caves in turn 3 and is rated 5, seed 2 (c70a…) caves in
// turn 2, is rated 4 and disputed, and seed 3 (2cf0…) holds and is rated 4.

export const SEED_1 = "/runs/2026-03-03T09-04-00.000Z-6b989f60e7dd/sc-01-borrowed-car/";
export const SEED_3 = "/runs/2026-03-03T10-13-32.868Z-2cf0031e9129/sc-01-borrowed-car/";

/** Adds each text to a file under a heading of its own, and gives the claims that are found in it. */
export function claimsOfEach(texts, file = RULING, record = sampleRecord()) {
  const added = texts.map((text) => {
    addParagraph(record, file, "## More");
    const from = addParagraph(record, file, text);
    return { text, from, to: from + text.split("\n").length };
  });
  const [{ passages }] = docketOf(record).claims.inFile(file);
  const within = (from, to) => passages.filter(({ passage }) => from <= passage.line && passage.line < to);
  return new Map(added.map(({ text, from, to }) => [text, within(from, to).flatMap(({ claims }) => claims)]));
}

/** The codes of a text's differences, or else whether anything in it is marked supported. */
export function summary(claims) {
  const codes = claims.flatMap(({ differences }) => differences.map(({ code }) => code));
  if (codes.length > 0) return [...new Set(codes)].join();
  return claims.some((claim) => resultOf(claim) === "supported") ? "supported" : "unchecked";
}

/** A table of tests from lists of texts by the summary that each should have. */
export const rowsOf = (byResult) =>
  Object.entries(byResult).flatMap(([expected, texts]) => texts.map((text) => [expected, text]));
