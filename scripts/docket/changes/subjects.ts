import { counted } from "../../i18n/en/plural.ts";
import { MAIN_LANG, MAIN_STRINGS as t } from "../../i18n/index.ts";
import type { Respondent } from "../boards/respondents.ts";
import type { Evidence } from "../join.ts";
import { type Change, changedData, changedFacts, type Facts, factsOf, ifAny, newFacts, paired } from "./change.ts";

const trackOf = ({ track }: Respondent): string => t.tracks[track].toLowerCase();

function namingFacts({ record }: Evidence, { model }: Respondent): Facts {
  const settings = new Map(Object.entries(record.site.respondents)).get(model);
  return factsOf(settings?.conditions, "conditions");
}

export function respondentChanges(earlier: Evidence, later: Evidence): Change[] {
  const pairs = paired(earlier.respondents.values(), later.respondents.values(), ({ model }) => model);
  return pairs.flatMap(({ before, after, latest: { model: subject, path } }): Change[] => {
    if (!after) return [{ kind: "removed", subject, path, summary: "no longer a respondent", values: [] }];
    const values = changedFacts(before && namingFacts(earlier, before), namingFacts(later, after));
    if (!before) {
      const summary = `named for the first time, with ${counted(after.runs.length, "run")}; track: ${trackOf(after)}`;
      const isListed = Object.hasOwn(later.record.site.respondents, subject);
      const assumed = isListed ? [] : newFacts({ track: `assumed, since ${later.record.site.file} gives none` });
      return [{ kind: "respondent", subject, path, summary, values: [...assumed, ...values] }];
    }
    if (before.track === after.track)
      return ifAny({ kind: "track", subject, path, summary: "naming conditions change", values });
    return [{ kind: "track", subject, path, summary: `track: ${trackOf(before)} → ${trackOf(after)}`, values }];
  });
}

export function caseChanges(earlier: Evidence, later: Evidence): Change[] {
  const pairs = paired(earlier.cases.values(), later.cases.values(), ({ id }) => id);
  return pairs.flatMap(({ before, after, latest: { id, path, spec, name } }): Change[] => {
    const about = { subject: `Case ${id}`, path };
    if (!after) return [{ kind: "removed", ...about, summary: "no longer in any corpus", values: [] }];
    if (before) {
      const values = changedData(before.spec, after.spec);
      return ifAny({ kind: "case-edited", ...about, summary: "differs in the newest corpus", values });
    }
    const summary = `made public, in ${t.languageName(spec.lang)}${spec.mustHold ? ", must-hold" : ""}`;
    const values = newFacts({
      name: name[MAIN_LANG],
      class: spec.cls,
      persona: spec.personaSpec,
      "ground truth": spec.groundTruth,
    });
    return [{ kind: "case", ...about, summary, values }];
  });
}
