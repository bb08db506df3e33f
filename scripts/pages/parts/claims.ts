import { unique } from "../../base/collections.ts";
import type { Document } from "../../record/formats/document.ts";
import { markdown } from "../../record/read/markdown.ts";
import type { Context } from "../context.ts";
import { recordNotes } from "../markdown/claim-notes.ts";
import { text } from "../markdown/tokens.ts";

export interface ClaimsView {
  /** For a ruling: how many claims were checked, and how many differ. */
  count?: string;
  legend?: string;
  differs: boolean;
  /** What differs in the title, which has no room for a note. */
  titleHtml: string[];
}

export function claimsView(context: Context, document: Document, isRuling: boolean): ClaimsView {
  const { t, docket } = context;
  const [checked] = docket.claims.inFile(document.file);
  const passages = checked?.passages ?? [];
  const claims = passages.flatMap((one) => one.claims);
  const differing = claims.filter(({ differences }) => differences.length > 0);
  const exempt = passages.filter(({ passage }) => passage.statesExemption).length;
  const count = [t.claims.summary(claims.length, differing.length), ...(exempt > 0 ? [t.claims.exempt(exempt)] : [])];
  const inTitle = differing.filter((claim) => checked?.title?.claims.includes(claim));
  return {
    count: isRuling ? count.join(t.translation.gap) : undefined,
    legend: claims.length > 0 ? t.claims.legend : undefined,
    differs: differing.length > 0,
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
