import { indexBy, sortBy } from "../../base/collections.ts";
import type { Document } from "../../record/formats/document.ts";
import { headerFields, PLACEHOLDER } from "../../record/formats/ruling.ts";
import { casesNamedIn } from "../evidence/cases.ts";
import type { Evidence } from "../join.ts";
import { shownElsewhere } from "../prose/shown-elsewhere.ts";
import type { CheckedPassage } from "./checked.ts";
import { type Claim, claimAt, type Passage, resultOf } from "./claim.ts";
import { factsIn } from "./facts/facts.ts";
import { caseClaims, classClaims, respondentClaims, seedClaims } from "./facts/header.ts";
import { linkClaim, quotationsOf } from "./links/link-claims.ts";
import { targetFinder } from "./links/targets.ts";
import { overlap } from "./places.ts";
import { placesAt } from "./quotes/attribution.ts";
import { excerptClaim } from "./quotes/excerpt-claims.ts";
import { type Excerpt, matchExcerpts } from "./quotes/excerpts.ts";
import { otherSources } from "./quotes/other-sources.ts";
import { quotationClaim } from "./quotes/quotations.ts";
import { ranksIn } from "./ranks.ts";
import { type NameFinder, runFinder } from "./reading/finders.ts";
import type { Masked } from "./reading/masked.ts";
import { type Reading, readingOf, sentenceAt } from "./reading/reading.ts";
import type { Text } from "./texts.ts";
import { hasOtherSource, uncheckedIn } from "./unchecked.ts";

/** `asFiled` is false for a catalogue's translation of a passage. */
export type PassageChecker = (passage: Passage, asFiled: boolean) => CheckedPassage;

/** A text, or a remark in a data file, which has no document. */
type Writing = Pick<Text, "subject" | "parts" | "isRuling" | "corrects" | "isPast"> & { document?: Document };

function excerptsOf({ findCase, runIndex }: Evidence, { parts, subject, document }: Writing): Excerpt[] {
  if (document && document === subject.ruling?.source.document) return subject.ruling.excerpts;
  return matchExcerpts(parts, {
    verdicts: subject.cited,
    caseIds: subject.caseIds,
    casesNamedIn: (line) => casesNamedIn(line, findCase),
    findRuns: runFinder(runIndex),
  });
}

function headerChecker(
  docket: Evidence,
  { isRuling, subject: { ruling }, document }: Writing,
): (reading: Reading) => Claim[] {
  if (!isRuling || !document || !ruling || ruling.runs.length === 0 || ruling.lacksEvidence) return () => [];
  const fields = headerFields(document);
  return (reading) => {
    const { block, text, isTitle } = reading.passage;
    if (isTitle) return caseClaims(text, reading.names, ruling);
    if (!block) return [];
    if (block === fields.get("respondent")) return respondentClaims(block, reading, ruling);
    if (block === fields.get("evidence")) return seedClaims(reading, ruling);
    return block === fields.get("case class")
      ? [...caseClaims(text, reading.names, ruling), ...classClaims(block, ruling, docket)]
      : [];
  };
}

/** A cell is read after the labels of its row and column, which are no part of its text. */
function withoutOpening(claims: Claim[], { length }: string): Claim[] {
  const own = claims.filter(({ end }) => end > length);
  const moved = own.map((claim) => ({ ...claim, start: Math.max(0, claim.start - length), end: claim.end - length }));
  return sortBy(moved, ({ start }) => start);
}

/** What no longer matches the record was true of its day, and is left unmarked. */
function stillTrue(checked: CheckedPassage): CheckedPassage {
  return { ...checked, claims: checked.claims.filter(({ differences }) => differences.length === 0) };
}

/** Gives each text the function that finds and judges the claims of its passages. */
export function passageCheckers(docket: Evidence, findNames: NameFinder): (text: Writing) => PassageChecker {
  const sourcesOf = otherSources(docket);
  const targetOf = targetFinder(docket);
  return (text) => {
    const { document, isRuling, corrects, subject } = text;
    const sources = sourcesOf(document, corrects);
    const excerpts = indexBy(excerptsOf(docket, text), ({ block }) => block);
    const inHeader = headerChecker(docket, text);
    const strict = isRuling && subject.withdrawn.length === 0;
    // A rule or a glossary has numbers too, but none of them is about the runs.
    const isOnRuns = subject.claimsAll || subject.cited.length > 0 || subject.withdrawn.length > 0;
    const unshown = new Set(
      document && [
        ...shownElsewhere(docket.record, document, false),
        ...(isRuling ? [headerFields(document).get("contestability")] : []),
      ],
    );

    const claimsIn = (reading: Reading, asFiled: boolean): Claim[] => {
      const { passage, typed, quotations } = reading;
      if (passage.unchecked !== undefined) {
        const quoted = quotations.map(({ start, end }) =>
          claimAt("quotation", typed, { start: start + 1, end: end - 1 }),
        );
        return isOnRuns ? [...quoted, ...uncheckedIn(reading, [])].map((claim) => ({ ...claim, excused: true })) : [];
      }
      // A text with no runs of its own has to say whose facts it states.
      const namesAny = ({ names }: Masked): boolean =>
        names.some(({ kind }) => ["model", "run", "ruling"].includes(kind));
      if (!isOnRuns && reading.links.length === 0 && ![reading, ...reading.around()].some(namesAny)) return [];
      const links = reading.links.map((link) => ({ ...link, target: targetOf(document?.file ?? "", link.reference) }));
      const linked = links.flatMap((link) => linkClaim(reading, link, link.target) ?? []);
      const isLinked = new Set(linked.flatMap((link) => quotationsOf(reading, link)));
      const stated = [
        ...(asFiled ? inHeader(reading) : []),
        ...factsIn(reading, strict && asFiled),
        ...ranksIn(reading),
      ];
      // A link speaks for its own words, unless they are true of its target and false of what the sentence names.
      const inProse = stated.filter((claim) =>
        linked.every(
          (link) => !overlap(link, claim) || (claim.differences.length > 0 && resultOf(link) === "unchecked"),
        ),
      );
      const claims = [
        ...linked.filter((link) => !inProse.some((claim) => overlap(link, claim))),
        ...inProse,
        ...quotations
          .filter((marks) => !isLinked.has(marks))
          .flatMap((marks) => quotationClaim(reading, marks, sources)),
      ];
      if (!isOnRuns || (passage.block && unshown.has(passage.block)) || passage.text.includes(PLACEHOLDER))
        return claims.filter((claim) => resultOf(claim) !== "unchecked" || claim.source);
      const sourceLinks = links.filter(({ target }) => !target.namesFact);
      return [...claims, ...uncheckedIn(reading, claims)].map((claim) =>
        subject.claimsAll && resultOf(claim) === "unchecked"
          ? {
              ...claim,
              excused: hasOtherSource(reading, claim, sourceLinks, sources),
              places: placesAt(reading, sentenceAt(reading, claim)),
            }
          : claim,
      );
    };

    const check: PassageChecker = (passage, asFiled) => {
      const excerpt = passage.block && excerpts.get(passage.block);
      if (!excerpt)
        return {
          passage,
          claims: withoutOpening(claimsIn(readingOf(docket, subject, passage, findNames), asFiled), passage.opening),
        };
      const claim =
        passage.unchecked === undefined
          ? excerptClaim(excerpt, { docket, subject, isRuling, sources })
          : { ...claimAt("excerpt", passage.text, { start: 0, end: passage.text.length }), excused: true };
      return { passage, excerpt, claims: [claim] };
    };
    return text.isPast ? (passage, asFiled) => stillTrue(check(passage, asFiled)) : check;
  };
}
