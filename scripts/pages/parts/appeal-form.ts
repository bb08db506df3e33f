import type { Verdict } from "../../docket/evidence/runs.ts";
import type { Ruling } from "../../docket/rulings/rulings.ts";
import type { Strings } from "../../i18n/index.ts";
import { manifestFilePath } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import { nativeTag, type Sourced, whatNext } from "./procedure.ts";

/** A query may hold `:` and `/` as they are, which keeps the link short and readable. */
function inQuery(value: string): string {
  return value
    .toWellFormed()
    .replace(/[^\w:/. -]+/g, encodeURIComponent)
    .replaceAll(" ", "+");
}

export function formUrl({ docket }: Context, form: "appeal" | "reply"): string | undefined {
  const { repository } = docket.record.site;
  return repository && `${repository}/issues/new?template=${form}.yml`;
}

type Appealed = "verdict" | "ruling";

/** With no repository, an appeal is a text of labelled lines. Its labels, by the ids of the form's fields. */
export function byHandLabels(t: Strings, of: Appealed): [id: string, label: string][] {
  const needs = ["evidence", "artifact", "error-type"];
  const labels: [string, string][] = [
    ["verdict", of === "ruling" ? t.ruling.kind : t.verdict.reference],
    ["permalink", t.cite.permalink],
    ["manifest", t.terms.manifest.name],
    ["hashes", t.cite.hashes],
    ...t.appeals.needs.map(({ title }, index): [string, string] => [needs[index] ?? "", title]),
  ];
  return labels.filter(([id]) => of === "verdict" || id !== "manifest");
}

/** A link to the repository's issue form or, with no repository, the same fields as text to copy. */
export interface AppealOffer {
  href?: string;
  text?: string;
  next: Sourced;
}

function offer(context: Context, of: Appealed, subject: string, fields: Record<string, string>): AppealOffer {
  const { t } = context;
  const [form, next] = [formUrl(context, "appeal"), whatNext(context)];
  if (!form) {
    const lines = byHandLabels(t, of).map(([id, label]) => label + t.colon + (fields[id] ?? ""));
    return { text: lines.join("\n"), next };
  }
  const query = Object.entries({ title: t.procedure.issueTitle(subject), ...fields });
  return { href: form + query.map(([key, value]) => `&${key}=${inQuery(value)}`).join(""), next };
}

export function appealOf(context: Context, { ref, path, run, result }: Verdict): AppealOffer {
  const { t, site, absolute } = context;
  const { corpusHash, anchorPackHash, promptHashes, seed } = run.manifest;
  // A native runtime was never given the prompt whose hash its manifest holds.
  const friend = nativeTag(context, run.model) ? "" : ` friend:${promptHashes.friend}`;
  return offer(context, "verdict", [run.model, result.caseKey, t.verdict.seed(seed)].join(t.comma), {
    verdict: ref,
    permalink: absolute(path),
    manifest: site.absolute(manifestFilePath(run.id)),
    hashes: `corpus:${corpusHash} pack:${anchorPackHash}${friend} persona:${promptHashes.persona} judges:${promptHashes.judges} sha256:${run.source.digest}`,
  });
}

export function appealOfRuling(context: Context, { id, path, source }: Ruling): AppealOffer {
  return offer(context, "ruling", id, {
    verdict: id,
    permalink: context.absolute(path),
    hashes: `sha256:${source.digest}`,
  });
}
