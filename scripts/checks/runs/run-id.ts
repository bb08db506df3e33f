import { error } from "../../base/diagnostic.ts";
import { sha12 } from "../../record/digest.ts";
import { type Check, inManifest, inVerdict } from "../check.ts";

const FIX = "Restore the file that the runner wrote. To change a seed or a model, run again.";

export const runId: Check = ({ record }) =>
  record.runs.flatMap((run) => {
    const { runId: id, startedAt, seed, sut } = run.manifest;
    const derived = `${startedAt}-${sha12(seed + sut.model)}`;
    const strays = run.results.flatMap((result, index) =>
      result.runId === id || result.runId === derived
        ? []
        : error(
            "run-id",
            inVerdict(run, index, "runId"),
            `The verdict on ${result.caseKey} names another run, ${result.runId}.`,
            FIX,
          ),
    );
    if (id === derived) return strays;
    return [
      error(
        "run-id",
        inManifest(run, "runId"),
        `The run's id is ${id}, but its start time, seed and model give ${derived}.`,
        FIX,
      ),
      ...strays,
    ];
  });
