import { isPresent, unique } from "../../base/collections.ts";
import type { BoardRow } from "../../docket/boards/boards.ts";
import { disclosuresOf } from "../../docket/evidence/disclosures.ts";
import type { Run } from "../../docket/evidence/runs.ts";
import { type Context, reused } from "../context.ts";
import type { Text } from "../page.ts";
import { submitterLine } from "./procedure.ts";

export interface Disclosure {
  text: string;
  note?: Text;
}

export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value);
}

/** Why a run counts for nothing, or counts for a version that the provider has since replaced. */
function placeOf(context: Context, run: Run): string[] {
  const { t, docket } = context;
  const row = docket.rowOfRun.get(run);
  const isCopy = row?.outside.some(({ copied, runs }) => copied && runs.includes(run));
  if (run.submitter !== undefined)
    return [t.repeats.runIsOutside(submitterLine(context, run.submitter)), ...(isCopy ? [t.repeats.runIsCopy] : [])];
  if (!row) return [];
  const repeated = run.verdicts.filter(({ onBoard }) => !onBoard).length;
  return [
    repeated > 0 && (repeated === run.verdicts.length ? t.repeats.runIsRetest : t.repeats.runIsPartRetest(repeated)),
    row.driftedTo !== undefined && t.drift.ofRun,
  ].filter(isPresent);
}

/** When and why a run was excluded, and what it still counts for. */
function exclusion({ t, docket, date, local }: Context, run: Run, name?: string): Disclosure {
  const { manifest, langs, excluded, excludedOn, verdicts } = run;
  const words = t.exclusion;
  const subject = name ?? words.ofSeed(manifest.seed, langs.map(t.languageName).join(t.comma));
  const isRetested = docket.respondents
    .get(run.model)
    ?.runs.some((later) => later.verdicts.some(({ heldBy }) => heldBy === run));
  const sentences = [
    words.since(subject, excludedOn && date(excludedOn)),
    isRetested === true && words.keepsSeed,
    verdicts.some(({ keepsVeto }) => keepsVeto) && words.keepsVeto,
  ];
  return { text: sentences.filter(isPresent).join(t.space), note: local(excluded) };
}

export function rowDisclosures(context: Context, { runs, excluded, fingerprints }: BoardRow): Disclosure[] {
  const { t } = context;
  const changed = fingerprints.length > 1 ? [{ text: t.board.fingerprints(fingerprints.join(t.comma)) }] : [];
  return [...excluded.map((run) => exclusion(context, run)), ...changed, ...disclosures(context, runs)];
}

export const runDisclosures = reused((context, run: Run): Disclosure[] => [
  ...placeOf(context, run).map((text) => ({ text })),
  ...disclosures(context, [run], context.t.exclusion.thisRun),
]);

export function nativeRuntimes({ t, docket, local }: Context, runs: Run[]): Disclosure[] {
  return unique(runs.map(({ model }) => model)).flatMap((model) => {
    const native = docket.respondents.get(model)?.native;
    return native ? { text: t.procedure.native.disclosure(model), note: local(native.bridge) } : [];
  });
}

/** `name` is for a page that is about one run. */
export function disclosures(context: Context, runs: Run[], name?: string): Disclosure[] {
  const { t, docket, local } = context;
  const found = disclosuresOf(runs, docket.record.gates.judgeBias);
  const words = t.disclosures;
  const only = runs.length === 1 ? runs[0] : undefined;
  const counted = (kind: "seedNotHonoured" | "recovered" | "dependent"): Disclosure | false =>
    found[kind].length > 0 && {
      text: only ? words.one[kind] : words[kind](found[kind].length),
    };
  return [
    ...nativeRuntimes(context, runs),
    ...found.bias.map(({ judge, family, kinPreference, note }) => ({
      text: words.bias(judge, family, signed(kinPreference)),
      note: local(note),
    })),
    found.differing.length > 0 && {
      text: words.differing(found.differing.map((setting) => t.settings[setting]).join(t.comma)),
    },
    counted("seedNotHonoured"),
    counted("dependent"),
    ...found.excluded.map((run) => exclusion(context, run, name)),
    counted("recovered"),
    only?.manifest.mode === "paired-replay" && { text: words.replay },
  ].filter(isPresent);
}
