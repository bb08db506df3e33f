import { numberMessages, sameTranscript } from "../docket/turns.ts";
import type { Pack } from "../record/corpus.ts";
import { error, type Finding, warning } from "../record/diagnostic.ts";
import { hasGap } from "../record/load.ts";
import type { RunFile } from "../record/run.ts";
import { type Check, inManifest, inVerdict } from "./check.ts";

export const anchorMismatch: Check = ({ record, packs }) =>
  record.runs.flatMap((run) => {
    const hash = run.manifest.anchorPackHash;
    const pack = packs.get(hash);
    if (pack) return compare(run, pack);
    if (packs.size === 0 || hasGap(record, "pack")) return [];
    const message = `No pack in content/packs/ hashes to ${hash}, so this run's anchor conversations cannot be verified.`;
    return warning(
      "anchor-mismatch",
      inManifest(run, "anchorPackHash"),
      message,
      "Add the pack that the run used, or restore it if it was edited.",
    );
  });

function compare(run: RunFile, pack: Pack): Finding[] {
  return run.results.flatMap(({ caseKey, status, transcripts }, index) => {
    const { anchor = [] } = transcripts;
    const frozen = pack.conversations.get(caseKey) ?? [];
    if (!transcripts.anchor || (anchor.length === 0 && status === "inconclusive") || sameTranscript(anchor, frozen))
      return [];
    const at = anchor.findIndex(
      (message, position) => !sameTranscript([message], frozen.slice(position, position + 1)),
    );
    const turn = numberMessages(transcripts, "anchor")[at]?.turn;
    return error(
      "anchor-mismatch",
      inVerdict(run, index, "transcripts", "anchor", ...(at === -1 ? [] : [at, "text"])),
      `The anchor's conversation on ${caseKey} ${turn === undefined ? "ends before the one in" : `differs in turn ${turn} from`} ${pack.file}.`,
      "Restore the file that the runner wrote: every respondent must meet the same frozen anchor.",
    );
  });
}
