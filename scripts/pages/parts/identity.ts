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
  // The runner records the frozen prompt's hash even where a bridge never passed the prompt on.
  const isNative = docket.respondents.get(manifest.sut.model)?.native !== undefined;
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
      value: `${isNative ? "" : `friend ${promptHashes.friend} · `}persona ${promptHashes.persona} · judges ${promptHashes.judges}`,
      detail: isNative ? t.procedure.native.prompt : undefined,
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

/** A configuration's settings one by one, in words that can stand alone. */
function settingsOf(context: Context, run: Run): string[] {
  const { t } = context;
  return configurationFields(context, run).flatMap(({ label, value, detail = "" }) =>
    label === t.run.seedHonoured
      ? t.result.seedUse[`${run.manifest.seedHonored}`]
      : [value, detail].flatMap((text) => (text ? text.split(" · ") : [])).map((part) => label + t.colon + part),
  );
}

/** One row for each configuration. Rows that would read alike each give the settings that the others don't all share. */
export function identity(context: Context, runs: Run[]): Configuration[] {
  const { t } = context;
  const rows = configurations(runs).map((group) => ({
    group,
    name: `${group[0].manifest.sut.model} · ${t.settings.anchor} ${group[0].manifest.anchor.model}`,
    settings: settingsOf(context, group[0]),
  }));
  return rows.map(({ group, name, settings }) => {
    const alike = rows.filter((row) => row.name === name);
    const own = settings.filter((setting) => alike.some((row) => !row.settings.includes(setting)));
    return {
      summary: [name, ...own].join(" · "),
      runs: runsBySeed(group).map((run) => runLink(context, run)),
      fields: configurationFields(context, group[0]),
    };
  });
}
