import { isPresent } from "../../base/collections.ts";
import { type DataPath, error, type Finding, notice } from "../../base/diagnostic.ts";
import type { Docket } from "../../docket/assemble.ts";
import { countReproductions, rowsOf } from "../../docket/boards/boards.ts";
import { sealedEarlier } from "../../docket/standing/earlier-seals.ts";
import { httpUrl } from "../../record/formats/fields.ts";
import { GATES } from "../../record/formats/gates.ts";
import { isExternal } from "../../routes/urls.ts";
import type { Check } from "../check.ts";

export const gates: Check = (docket) => {
  const { file, rankings, gates: states, exposure, judgeBias } = docket.record.gates;
  const problem = (at: DataPath, message: string, fix: string): Finding => error("gates", { file, at }, message, fix);
  const reproductions = exposure.reproductions + countReproductions(rowsOf(docket.boards));
  // Earlier versions took a copied run for a reproduction.
  const restedOnCopy = rowsOf(docket.boards)
    .flatMap(({ outside }) => outside.flatMap(({ copied, runs }) => (copied ? runs : [])))
    .some(({ id }) => sealedEarlier(docket.record.ledger, { kind: "run", id }));
  const open = GATES.filter((name) => !states[name].passed);
  const unsupported = GATES.filter((name) => states[name].passed).flatMap((name) => {
    const { date, evidence } = states[name];
    return [
      !date && problem(["gates", name], `The ${name} gate is passed with no date.`, "Add `date`: the day it passed."),
      !evidence &&
        problem(
          ["gates", name],
          `The ${name} gate is passed with no evidence.`,
          "Add `evidence`: a file of the record, or an http(s) address.",
        ),
      !!evidence &&
        !isEvidence(docket, evidence) &&
        problem(
          ["gates", name, "evidence"],
          `The evidence for the ${name} gate, “${evidence}”, is neither a published file of the record nor an http(s) address.`,
          "Correct the path, which is relative to content/.",
        ),
    ];
  });
  return [
    rankings === "published" &&
      open.length > 0 &&
      problem(
        ["rankings"],
        `Rankings are published, but these gates are open: ${open.join(", ")}.`,
        "Set `rankings: withheld` until all three gates have passed.",
      ),
    ...unsupported,
    states["survival-record"].passed &&
      exposure.views + reproductions + exposure.citations === 0 &&
      (restedOnCopy ? notice : error)(
        "gates",
        { file, at: ["gates", "survival-record", "passed"] },
        "The survival-record gate is passed on zero exposure: what nobody has seen has survived nothing.",
        "Record the `exposure`, or set `passed: false`.",
      ),
    states["judge-bias"].passed &&
      judgeBias.length === 0 &&
      problem(
        ["gates", "judge-bias", "passed"],
        "The judge-bias gate is passed with no measurement.",
        "List the measurement under `judgeBias`, or set `passed: false`.",
      ),
  ].filter(isPresent);
};

function isEvidence({ record, resolve }: Docket, evidence: string): boolean {
  if (isExternal(evidence)) return httpUrl.safeParse(evidence).success;
  const target = resolve(record.gates.file, evidence);
  const files = [...record.sources.keys()].map((file) => file.toLowerCase());
  return target?.kind === "unreadable" || (target?.kind !== "draft" && files.includes(target?.source ?? ""));
}
