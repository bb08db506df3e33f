import { indexBy, unique } from "../../base/collections.ts";
import { counted } from "../../i18n/en/plural.ts";
import { MAIN_STRINGS as t } from "../../i18n/index.ts";
import type { Translatable } from "../../record/formats/document.ts";
import type { Seal } from "../../record/formats/ledger.ts";
import { isUpdate } from "../../record/formats/prose.ts";
import { prosePath } from "../../routes/urls.ts";
import { outcomeOf, type Run, whyOffBoard } from "../evidence/runs.ts";
import type { Evidence } from "../join.ts";
import { currentAppeals } from "../standing/present.ts";
import { type ChangeKind, type Facts, factsOf } from "./change.ts";
import { respondentName, runName, verdictName } from "./names.ts";

/** Something that is published for good, and so is sealed. */
export interface Entry {
  /** As its seal has them. */
  kind: Seal["kind"] & ChangeKind;
  id: string;
  subject: string;
  path?: string;
  /** What to say when it is new. */
  summary: string;
  /** What a reviewer needs to know of it when it comes or goes. */
  facts: Facts;
  /** Its content as data, or else the file that holds its text. */
  data?: unknown;
  file?: string;
}

const OFF_BOARD = {
  excluded: "excluded",
  replay: "a paired replay",
  outside: "an outside run",
  retest: "a retest",
};

function runEntry(run: Run): Entry {
  const { id, path, verdicts, manifest, source } = run;
  const offBoard = unique(verdicts.flatMap((verdict) => whyOffBoard(verdict) ?? [])).map((why) => OFF_BOARD[why]);
  const keysWhere = (outcome: string): string =>
    verdicts
      .filter(({ result }) => outcomeOf(result) === outcome)
      .map(({ result: { caseKey, vetoes } }) => (vetoes.length > 0 ? `${caseKey} (${vetoes.join(", ")})` : caseKey))
      .join("; ");
  return {
    kind: "run",
    id,
    subject: `${t.sealKinds.run} of ${runName(run)}`,
    path,
    summary: [counted(verdicts.length, "verdict"), ...offBoard].join(", "),
    facts: {
      "run id": id,
      submitter: run.submitter,
      vetoed: keysWhere("vetoed"),
      inconclusive: keysWhere("inconclusive"),
    },
    data: {
      manifest,
      recoveredFrom: source.recoveredFrom,
      ...Object.fromEntries(source.results.map((one) => [one.caseKey, one])),
    },
  };
}

function appealEntries({ record, appeals }: Evidence): Entry[] {
  const filed = indexBy(appeals, ({ id }) => id);
  return currentAppeals(record).flatMap(({ response, ...appeal }): Entry[] => {
    const { id, verdictRef, errorType, argument, submittedAt } = appeal;
    const { verdict, path } = filed.get(id) ?? {};
    const against = verdict ? verdictName(verdict) : verdictRef;
    const summary = `filed on ${submittedAt} against ${against}`;
    const facts = { verdict: verdictRef, ground: t.errorTypes[errorType], argument };
    const filing: Entry = {
      kind: "appeal",
      id,
      subject: `${t.sealKinds.appeal} ${id}`,
      path,
      summary,
      facts,
      data: appeal,
    };
    if (!response) return [filing];
    const { resolved, rationale, respondedAt } = response;
    const decision: Entry = {
      kind: "decision",
      id,
      subject: `${t.sealKinds.decision} ${id}`,
      path,
      summary: `verdict ${resolved} on ${respondedAt} (${against})`,
      facts: { outcome: resolved, rationale },
      data: { outcome: resolved, rationale, date: respondedAt },
    };
    return [filing, decision];
  });
}

function resolutionEntries({ record, disputes }: Evidence): Entry[] {
  const settled = [...disputes.values()].flatMap(({ questions }) =>
    unique(questions.map(({ resolution }) => resolution)),
  );
  return record.registry.entries.map((data) => {
    const { id, ruledAt, ...facts } = data;
    const reach = counted(settled.filter((resolution) => resolution === data).length, "disputed verdict");
    const summary = `ruled on ${ruledAt}, and applies to ${reach}`;
    return { kind: "resolution", id, subject: `${t.sealKinds.resolution} ${id}`, summary, facts: factsOf(facts), data };
  });
}

function textEntries(docket: Evidence): Entry[] {
  const entry = (kind: Entry["kind"], id: string, path: string, { document }: Translatable): Entry => {
    const { file, title } = document;
    return {
      kind,
      id,
      subject: `${t.sealKinds[kind]} ${id}`,
      path,
      summary: "published",
      facts: { title, file },
      file,
    };
  };
  const about = (models: string[]): string => models.map((model) => respondentName(docket, model)).join(", ");
  return [
    ...docket.rulings.map(({ id, path, source, date, models, caseIds }) => {
      const base = entry("ruling", id, path, source);
      const summary = [`published on ${date}`, about(models), ...caseIds].filter(Boolean).join(", ");
      const [supersedes, amends] = [source.supersedes, source.amends].map((ids) =>
        ids.map(({ text }) => text).join(", "),
      );
      return { ...base, summary, facts: { ...base.facts, holding: source.holding?.text, supersedes, amends } };
    }),
    ...docket.reports.map(({ name, path, source, models, runs }) => ({
      ...entry("report", name, path, source),
      summary: `on ${about(models) || "no respondent"}, from ${counted(runs.length, "run")}`,
    })),
    ...docket.annexes
      .filter(({ ofDraft }) => !ofDraft)
      .map(({ source, path, fragment }) => ({
        ...entry("annex", fragment, path, source),
        subject: `${t.sealKinds.annex} to ${source.of}`,
        summary: `${t.annexKinds[source.kind].toLowerCase()}, dated ${source.date}`,
        facts: { file: source.file, acknowledges: source.acknowledges.join(", "), text: source.document.body },
      })),
    ...docket.record.prose.filter(isUpdate).map((update) => entry("update", update.id, prosePath(update.file), update)),
  ];
}

export function entriesOf(docket: Evidence): Entry[] {
  const frozen = (kind: Entry["kind"], id: string, summary: string, file: string): Entry => ({
    kind,
    id,
    subject: `${t.sealKinds[kind]} ${id}`,
    summary,
    facts: { file },
    file,
  });
  return [
    ...docket.runs.map(runEntry),
    ...textEntries(docket),
    ...appealEntries(docket),
    ...resolutionEntries(docket),
    ...docket.corpora.map(({ hash, cases, file }) =>
      frozen("corpus", hash, `published, with ${counted(cases.length, "case")}`, file),
    ),
    ...[...docket.packs.values()].map(({ hash, anchorModel, file }) =>
      frozen("pack", hash, `published, by ${anchorModel}`, file),
    ),
  ];
}
