import type { Token } from "markdown-it";
import { groupBy, unique } from "../../base/collections.ts";
import type { Claim } from "../../docket/claims/claim.ts";
import { type Block, plainText } from "../../record/read/markdown.ts";
import type { Context } from "../context.ts";
import { closingNotes, evidenceHref, recordNotes } from "./claim-notes.ts";
import { changed, token } from "./tokens.ts";

interface Piece {
  token: Token;
  start: number;
  end: number;
  inLink: boolean;
}

const noteOffset = ({ end, kind }: Claim): number => end + (kind === "quotation" ? 1 : 0);

/** The tokens with their offsets in the plain text, parted wherever a claim starts or ends. */
function piecesOf(children: Token[], claims: Claim[]): Piece[] {
  const edges = unique(claims.flatMap((claim) => [claim.start, claim.end, noteOffset(claim)])).sort((a, b) => a - b);
  const whole = plainText(children);
  let [offset, inLink] = [whole.trimStart().length - whole.length, false];
  return children.flatMap((child) => {
    const start = offset;
    offset += plainText([child]).length;
    const isLink = child.tag === "a";
    if (isLink) inLink = child.nesting === 1;
    const cuts = child.type === "text" ? edges.filter((edge) => start < edge && edge < offset) : [];
    if (cuts.length === 0) return { token: child, start, end: offset, inLink: inLink || isLink };
    return [start, ...cuts].map((from, index) => {
      const end = cuts[index] ?? offset;
      return {
        token: changed(child, { content: child.content.slice(from - start, end - start) }),
        start: from,
        end,
        inLink,
      };
    });
  });
}

/** The stretches of a claim that one element can hold: no link is in them, and they close what they open. */
function stretchesOf(pieces: Piece[], { start, end }: Claim): [Piece, Piece][] {
  const shown = pieces.filter((piece) => piece.end > piece.start && piece.end > start && piece.start < end);
  const [first, last] = [shown[0], shown.at(-1)];
  if (!first || !last) return [];
  const all = pieces.slice(pieces.indexOf(first), pieces.indexOf(last) + 1);
  let depth = 0;
  const nests = all.every(({ token: { nesting, type }, inLink }) => {
    depth += nesting;
    return depth >= 0 && !inLink && type !== "footnote_ref";
  });
  if (nests && depth === 0) return [[first, last]];
  return shown.filter(({ inLink, token: { content } }) => !inLink && content.trim()).map((piece) => [piece, piece]);
}

function opening(context: Context, claim: Claim): Token | undefined {
  const { t } = context;
  const { source, verdicts, differences, kind } = claim;
  const href = evidenceHref(context, claim);
  if (differences.length > 0) {
    const quoted = kind === "quotation" && source && href;
    return token("claim_open", quoted ? "a" : "span", 1, { class: "claim at-odds", ...(quoted && { href }) });
  }
  const title = source
    ? t.claims.source(source.message.turn, source.verdict.run.shortId)
    : t.claims.evidence(verdicts.length);
  return href === undefined ? undefined : token("claim_open", "a", 1, { class: "claim", href, title });
}

/** Links each supported claim to its evidence, and puts the record's value after each that differs. */
export function withClaims(context: Context, children: Token[], claims: Claim[]): Token[] {
  if (claims.length === 0) return children;
  const pieces = piecesOf(children, claims);
  const [before, after] = [new Map<Piece, Token>(), new Map<Piece, Token>()];
  const marked: Claim[] = [];
  // Where two claims share words, one that differs has them.
  for (const claim of claims.toSorted((a, b) => b.differences.length - a.differences.length)) {
    const open = opening(context, claim);
    if (!open || marked.some(({ start, end }) => start < claim.end && claim.start < end)) continue;
    marked.push(claim);
    for (const [first, last] of stretchesOf(pieces, claim)) {
      if (before.has(first) || after.has(last)) continue;
      before.set(first, open);
      after.set(last, token("claim_close", open.tag, -1));
    }
  }
  const notes = groupBy(claims, (claim) => endOf(pieces, claim));
  return pieces.flatMap((piece) => {
    const own = [before.get(piece) ?? [], piece.token, after.get(piece) ?? []].flat();
    return [...own, ...recordNotes(context, notes.get(piece) ?? [])];
  });
}

/** A note follows the claim's closing quotation mark, and any emphasis or link that ends with it. */
function endOf(pieces: Piece[], claim: Claim): Piece | undefined {
  const end = noteOffset(claim);
  const next = pieces.findIndex(
    (piece) => piece.start >= end && piece.token.nesting !== -1 && !(piece.inLink && piece.token.nesting === 0),
  );
  return next > 0 ? pieces[next - 1] : pieces.at(-1);
}

/** A block's words with its claims marked, and the notes that follow them. `shown` may be its translation. */
export function markBlock(context: Context, block: Block, shown: Token[]): { children: Token[]; notes: Token[] } {
  const { claims } = context.docket;
  const filed = claims.inBlock(block);
  if (!filed) return { children: shown, notes: [] };
  const notes = closingNotes(context, filed);
  if (filed.excerpt) return { children: shown, notes };
  if (shown === block.inline.children) return { children: withClaims(context, shown, filed.claims), notes };
  // A translation says what its original says, whether or not its wording could be read.
  const own = claims.inBlock(block, context.lang)?.claims ?? [];
  const differing = (list: Claim[]): number => list.filter(({ differences }) => differences.length > 0).length;
  if (differing(own) >= differing(filed.claims)) return { children: withClaims(context, shown, own), notes };
  return { children: shown, notes: [...recordNotes(context, filed.claims), ...notes] };
}

/** The claims in words that are shown away from their text, such as a holding or a definition. */
export function claimsShownAs({ docket }: Context, file: string, shown: string): Claim[] {
  const plain = (words: string): string => words.replace(/[\s_]/g, " ");
  const wanted = plain(shown.trim().replace(/…$/, ""));
  for (const { passage, claims } of docket.claims.inFile(file).flatMap(({ passages }) => passages)) {
    const at = claims.length > 0 ? plain(passage.text).indexOf(wanted) : -1;
    if (at === -1) continue;
    return claims
      .filter(({ start, end, kind }) => kind !== "excerpt" && at <= start && end <= at + wanted.length)
      .map((claim) => ({ ...claim, start: claim.start - at, end: claim.end - at }));
  }
  return [];
}
