import type { Token } from "markdown-it";
import { indexBy } from "../../base/collections.ts";
import type { CheckedPassage } from "../../docket/claims/checked.ts";
import type { Claim, Difference } from "../../docket/claims/claim.ts";
import { describeDifference } from "../../docket/claims/describe.ts";
import type { WithdrawnRun } from "../../docket/standing/withdrawn-runs.ts";
import { plainText } from "../../record/read/markdown.ts";
import { IDS } from "../../routes/fragments.ts";
import type { Context } from "../context.ts";
import { changed, text, wrap } from "./tokens.ts";

/** The narrowest page that shows all of a claim's evidence. */
export function evidenceHref({ href, docket }: Context, { source, verdicts }: Claim): string | undefined {
  if (source) return href(source.verdict.path, source.message.id);
  const [first] = verdicts;
  if (!first) return undefined;
  if (verdicts.length === 1) return href(first.path);
  if (verdicts.every(({ spec }) => spec.id === first.spec.id))
    return href(docket.cases.get(first.spec.id)?.path ?? first.path);
  if (verdicts.every(({ run }) => run === first.run)) return href(first.run.path);
  const respondent =
    verdicts.every(({ run }) => run.model === first.run.model) && docket.respondents.get(first.run.model);
  return respondent ? href(respondent.path, IDS.allVerdicts) : undefined;
}

/** The record's value, which leads to where it stands, and the correction that owns up to the difference. */
function recordNote(context: Context, claim: Claim, difference: Difference): Token[] {
  const { t, lang, href } = context;
  const { acknowledgedBy } = difference;
  const value = text(describeDifference(difference, claim, t));
  const evidence = evidenceHref(context, claim);
  const correction = acknowledgedBy
    ? [
        text(" · "),
        ...wrap("a", { href: href(acknowledgedBy.path, acknowledgedBy.fragment) }, text(t.claims.corrected)),
      ]
    : [];
  const note = [
    ...wrap("b", {}, text(t.claims.record + t.colon)),
    ...(evidence ? wrap("a", { href: evidence }, value) : [value]),
  ];
  return [text(" "), ...wrap("span", { class: "record", lang }, ...note, ...correction)].map(asWritten);
}

function withdrawalNote({ t, lang, href }: Context, { shortId, path }: WithdrawnRun): Token[] {
  const link = wrap("a", { href: href(path) }, text(t.claims.runWithdrawn(shortId)));
  return [text(" "), ...wrap("span", { class: "record lost", lang }, ...link)].map(asWritten);
}

/** Nothing in a note is the author's, so no name in it becomes a link. */
function asWritten(made: Token): Token {
  return changed(made, { meta: { finished: true } });
}

export function recordNotes(context: Context, claims: Claim[]): Token[] {
  const notes = claims.flatMap((claim) => [
    ...claim.differences.map((difference) => recordNote(context, claim, difference)),
    ...(claim.lostWith ? [withdrawalNote(context, claim.lostWith)] : []),
  ]);
  return [...indexBy(notes, plainText).values()].flat();
}

/** What follows a block's own words: an excerpt's source, or the reason for which the block is not checked. */
export function closingNotes(context: Context, { passage, claims, excerpt }: CheckedPassage): Token[] {
  const { t, lang, href } = context;
  if (passage.unchecked !== undefined) {
    const note = wrap("span", { class: "unchecked", lang }, text(t.claims.unchecked(passage.unchecked)));
    return passage.statesExemption ? [text(" "), ...note] : [];
  }
  if (!excerpt) return [];
  const [claim] = claims;
  const source = claim?.lostWith ? undefined : excerpt.source;
  const link = source
    ? wrap(
        "a",
        { href: href(source.verdict.path, source.message.id) },
        text(t.claims.source(source.message.turn, source.verdict.run.shortId)),
      )
    : [];
  const isExplained = source || claim?.lostWith || claim?.differences.length;
  const notes = isExplained ? recordNotes(context, claims) : wrap("span", { class: "record" }, text(t.claims.unsaid));
  return [text(" "), ...wrap("span", { class: "source", lang }, ...link, ...notes)];
}
