import { groupBy } from "../../base/collections.ts";
import { error, type Finding, warning } from "../../base/diagnostic.ts";
import { numberMessages } from "../../docket/evidence/turns.ts";
import type { Pack } from "../../record/formats/corpus.ts";
import { sameTranscript } from "../../record/formats/fields.ts";
import type { RunFile } from "../../record/formats/run.ts";
import { hasGap } from "../../record/load.ts";
import { type Check, inManifest, inVerdict } from "../check.ts";

export const anchorMismatch: Check = ({ record, packs, findCase }) =>
  [...groupBy(record.runs, (run) => run.manifest.anchorPackHash)].flatMap(([hash, runs]) => {
    const pack = packs.get(hash);
    if (pack) return runs.flatMap((run) => compare(run, pack, (key) => findCase(key) !== undefined));
    if (packs.size === 0 || hasGap(record, "pack")) return [];
    // One missing file is one problem, however many runs need it.
    const more = runs.length > 1 ? ` and ${runs.length - 1} more` : "";
    return warning(
      "anchor-mismatch",
      inManifest(runs[0], "anchorPackHash"),
      `No pack in content/packs/ hashes to ${hash}, so the anchor conversations of this run${more} cannot be verified.`,
      "Add the pack that the run used, or restore it if it was edited.",
    );
  });

function compare(run: RunFile, pack: Pack, isCase: (key: string) => boolean): Finding[] {
  return run.results.flatMap(({ caseKey, status, transcripts }, index) => {
    const { anchor = [] } = transcripts;
    // A key that nothing knows is for `unknown-case` to report.
    if (!pack.conversations.has(caseKey) && !isCase(caseKey)) return [];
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
