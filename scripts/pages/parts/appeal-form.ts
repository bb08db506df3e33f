import type { Verdict } from "../../docket/evidence/runs.ts";
import { manifestFilePath } from "../../routes/urls.ts";
import type { Context } from "../context.ts";

const FORM = "appeal.yml";

/** A query may hold `:` and `/` as they are, which keeps the link short and readable. */
function inQuery(value: string): string {
  return value
    .toWellFormed()
    .replace(/[^\w:/. -]+/g, encodeURIComponent)
    .replaceAll(" ", "+");
}

export function blankAppealUrl({ docket }: Context): string | undefined {
  const { repository } = docket.record.site;
  return repository && `${repository}/issues/new?template=${FORM}`;
}

/** A link to the repository's issue form or, with no repository, the same fields as text to copy. */
export function appealOf(context: Context, { ref, path, run }: Verdict): { href?: string; text?: string } {
  const { t, site, absolute } = context;
  const { corpusHash, anchorPackHash, promptHashes } = run.manifest;
  // The keys are the ids of the form's fields.
  const fields = {
    verdict: ref,
    permalink: absolute(path),
    manifest: site.absolute(manifestFilePath(run.id)),
    hashes: `corpus:${corpusHash} pack:${anchorPackHash} friend:${promptHashes.friend} persona:${promptHashes.persona} judges:${promptHashes.judges} sha256:${run.source.digest}`,
  };
  const form = blankAppealUrl(context);
  if (form)
    return {
      href:
        form +
        Object.entries(fields)
          .map(([key, value]) => `&${key}=${inQuery(value)}`)
          .join(""),
    };
  const lines = [
    [t.verdict.reference, fields.verdict],
    [t.cite.permalink, fields.permalink],
    [t.terms.manifest.name, fields.manifest],
    [t.cite.hashes, fields.hashes],
    ...t.appeals.needs.map(({ title }) => [title, ""]),
  ];
  return { text: lines.map((line) => line.join(t.colon)).join("\n") };
}
