import type { Token } from "markdown-it";
import { groupBy, unique } from "../../base/collections.ts";
import type { CheckedPassage } from "../../docket/claims/checked.ts";
import { type Claim, resultOf } from "../../docket/claims/claim.ts";
import { type Block, plainText } from "../../record/read/markdown.ts";
import { claimId } from "../../routes/fragments.ts";
import type { Context } from "../context.ts";
import { closingNotes, evidenceHref, recordNotes } from "./claim-notes.ts";
import { type Attributes, changed, landings, token, withAttributes } from "./tokens.ts";

interface Piece {
  token: Token;
  start: number;
  end: number;
  inLink: boolean;
}

/** A note follows the closing quotation mark. */
function noteOffset(words: string, { end, kind }: Claim): number {
  return end + Number(kind === "quotation" && /["”」』'’]/.test(words[end] ?? ""));
}

/** The tokens with their offsets in the plain text, parted wherever a claim starts or ends. */
function piecesOf(children: Token[], claims: Claim[]): Piece[] {
  const whole = plainText(children);
  const ends = claims.flatMap((claim) => [claim.start, claim.end, noteOffset(whole.trimStart(), claim)]);
  const edges = unique(ends).sort((a, b) => a - b);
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

const shownIn = (pieces: Piece[], { start, end }: Claim): Piece[] =>
  pieces.filter((piece) => piece.end > piece.start && piece.end > start && piece.start < end);

/** Splits a claim into ranges that can each be one element: tags stay balanced, and links are not nested. */
function stretchesOf(pieces: Piece[], shown: Piece[], asLink: boolean): [Piece, Piece][] {
  const [first, last] = [shown[0], shown.at(-1)];
  if (!first || !last) return [];
  const all = pieces.slice(pieces.indexOf(first), pieces.indexOf(last) + 1);
  let depth = 0;
  const nests = all.every(({ token: { nesting, type }, inLink }) => {
    depth += nesting;
    return depth >= 0 && !(asLink && (inLink || type === "footnote_ref"));
  });
  if (nests && depth === 0) return [[first, last]];
  return shown
    .filter(({ inLink, token: { content } }) => !(asLink && inLink) && content.trim())
    .map((piece) => [piece, piece]);
}

/** How claims are marked. Only one place on a page can give them their ids. */
export interface Marking {
  withIds?: boolean;
}

/** A supported claim links to its evidence, and so does any quotation whose source is known. */
function linkOf(context: Context, claim: Claim): Attributes | undefined {
  const { source, verdicts, kind, vouched } = claim;
  const href = vouched || (kind === "quotation" && source) ? evidenceHref(context, claim) : undefined;
  if (href === undefined) return undefined;
  const { claims } = context.t;
  return {
    href,
    title: source ? claims.source(source.message.turn, source.verdict.run.shortId) : claims.evidence(verdicts.length),
  };
}

/** Marks each claim with its result, and says after each that differs what the record has instead. */
export function withClaims(context: Context, children: Token[], claims: Claim[], marking: Marking = {}): Token[] {
  if (claims.length === 0) return children;
  const pieces = piecesOf(children, claims);
  const [before, after, instead] = [new Map<Piece, Token>(), new Map<Piece, Token>(), new Map<Piece, Token>()];
  const marked = new Set<Piece>();
  // Where two claims overlap, the one that differs from the record gets the mark.
  for (const claim of claims.toSorted((a, b) => b.differences.length - a.differences.length)) {
    const shown = shownIn(pieces, claim);
    if (shown.some((piece) => marked.has(piece))) continue;
    for (const piece of shown) marked.add(piece);
    const result = resultOf(claim);
    const link = shown.every(({ inLink }) => inLink) ? undefined : linkOf(context, claim);
    const isStyled = result === "differs" || link || claim.isLink;
    const attributes = {
      ...(isStyled && { class: result === "differs" ? "claim at-odds" : "claim" }),
      ...link,
      "data-claim": result,
    };
    const id: Attributes = marking.withIds ? { id: claimId(claim.number) } : {};
    const own =
      claim.isLink && pieces.findLast(({ token: { type }, start }) => type === "link_open" && start <= claim.start);
    if (own) instead.set(own, withAttributes(own.token, { ...attributes, ...id }));
    for (const [index, [first, last]] of (own ? [] : stretchesOf(pieces, shown, !!link)).entries()) {
      before.set(first, token("claim_open", link ? "a" : "span", 1, { ...attributes, ...(index === 0 && id) }));
      after.set(last, token("claim_close", link ? "a" : "span", -1));
    }
  }
  const words = plainText(children).trimStart();
  const noted = claims.filter(({ differences, lostWith }) => differences.length > 0 || lostWith);
  const notes = groupBy(noted, (claim) => endOf(pieces, noteOffset(words, claim)));
  return pieces.flatMap((piece) => {
    const own = [before.get(piece) ?? [], instead.get(piece) ?? piece.token, after.get(piece) ?? []].flat();
    return [...own, ...recordNotes(context, notes.get(piece) ?? [])];
  });
}

/** A note also follows any emphasis or link that ends with its claim. */
function endOf(pieces: Piece[], end: number): Piece | undefined {
  const next = pieces.findIndex(
    (piece) => piece.start >= end && piece.token.nesting !== -1 && !(piece.inLink && piece.token.nesting === 0),
  );
  return next > 0 ? pieces[next - 1] : pieces.at(-1);
}

export const differing = (claims: Claim[]): Claim[] => claims.filter(({ differences }) => differences.length > 0);

/**
 * The claims of a block on a page in this language. A translation says what its original says, so where it shows fewer
 * differences, those of the original are `noted` after it.
 */
export function claimsOnPage({ docket, lang }: Context, filed: CheckedPassage): { marked: Claim[]; noted: Claim[] } {
  const { block } = filed.passage;
  const own = block && docket.claims.inBlock(block, lang)?.claims;
  if (!own) return { marked: filed.claims, noted: [] };
  return differing(own).length >= differing(filed.claims).length
    ? { marked: own, noted: [] }
    : { marked: [], noted: differing(filed.claims) };
}

/** A block's words with its claims marked, and the notes that follow them. `shown` may be its translation. */
export function markBlock(
  context: Context,
  block: Block,
  shown: Token[],
  marking: Marking,
): { children: Token[]; notes: Token[] } {
  const filed = context.docket.claims.inBlock(block);
  if (!filed) return { children: shown, notes: [] };
  const notes = closingNotes(context, filed);
  const places = (claims: Claim[]): Token[] =>
    marking.withIds ? landings(claims.map(({ number }) => claimId(number))) : [];
  if (filed.excerpt) return { children: [...places(filed.claims), ...shown], notes };
  if (shown === block.inline.children) return { children: withClaims(context, shown, filed.claims, marking), notes };
  const { marked, noted } = claimsOnPage(context, filed);
  // A heading may be replaced by its usual translation, in which no claim was sought.
  if (marked === filed.claims)
    return { children: [...places(marked), ...shown], notes: [...recordNotes(context, marked), ...notes] };
  return {
    children: withClaims(context, shown, marked, marking),
    notes: [...places(noted), ...recordNotes(context, noted), ...notes],
  };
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
