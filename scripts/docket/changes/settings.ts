import { MAIN_STRINGS as t } from "../../i18n/index.ts";
import { jsonDigest } from "../../record/digest.ts";
import { GATES } from "../../record/formats/gates.ts";
import { sealKey } from "../../record/formats/ledger.ts";
import type { SiteConfig } from "../../record/formats/site-config.ts";
import { PATHS } from "../../routes/urls.ts";
import type { Evidence } from "../join.ts";
import { countAppeals } from "../standing/contests.ts";
import { type Change, changedData, ifAny, lostFacts, paired } from "./change.ts";

const path = PATHS.transparency;

export function gateChanges(
  { record: { gates: earlier } }: Evidence,
  { record: { gates: later } }: Evidence,
): Change[] {
  const gates = GATES.flatMap((gate) => {
    const [{ passed: had, ...before }, { passed: has, ...after }] = [earlier.gates[gate], later.gates[gate]];
    const [was, is] = [had, has].map((passed) => (passed ? "passed" : "not passed"));
    const change = {
      kind: "gate",
      subject: `${t.gates[gate].name} gate`,
      path,
      values: changedData(before, after),
    } as const;
    return had === has ? ifAny({ ...change, summary: `stays ${is}` }) : { ...change, summary: `${was} → ${is}` };
  });
  const biases = paired(earlier.judgeBias, later.judgeBias, ({ judge, family }) => `${judge} ${family}`).flatMap(
    ({ before, after, latest }) => {
      const subject = `Bias of the judge ${latest.judge} toward ${latest.family}`;
      const fate = before ? "disclosure changed" : "disclosed";
      const [was, is] = [before, after].map((bias) => bias && { kinPreference: bias.kinPreference, note: bias.note });
      const summary = after ? fate : "no longer disclosed";
      return ifAny({ kind: "judge-bias", subject, path, summary, values: changedData(was, is) });
    },
  );
  const summary = `${earlier.rankings} → ${later.rankings}`;
  const rankings: Change = { kind: "rankings", subject: "Rankings", path, summary, values: [] };
  return [...(earlier.rankings === later.rankings ? [] : [rankings]), ...gates, ...biases];
}

/** The numbers of the transparency page. */
export function countChanges(before: Evidence, after: Evidence): Change[] {
  const counts: Record<string, (docket: Evidence) => unknown> = {
    Appeals: ({ appeals }) => countAppeals(appeals),
    Exposure: ({ record }) => record.gates.exposure,
    "Agreement samples": ({ record }) => Object.fromEntries(record.agreement.entries.map((one) => [one.id, one])),
  };
  return Object.entries(counts).flatMap(([subject, of]) =>
    ifAny({ kind: "counts", subject, path, summary: "figures change", values: changedData(of(before), of(after)) }),
  );
}

/** Adding to the ledger changes nothing in public. Anything else hides a change from the checks. */
export function ledgerChanges(before: Evidence, after: Evidence): Change[] {
  const subject = before.record.ledger?.file ?? "";
  const pairs = paired(before.record.ledger?.seals ?? [], after.record.ledger?.seals ?? [], sealKey);
  const keysOf = (some: typeof pairs): string => some.map(({ latest }) => sealKey(latest)).join(", ");
  const values = lostFacts({
    "seals removed": keysOf(pairs.filter((pair) => !pair.after)),
    "seals altered": keysOf(
      pairs.filter((pair) => pair.before && pair.after && jsonDigest(pair.before) !== jsonDigest(pair.after)),
    ),
  });
  return ifAny({ kind: "ledger", subject, summary: "no longer holds all that it sealed", values });
}

/** Exclusions, withdrawals and tracks are reported with the run or respondent that they affect. */
function plainSettings({ file: _, excluded: _runs, withdrawn: _notices, respondents, ...rest }: SiteConfig): unknown {
  const plain = Object.entries(respondents).map(([model, { track: _track, conditions: _conditions, ...others }]) => [
    model,
    others,
  ]);
  return { ...rest, respondents: Object.fromEntries(plain) };
}

export function settingChanges({ record: before }: Evidence, { record: after }: Evidence): Change[] {
  const values = changedData(plainSettings(before.site), plainSettings(after.site));
  return ifAny({ kind: "setting", subject: after.site.file, summary: "settings change", values });
}
