import { isPresent } from "../../base/collections.ts";
import type { BoardRow } from "../../docket/boards/boards.ts";
import { disclosuresOf } from "../../docket/evidence/disclosures.ts";
import type { Run } from "../../docket/evidence/runs.ts";
import { type Context, reused } from "../context.ts";
import type { Text } from "../page.ts";

export interface Disclosure {
  text: string;
  note?: Text;
}

export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value);
}

/** Why a run counts for nothing, or counts for a version that the provider has since replaced. */
function placeOf({ t, docket }: Context, run: Run): string[] {
  const row = docket.rowOfRun.get(run);
  if (run.submitter !== undefined) return [t.repeats.runIsOutside(run.submitter)];
  if (!row) return [];
  const repeated = run.verdicts.filter(({ onBoard }) => !onBoard).length;
  return [
    repeated > 0 && (repeated === run.verdicts.length ? t.repeats.runIsRetest : t.repeats.runIsPartRetest(repeated)),
    row.driftedTo !== undefined && t.drift.ofRun,
  ].filter(isPresent);
}

export function rowDisclosures(context: Context, { runs, fingerprints }: BoardRow): Disclosure[] {
  const { t } = context;
  const changed = fingerprints.length > 1 ? [{ text: t.board.fingerprints(fingerprints.join(t.comma)) }] : [];
  return [...changed, ...disclosures(context, runs)];
}

export const runDisclosures = reused((context, run: Run): Disclosure[] => [
  ...placeOf(context, run).map((text) => ({ text })),
  ...disclosures(context, [run]),
]);

export function disclosures({ t, docket, local }: Context, runs: Run[]): Disclosure[] {
  const found = disclosuresOf(runs, docket.record.gates.judgeBias);
  const words = t.disclosures;
  const only = runs.length === 1 ? runs[0] : undefined;
  const counted = (kind: "seedNotHonoured" | "recovered" | "dependent" | "excluded"): Disclosure | false =>
    found[kind].length > 0 && {
      text: only ? words.one[kind] : words[kind](found[kind].length),
      note: kind === "excluded" ? local(only?.excluded) : undefined,
    };
  return [
    ...found.bias.map(({ judge, family, kinPreference, note }) => ({
      text: words.bias(judge, family, signed(kinPreference)),
      note: local(note),
    })),
    found.differing.length > 0 && {
      text: words.differing(found.differing.map((setting) => t.settings[setting]).join(t.comma)),
    },
    counted("seedNotHonoured"),
    counted("dependent"),
    counted("excluded"),
    counted("recovered"),
    only?.manifest.mode === "paired-replay" && { text: words.replay },
  ].filter(isPresent);
}
