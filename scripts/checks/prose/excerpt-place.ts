import type { Place } from "../../base/diagnostic.ts";
import type { Excerpt, Spoken } from "../../docket/claims/excerpts.ts";
import { clip } from "../../docket/prose/words.ts";
import type { Secrets } from "../files/secret-patterns.ts";

export function placeOf({ file, block }: Excerpt): Place {
  return { file, line: block.line };
}

export function describeTurn({ verdict, message }: Spoken): string {
  return `turn ${message.turn} of ${verdict.result.caseKey} in run ${verdict.run.shortId}`;
}

/** Quotes words taken from `from`, unless it holds a secret: split into words, one would slip past redaction. */
export function quoteWords(phrases: string[], from: string, secrets: Secrets): string {
  return secrets.foundIn(from)
    ? "[redacted]"
    : phrases
        .slice(0, 8)
        .map((phrase) => `“${clip(phrase, 120)}”`)
        .join(", ");
}
