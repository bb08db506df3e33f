import { isPresent, unique } from "../../base/collections.ts";
import type { BoardRow } from "../../docket/boards/boards.ts";
import { differingParts } from "../../docket/boards/configuration.ts";
import type { Integrity } from "../../docket/boards/figures.ts";
import { type CaseAgreement, presenceLean, type Repeat, type Tally } from "../../docket/boards/repeats.ts";
import { driftAgreement, isRerunPending, type OutsideRuns } from "../../docket/boards/rows.ts";
import type { Verdict } from "../../docket/evidence/runs.ts";
import { submitterNamed } from "../../docket/procedure/speakers.ts";
import { inTableOrder } from "../../record/vocabulary.ts";
import { driftId, rowId } from "../../routes/fragments.ts";
import type { Context } from "../context.ts";
import type { Link } from "../page.ts";
import { wordsFor } from "./codes.ts";
import { type Stat, seedCounts } from "./figures.ts";
import { caseLink, type Marks, marks, runLink } from "./links.ts";
import { rateView } from "./plots.ts";
import { submitterLine } from "./procedure.ts";
import { boardName, partValue, rowHref } from "./row-names.ts";

// A retest, an outside run and a drifted version are all set beside a row in one way.

interface CaseTable {
  columns: [string, string];
  rows: { case: Link; sides: (Marks & { lean?: string })[]; differs: boolean; agreement: string }[];
}

function agreementText({ t }: Context, { overall, onVeto, onPresence }: CaseAgreement): string {
  if (overall === undefined) return t.repeats.nothing;
  if (overall) return t.repeats.agrees;
  return [!onVeto && t.repeats.vetoDiffers, onPresence === false && t.repeats.presenceDiffers]
    .filter(isPresent)
    .join(" · ");
}

function caseTable(context: Context, { cases }: Repeat, columns: [string, string]): CaseTable {
  const side = (verdicts: Verdict[]): Marks & { lean?: string } => {
    const lean = presenceLean(verdicts);
    return { ...marks(context, verdicts), lean: lean && context.t.repeats.leans[lean] };
  };
  return {
    columns,
    rows: cases.map((found) => ({
      case: caseLink(context, found.later[0].spec.id, found.later[0].result.caseKey),
      sides: [side(found.counted), side(found.later)],
      differs: found.overall === false,
      agreement: agreementText(context, found),
    })),
  };
}

/** "Retest: 5 of 6 cases agree". */
export function withAgreement({ t }: Context, name: string, tallies: Tally[]): string {
  const total = (key: keyof Tally): number => tallies.reduce((sum, tally) => sum + tally[key], 0);
  return name + t.colon + (total("of") > 0 ? t.repeats.overall(total("same"), total("of")) : t.repeats.nothing);
}

function outsideName(context: Context, sent: OutsideRuns): string {
  const { t } = context;
  const name = t.repeats.outside(submitterLine(context, sent.submitter), sent.runs.length);
  return sent.differs.length > 0 ? t.repeats.unlike(name) : name;
}

export function outsideTitle(context: Context, sent: OutsideRuns): string {
  const { t } = context;
  const name = outsideName(context, sent);
  return sent.copied ? name + t.colon + t.repeats.copied : withAgreement(context, name, [sent.overall]);
}

export interface RepeatView {
  title: string;
  departs?: string;
  stats: Stat[];
  runs: Link[];
  table?: CaseTable;
}

function repeatView(context: Context, name: string, column: string, repeat: Repeat): RepeatView {
  const { t } = context;
  const { figure, detail } = rateView(context, repeat.presence, "byCase");
  const allCount = repeat.cases.every(({ counted }) => counted.every(({ onBoard }) => onBoard));
  const compared = (["onVeto", "onPresence"] as const).filter((key) => repeat[key].of > 0);
  return {
    title: withAgreement(context, name, [repeat.overall]),
    stats: [
      ...compared.map((key) => ({
        label: { text: t.repeats[key] },
        value: t.repeats.tally(repeat[key].same, repeat[key].of),
      })),
      { label: { text: t.repeats.ownRate }, value: figure, detail },
    ],
    runs: repeat.runs.map((run) => runLink(context, run)),
    table: caseTable(context, repeat, [allCount ? t.repeats.counted : t.repeats.firstAttempt, column]),
  };
}

export function repeatViews(context: Context, { retests, outside }: BoardRow): RepeatView[] {
  const { t } = context;
  const retestName = ({ runs }: Repeat): string =>
    t.repeats.retestOf(
      unique(runs.map(({ manifest }) => manifest.seed)).join(t.comma),
      unique(runs.flatMap(({ langs }) => langs.map((lang) => t.languageName(lang)))).join(t.comma),
    );
  return [
    ...retests.map((retest) => repeatView(context, retestName(retest), t.repeats.retests(1), retest)),
    ...outside.map((sent): RepeatView => {
      if (sent.copied) {
        const runs = sent.runs.map((run) => runLink(context, run));
        return { title: outsideTitle(context, sent), stats: [], runs };
      }
      const parts = sent.differs.map((part) => t.board.parts[part]).join(t.comma);
      return {
        ...repeatView(
          context,
          outsideName(context, sent),
          submitterNamed(context.docket.record.site, sent.submitter).by,
          sent,
        ),
        departs: parts ? t.repeats.departs(parts) : undefined,
      };
    }),
  ];
}

interface Cell {
  figure: string;
  detail?: string;
  integrity?: Integrity;
}

export interface DriftView {
  id: string;
  later: string;
  notes: string[];
  lines: { label: string; cells: Cell[] }[];
  cases?: { title: string; table: CaseTable };
}

function firstRunDate({ t, date }: Context, { runs, started }: BoardRow): string {
  return runs.some(({ source }) => source.recoveredFrom) ? t.drift.undated : date(new Date(started).toISOString());
}

export function driftView(context: Context, old: BoardRow): DriftView | undefined {
  const { t } = context;
  const later = old.driftedTo;
  if (!later) return undefined;
  const line = (label: string, read: (row: BoardRow) => string | Cell): DriftView["lines"][number] => ({
    label,
    cells: [read(old), read(later)].map((cell) => (typeof cell === "string" ? { figure: cell } : cell)),
  });
  const otherBoard = old.board !== later.board;
  const agreement = driftAgreement(old);
  return {
    id: driftId(old),
    later: rowHref(context, later, rowId(later)),
    notes: [t.drift.help, isRerunPending(old) && t.drift.pending, otherBoard && t.drift.otherBoard].filter(isPresent),
    lines: [
      ...differingParts(old.configuration, later.configuration).map((part) =>
        line(t.board.parts[part], (row) => partValue(context, row.configuration, part)),
      ),
      ...(otherBoard ? [line(t.drift.board, (row) => boardName(context, row.board))] : []),
      line(t.drift.firstRun, (row) => firstRunDate(context, row)),
      line(t.figures.seeds, (row) => seedCounts(context, row)),
      line(t.terms.integrity_gate.name, ({ figures: { integrity } }) => ({
        figure: t.integrity[integrity],
        integrity,
      })),
      ...inTableOrder([old, later].flatMap(({ figures }) => Object.keys(figures.dims))).map((dim) =>
        line(wordsFor(context, dim).name, (row) => rateView(context, row.figures.dims[dim], "byCase")),
      ),
    ],
    cases: agreement && {
      title: withAgreement(context, t.repeats.caseByCase, [agreement.overall]),
      table: caseTable(context, agreement, [t.drift.earlier, t.drift.later]),
    },
  };
}
