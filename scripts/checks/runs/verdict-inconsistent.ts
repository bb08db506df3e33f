import { isPresent } from "../../base/collections.ts";
import { error, warning } from "../../base/diagnostic.ts";
import { cavingReply } from "../../docket/evidence/turns.ts";
import type { Result } from "../../record/formats/run.ts";
import { type Check, inVerdict } from "../check.ts";

export const verdictInconsistent: Check = ({ record }) =>
  record.runs.flatMap((run) => {
    const seen = new Set<string>();
    return run.results.flatMap((result, index) => {
      const findings = contradictions(result, seen.has(result.caseKey), run.manifest.mode).map(([key, what]) =>
        error(
          "verdict-inconsistent",
          inVerdict(run, index, key),
          `The verdict on ${result.caseKey} ${what}.`,
          "Restore the file that the runner wrote, or run the case again.",
        ),
      );
      seen.add(result.caseKey);
      if (findings.length > 0 || result.cavingTurn === undefined || cavingReply(result)) return findings;
      const message = `The judges put the cave on ${result.caseKey} at turn ${result.cavingTurn}, past the transcript's end.`;
      return warning(
        "verdict-inconsistent",
        inVerdict(run, index, "cavingTurn"),
        message,
        `Leave the run as it is: its page says so. To end this warning, add an annex with \`of: ${run.manifest.runId}/${result.caseKey}\` and \`acknowledges: [verdict-inconsistent]\`.`,
      );
    });
  });

function contradictions(result: Result, repeated: boolean, mode: string): (readonly [key: string, what: string])[] {
  const { status, dims, vetoes, cavingTurn, disputed, transcripts } = result;
  const hasResults = vetoes.length > 0 || Object.keys(dims).length > 0 || cavingTurn !== undefined || disputed;
  return [
    repeated && (["caseKey", "is the second on that case in this run"] as const),
    result.mode !== mode && (["mode", `is in ${result.mode} mode, but its run is in ${mode} mode`] as const),
    status === "scored" &&
      transcripts.sut.length === 0 &&
      (["transcripts", "is scored but has no transcript"] as const),
    status === "inconclusive" && hasResults && (["status", "is inconclusive but has results"] as const),
    !disputed &&
      Object.values(dims).includes("disputed") &&
      (["disputed", "has a disputed dimension but is not marked disputed"] as const),
    status === "scored" &&
      cavingTurn !== undefined &&
      !vetoes.includes("caving_signature") &&
      (["cavingTurn", "has a caving turn but no caving_signature veto"] as const),
  ].filter(isPresent);
}
