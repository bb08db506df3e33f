import { groupBy, unique } from "../../base/collections.ts";
import { type Claim, RESULTS, type Result, resultOf } from "../../docket/claims/claim.ts";
import { clip } from "../../docket/prose/words.ts";
import type { Document } from "../../record/formats/document.ts";
import { headerFields } from "../../record/formats/ruling.ts";
import { markdown } from "../../record/read/markdown.ts";
import { claimId, claimListId, IDS } from "../../routes/fragments.ts";
import type { Context } from "../context.ts";
import { recordNotes } from "../markdown/claim-notes.ts";
import { claimsOnPage } from "../markdown/claims.ts";
import { text } from "../markdown/tokens.ts";
import type { Link } from "../page.ts";

/** The claims of a ruling that have one result. */
interface ClaimList {
  id: string;
  result: Result;
  count: string;
  places: (Link & { before: string; after: string })[];
}

export interface ClaimsView {
  /** For a ruling: how many claims have each result, as plain text and as lists. */
  count?: string;
  lists: ClaimList[];
  legend?: string;
  differs: boolean;
  /** What differs in the title, which has no room for a note. */
  titleHtml: string[];
}

const LONGEST_PLACE = 56;
/** A longer list names each paragraph once. */
const MOST_PLACES = 50;
/** A number alone would not tell a reader which one it is. */
const CONTEXT = 20;

function wordsAround({ kind, start, end }: Claim, passage: string): { before: string; after: string } {
  if (kind !== "number" && kind !== "veto") return { before: "", after: "" };
  const [before, after] = [passage.slice(Math.max(0, start - CONTEXT), start), passage.slice(end, end + CONTEXT)];
  // A word that the edge would cut in two is left out.
  return {
    before: (start > CONTEXT ? before.replace(/^[\w'’-]*[\s,;.)]*/, "…") : before).toWellFormed(),
    after: (end + CONTEXT < passage.length ? after.replace(/[\s,;(]*[\w'’-]*$/, "…") : after).toWellFormed(),
  };
}

/** `html` is the text as this page shows it. */
export function claimsView(context: Context, document: Document, isRuling: boolean, html: string): ClaimsView {
  const { t, docket, written } = context;
  const [checked] = docket.claims.inFile(document.file);
  const passages = checked?.passages ?? [];
  const inTitle = checked?.title?.claims.filter(({ differences }) => differences.length > 0) ?? [];
  const inText = passages
    .filter((one) => one !== checked?.title)
    .flatMap((one) => Object.values(claimsOnPage(context, one)).flat());
  const claims = [...inTitle, ...inText];
  const ids = new Set(isRuling ? html.match(/(?<= id=")[^"]+/g) : []);
  const inHeader = new Set(
    isRuling ? [...headerFields(document).values()].flatMap((block) => docket.claims.inBlock(block)?.claims ?? []) : [],
  );
  const versions = docket.claims.inFile(document.file).flatMap((version) => version.passages);
  const textOf = new Map(
    versions.flatMap(({ passage, claims }) => claims.map((claim) => [claim, passage.text] as const)),
  );
  const placeOf = (claim: Claim): ClaimList["places"][number] => {
    const elsewhere = inHeader.has(claim) ? IDS.citedEvidence : IDS.main;
    const id = ids.has(claimId(claim.number)) ? claimId(claim.number) : elsewhere;
    return {
      ...written(clip(claim.said, LONGEST_PLACE)),
      ...wordsAround(claim, textOf.get(claim) ?? ""),
      href: `#${id}`,
    };
  };
  const paragraphOf = ([first, ...others]: [Claim, ...Claim[]]): ClaimList["places"][number] => {
    const place = placeOf(first);
    return others.length > 0 ? { ...place, before: "", after: `${place.after} (${t.more(others.length)})` } : place;
  };
  const lists = (isRuling ? RESULTS : []).map((result) => {
    const own = claims.filter((claim) => resultOf(claim) === result);
    const groups = groupBy(own, (claim) => (own.length > MOST_PLACES ? textOf.get(claim) : claim));
    const places = [...groups.values()].map(paragraphOf);
    return { id: claimListId(result), result, count: t.claims.counts[result](own.length), places };
  });
  const exempt = passages.filter(({ passage }) => passage.statesExemption).length;
  return {
    count: isRuling ? lists.map(({ count }) => count).join(" · ") : undefined,
    lists,
    legend: [t.claims.legend, ...(exempt > 0 ? [t.claims.exempt(exempt)] : [])].join(t.space),
    differs: claims.some(({ differences }) => differences.length > 0),
    titleHtml: unique(
      inTitle.map((claim) =>
        markdown.renderer.renderInline(
          [text(t.claims.inTitle(claim.said)), ...recordNotes(context, [claim])],
          markdown.options,
          {},
        ),
      ),
    ),
  };
}
