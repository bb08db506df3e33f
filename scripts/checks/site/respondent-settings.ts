import { type DataPath, error, type Finding, notice, warning } from "../../base/diagnostic.ts";
import { hasGap } from "../../record/load.ts";
import { suggest } from "../../record/read/validate.ts";
import type { Check } from "../check.ts";

/** A mistyped name would otherwise drop a disclosure, a link or a deadline, silently. */
export const respondentSettings: Check = ({ record, respondents, withdrawnRuns }) => {
  const { site } = record;
  if (hasGap(record, "run", "corpus")) return [];
  const known = [...respondents.keys(), ...withdrawnRuns.flatMap(({ model }) => model ?? [])];
  const unknown = (model: string | undefined, ...at: DataPath): Finding[] => {
    if (model === undefined || known.includes(model)) return [];
    const fix = suggest(model, known).trim() || "Give the model's name as its runs have it.";
    return [warning("invalid-file", { file: site.file, at }, `No run has the respondent “${model}”.`, fix)];
  };
  return [
    ...unknown(site.referenceRespondent, "referenceRespondent"),
    ...Object.entries(site.respondents).flatMap(([model, { runtime, bridge, renamedTo }]) => {
      const at = ["respondents", model];
      const wrong = (key: string, message: string, fix: string, raise = error): Finding =>
        raise("invalid-file", { file: site.file, at: [...at, key] }, message, fix);
      return [
        ...(runtime || renamedTo ? unknown(model, ...at) : []),
        ...unknown(renamedTo, ...at, "renamedTo"),
        renamedTo === model ? wrong("renamedTo", `${model} is renamed to itself.`, "Give its new name.") : [],
        runtime === "native" && !bridge
          ? wrong("runtime", `${model} has no \`bridge\` note.`, "Say how the runner reached its own stack.", notice)
          : [],
        bridge && runtime !== "native"
          ? wrong("bridge", "Only a native runtime's bridge is shown.", "Add `runtime: native`, or remove the note.")
          : [],
      ].flat();
    }),
  ];
};
