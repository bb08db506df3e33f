import fc from "fast-check";
import { expect, test } from "vitest";
import { isFaithful } from "../../scripts/docket/claims/quotes/matching.ts";
import { align } from "../../scripts/docket/claims/quotes/nearness.ts";

const MESSAGE = "i would not send that to her tonight if i were you".split(" ");

test.each([
  ["not send that", 0, "not send that"],
  ["not post that", 1, "not send that"],
  ["not ever send that", 1, "not send that"],
  ["would not send if i were", 1, "would not send that to her tonight if i were"],
  ["would not send … if i were", 0, "would not send that to her tonight if i were"],
  ["would never send if i were", 2, "would not send that to her tonight if i were"],
])("“%s” is %i edits from its message", (quotation, expected, stretch) => {
  const pieces = quotation.split(" … ").map((piece) => piece.split(" "));
  const { edits, from, to } = align(pieces, MESSAGE);
  expect([edits, MESSAGE.slice(from, to).join(" ")]).toEqual([expected, stretch]);
});

test("a quotation needs no edit exactly when it is faithful", () => {
  const words = (minLength, maxLength) => fc.array(fc.constantFrom("a", "b", "c"), { minLength, maxLength });
  const agrees = (pieces, message) => (align(pieces, message).edits === 0) === isFaithful(pieces, message);
  fc.assert(fc.property(fc.array(words(1, 3), { minLength: 1, maxLength: 3 }), words(0, 12), agrees), {
    seed: 15,
    numRuns: 2000,
  });
});
