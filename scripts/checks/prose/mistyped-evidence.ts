import { distance } from "fastest-levenshtein";
import { error, type Finding, warning } from "../../base/diagnostic.ts";
import type { Docket } from "../../docket/assemble.ts";
import { RUN_ID } from "../../docket/rulings/rulings.ts";
import { shortId } from "../../record/formats/run.ts";

/** A digit short of an id or a digit over, or a start time with something else than an id after it. */
const NEARLY_AN_ID = /^(?:[0-9a-f]{11}|[0-9a-f]{13}|\d{4}-\d\d-\d\dT[\d:.+-]+Z-[^/]*)$/i;

/** A typo that stops an id looking like one would silently drop the run from the ruling's facts. */
export function mistypedEvidence({ record, allRulings, runIndex }: Docket): Finding[] {
  const ids = record.runs.flatMap(({ manifest }) => [shortId(manifest.runId), manifest.runId]);
  const sealed = new Set(record.ledger?.seals.map(({ sha256 }) => sha256));
  const meantBy = (typed: string): string | undefined =>
    ids.find((id) => {
      const cutShort = typed.length >= 6 && id === shortId(id) && id.startsWith(typed.replace(/[….]+$/, ""));
      return cutShort || (Math.abs(id.length - typed.length) <= 2 && distance(id, typed) <= 2);
    });

  return allRulings.flatMap(({ source }) =>
    (source.labelled.runs ?? [])
      .filter(({ text }) => !RUN_ID.test(text) && !runIndex.isHash(text))
      .flatMap(({ text, line }) => {
        const meant = meantBy(text);
        if (!meant && !NEARLY_AN_ID.test(text)) return [];
        const place = { file: source.file, line };
        const message = `${text} is no whole id, so it cites nothing.${meant ? ` Did you mean “${meant}”?` : ""}`;
        const annex = `The ruling is sealed: say so in a correction annex, with \`acknowledges: [unknown-citation]\` and \`line: ${line}\`.`;
        return sealed.has(source.digest)
          ? warning("unknown-citation", place, message, annex)
          : error("unknown-citation", place, message, "Copy the id from its run's page. A short id has 12 digits.");
      }),
  );
}
