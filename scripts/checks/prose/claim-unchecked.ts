import { type Finding, warning } from "../../base/diagnostic.ts";
import { type CheckedText, lineOf } from "../../docket/claims/checked.ts";
import { type Claim, type Passage, resultOf } from "../../docket/claims/claim.ts";
import { factsWithValue, referenceTo } from "../../docket/claims/links/offers.ts";
import { verdictsOf } from "../../docket/evidence/runs.ts";
import { clip } from "../../docket/prose/words.ts";
import { noticeIfSealedEarlier } from "../../docket/standing/earlier-seals.ts";
import type { Check } from "../check.ts";

const MOST_OFFERED = 4;
const OTHERWISE = "link it to another source, or exempt the paragraph with `<!-- unchecked: reason -->`.";

function remedy({ text }: CheckedText, passage: Passage, claim: Claim, said: string): string {
  if (text.sealed)
    return `This text is sealed, so say what is known in a correction: \`of: ${text.id}\`, \`acknowledges: [claim-unchecked]\` and \`line: ${lineOf(passage, claim)}\`.`;
  if (!passage.block)
    return "A title or a holding has no links: use a sentence form of docs/checks.md, or move this into the text.";
  if (claim.isLink)
    return "Its link cannot vouch for it: in its clause, state only the linked fact, of the linked run, with no negation, condition or estimate. Or exempt the paragraph with `<!-- unchecked: reason -->`.";
  const offers = factsWithValue(claim, text.subject).slice(0, MOST_OFFERED);
  const links = offers.map((fact) => `[${said}](${referenceTo(fact, text.path)})`);
  return links.length > 0
    ? `Link it to the fact that it states: ${links.join(" or ")}. Otherwise, ${OTHERWISE}`
    : `No fact of the cited runs has this value. Correct it, ${OTHERWISE}`;
}

/** Under `claims: all`, each number, veto and quotation that nothing accounts for. */
export const claimUnchecked: Check = ({ claims, record, standings }, { secrets }) =>
  claims.texts.flatMap((checked): Finding[] => {
    const { file, text, passages, lang } = checked;
    const { claimsAll, unreadable, withdrawn } = text.subject;
    const setting = text.document.claims;
    if (setting && setting.text !== "all" && file === text.document.file) {
      const fix = "Write `claims: all`, or take the key out.";
      return [
        noticeIfSealedEarlier(
          record.ledger,
          warning(
            "claim-unchecked",
            { file, line: setting.line },
            "`claims` has no such value, so checking is not complete.",
            fix,
          ),
        ),
      ];
    }
    // A claim about a withdrawn run cannot be checked, and is not reported.
    if (!claimsAll || lang || unreadable || withdrawn.length > 0 || text.isPast) return [];
    // Nor is an appeal that overturned a verdict after the text was sealed.
    if (text.sealed && standings.overturned(verdictsOf(text.subject.runs)).length > 0) return [];
    return passages.flatMap(({ passage, claims: found }) =>
      found
        .filter((claim) => resultOf(claim) === "unchecked" && !claim.excused && !claim.lostWith)
        .map((claim) => {
          const words = secrets.foundIn(passage.text) ? "[redacted]" : clip(claim.said, 80);
          const said = claim.kind === "quotation" && !claim.isLink ? `"${words}"` : words;
          const place = { file, line: lineOf(passage, claim) };
          const message = `“${words}” is not checked against the record, and this text has \`claims: all\`.`;
          return noticeIfSealedEarlier(
            record.ledger,
            warning("claim-unchecked", place, message, remedy(checked, passage, claim, said)),
            text.original,
          );
        }),
    );
  });
