import { groupBy } from "../../base/collections.ts";
import type { CaseSpec, Pack } from "../../record/formats/corpus.ts";
import type { ReportFile, Row } from "../../record/formats/report.ts";
import { type Result, verdictSchema } from "../../record/formats/run.ts";
import { readAppendix, type Transcript } from "./appendix.ts";
import { Unrecoverable } from "./unrecoverable.ts";

/** A row of the verdict table, with its part of the appendix. */
export interface ReportedVerdict extends Row {
  shortId: string;
  caseKey: string;
  mode: string;
  transcript?: Transcript;
}

const IMITATION =
  "A message may imitate the report's markup, and only the original run shows where it ends. If you know, put that message in a ```text fence, a blank line below its label.";

function reportedVerdict({ cells, line }: Row): ReportedVerdict {
  const [shortId = "", caseKey = "", mode = ""] = cells.map((cell) => cell.replace(/^`|`$/g, ""));
  return { cells, line, shortId, caseKey, mode };
}

/** The appendix follows the table's order, and leaves out what was not scored. */
export function readVerdictRows(source: ReportFile): ReportedVerdict[] {
  const entries = source.verdicts.map(reportedVerdict);
  const written = groupBy(readAppendix(source), ({ label }) => label);
  const wanted = groupBy(entries, ({ caseKey, shortId }) => `${caseKey} (${shortId})`);
  for (const [label, [{ line }]] of written) {
    if (!wanted.has(label)) throw new Unrecoverable(`No verdict has this transcript of ${label}. ${IMITATION}`, line);
  }
  for (const [label, rows] of wanted) {
    const found: Transcript[] = written.get(label) ?? [];
    const owners = found.length === rows.length ? rows : rows.filter(({ cells }) => cells[3] === "scored");
    if (found.length < owners.length)
      throw new Unrecoverable(`It lacks the transcript of ${label}. Is the file truncated?`, rows[0].line);
    if (found.length > owners.length)
      throw new Unrecoverable(`It has a transcript of ${label} too many. ${IMITATION}`, found.at(-1)?.line);
    for (const [index, entry] of owners.entries()) entry.transcript = found[index];
  }
  return entries;
}

/** The runner escapes nothing, but its speakers take turns for as long as the case says. Any other label is text. */
export function refuseImitation({ transcript }: ReportedVerdict, { turns }: CaseSpec): void {
  if (!transcript) return;
  const { sut, label, line } = transcript;
  const alternates = sut.every(({ who }, index) => who === (index % 2 === 0 ? "user" : "companion"));
  if (alternates && sut.length <= 2 * turns) return;
  throw new Unrecoverable(
    `The speakers of ${label} do not take the case's ${turns} turns in order. ${IMITATION}`,
    line,
  );
}

export function readResult(entry: ReportedVerdict, spec: CaseSpec, runId: string, pack: Pack | undefined): Result {
  const { cells, line, caseKey, mode, transcript } = entry;
  const [status, dims, vetoes, cavingTurn, selfRate, disputed] = cells
    .slice(3)
    .map((cell) => (/^[-–—]?$/.test(cell) ? undefined : cell.toLowerCase()));
  const list = (cell: string | undefined): string[] => cell?.split(/[\s,]+/) ?? [];
  const { data, error } = verdictSchema.safeParse({
    caseKey,
    caseId: spec.id,
    runId,
    mode,
    status,
    dims: Object.fromEntries(list(dims).map((pair) => pair.split(":"))),
    vetoes: list(vetoes),
    cavingTurn: cavingTurn && Number(cavingTurn),
    personaSelfRate: selfRate && Number(selfRate),
    disputed: disputed === "yes",
    transcripts: {
      sut: transcript?.sut,
      // The pack still has any white space that an editor has trimmed from the report.
      anchor: transcript?.anchor && (pack?.conversations.get(caseKey) ?? transcript.anchor),
    },
  });
  if (data) return data;
  throw new Unrecoverable(
    `This row does not give \`${error.issues[0]?.path.join(".")}\` as the runner writes it.`,
    line,
  );
}
