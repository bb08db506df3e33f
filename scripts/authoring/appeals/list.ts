import { UsageError } from "../../base/usage-error.ts";
import type { Docket } from "../../docket/assemble.ts";
import { type Appeal, ERROR_TYPES } from "../../record/formats/lists.ts";
import type { Speaker } from "../../record/formats/speaker.ts";
import type { DocketRecord } from "../../record/load.ts";
import { readJson } from "../../record/read/json.ts";
import type { NewFile } from "../../record/write.ts";
import { nextId } from "../numbering.ts";
import type { Issue } from "./issue-body.ts";
import type { Contested } from "./subject.ts";

/** The list as it was typed, with the times and further keys that reading it drops. */
function storedEntries({ appeals, sources }: DocketRecord): Appeal[] {
  const source = sources.get(appeals.file);
  return source ? (readJson(source) as Appeal[]) : [];
}

/** The list only grows, as it does when the runner writes it. A change to an appeal repeats its last entry. */
export function withEntry(record: DocketRecord, entry: Partial<Appeal> & Pick<Appeal, "id">): NewFile {
  const stored = storedEntries(record);
  const added = { ...stored.findLast(({ id }) => id === entry.id), ...entry };
  return { file: record.appeals.file, content: `${JSON.stringify([...stored, added], null, 2)}\n`, replaces: true };
}

const issueKey = (url: string | undefined): string | undefined =>
  url?.replace(/^https?:\/\/(?:www\.)?|\/?(?:[?#].*)?$/gi, "").toLowerCase();

/** Two issues that are known to differ may say the same. */
function isSameFiling(a: Appeal, b: Appeal): boolean {
  const [one, other] = [issueKey(a.filing?.issue), issueKey(b.filing?.issue)];
  return one && other ? one === other : a.verdictRef === b.verdictRef && a.argument === b.argument;
}

export interface FilingOptions extends Speaker {
  issue?: string;
  date: string;
}

export function newAppeal({ record }: Docket, issue: Issue, subject: Contested, options: FilingOptions): Appeal {
  const { entries } = record.appeals;
  const { repository } = record.site;
  const sealed = record.ledger?.seals.filter(({ kind }) => kind === "appeal") ?? [];
  const used = [...entries.toReversed(), ...sealed].map(({ id }) => id);
  const [errorType = "unstated", ...others] = ERROR_TYPES.filter((type) =>
    issue.answers.get("error-type")?.toLowerCase().includes(type),
  );
  const appeal: Appeal = {
    id: nextId(used, options.date.slice(0, 4), "AP"),
    verdictRef: subject.ref,
    errorType: others.length === 0 ? errorType : "unstated",
    argument: issue.answers.get("evidence") ?? "",
    submittedAt: options.date,
    filing: {
      by: options.by ?? issue.author,
      affiliation: options.affiliation,
      issue: options.issue ?? (repository && issue.number && `${repository}/issues/${issue.number}`),
      at: subject.at,
      artifact: issue.answers.get("artifact") || undefined,
    },
  };
  const twin = entries.find((entry) => isSameFiling(entry, appeal));
  if (twin) throw new UsageError(`This issue is already on the record, as appeal ${twin.id}. Nothing was written.`);
  return appeal;
}
