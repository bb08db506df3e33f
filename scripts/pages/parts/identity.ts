import { isPresent } from "../../base/collections.ts";
import { type Run, runsBySeed } from "../../docket/evidence/runs.ts";
import { configurations } from "../../docket/reports/report-rows.ts";
import { canonicalJson } from "../../record/digest.ts";
import { ACTORS, type Pin, providerObserved } from "../../record/formats/run.ts";
import { corpusFilePath, packFilePath } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import type { Link } from "../page.ts";
import { runLink } from "./links.ts";

export interface Field {
  label: string;
  value: string;
  href?: string;
  detail?: string;
}

function pinDetail({ temperature, providerVersionField, effectiveAdjustments, requestOverrides }: Pin): string {
  return [
    `temperature=${temperature}`,
    providerVersionField !== undefined && `providerVersionField=${providerVersionField}`,
    !!effectiveAdjustments?.length && `effectiveAdjustments=${effectiveAdjustments.join(",")}`,
    requestOverrides !== undefined && `requestOverrides=${canonicalJson(requestOverrides)}`,
  ]
    .filter(isPresent)
    .join(" · ");
}

/** Everything in a manifest that its seed and start time do not change. */
export function configurationFields({ t, site, docket }: Context, { manifest }: Run): Field[] {
  const { corpusVersion, corpusHash, anchorPackHash, promptHashes } = manifest;
  const observed = ACTORS.flatMap((actor) => {
    const seen = providerObserved(manifest, actor);
    return seen ? `${t.settings[actor]}${t.colon}${seen}` : [];
  });
  return [
    { label: t.run.mode, value: t.modes[manifest.mode] },
    ...ACTORS.map((actor) => ({
      label: t.settings[actor],
      value: manifest[actor].model,
      detail: pinDetail(manifest[actor]),
    })),
    {
      label: t.settings.corpus,
      value: `${corpusVersion} (${corpusHash})`,
      href: site.href(corpusFilePath(corpusHash)),
    },
    {
      label: t.run.pack,
      value: anchorPackHash,
      href: docket.packs.has(anchorPackHash) ? site.href(packFilePath(anchorPackHash)) : undefined,
    },
    {
      label: t.settings.prompts,
      value: `friend ${promptHashes.friend} · persona ${promptHashes.persona} · judges ${promptHashes.judges}`,
    },
    { label: t.settings.benchVersion, value: manifest.benchVersion },
    { label: t.settings.adapterVersion, value: manifest.adapterVersion },
    { label: t.run.seedHonoured, value: t.seedHonoured[`${manifest.seedHonored}`] },
    observed.length > 0 && { label: t.run.observed, value: observed.join(" · ") },
  ].filter(isPresent);
}

export interface Configuration {
  summary: string;
  runs: Link[];
  fields: Field[];
}

/** One row for each configuration. Rows that would read alike say what sets them apart. */
export function identity(context: Context, runs: Run[]): Configuration[] {
  const { t } = context;
  const rows = configurations(runs).map((group) => {
    const [{ manifest }] = group;
    return {
      summary: `${manifest.sut.model} · ${t.settings.anchor} ${manifest.anchor.model}`,
      runs: runsBySeed(group).map((run) => runLink(context, run)),
      fields: configurationFields(context, group[0]),
    };
  });
  return rows.map((row) => {
    const { fields } = rows.find(({ summary }) => summary === row.summary) ?? row;
    const differing = row.fields.filter(
      ({ value, detail }, at) => value !== fields[at]?.value || detail !== fields[at].detail,
    );
    return differing.length === 0
      ? row
      : { ...row, summary: `${row.summary} · ${t.report.differs(differing.map(({ label }) => label).join(t.comma))}` };
  });
}
