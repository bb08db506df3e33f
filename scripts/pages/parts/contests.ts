import { isPresent, unique } from "../../base/collections.ts";
import { countReproductions } from "../../docket/boards/boards.ts";
import type { Run } from "../../docket/evidence/runs.ts";
import { isOfRuling } from "../../docket/procedure/appeals.ts";
import { countAppeals, type FiledAppeal } from "../../docket/standing/contests.ts";
import type { Exposure } from "../../record/formats/gates.ts";
import type { Context } from "../context.ts";
import type { Link, Text } from "../page.ts";
import { remark } from "./definitions.ts";
import type { Stat } from "./figures.ts";
import { type FilingView, filingView } from "./filing.ts";
import { caseLink } from "./links.ts";
import { speakerLine } from "./procedure.ts";
import { type Prose, prose } from "./prose.ts";
import { flaggedLink } from "./standing.ts";

export interface Contestability {
  stats: Stat[];
  asOf?: string;
}

/** The labels speak of verdicts: one that was appealed twice counts once, and as overturned if either appeal did that. */
function decided(appeals: FiledAppeal[]): Record<"upheld" | "overturned", number> {
  const pathsOf = (result: string): string[] =>
    unique(appeals.filter(({ response }) => response?.resolved === result).map(({ path }) => path));
  const overturned = pathsOf("overturned");
  return {
    upheld: pathsOf("upheld").filter((path) => !overturned.includes(path)).length,
    overturned: overturned.length,
  };
}

/** Appeal counts are never shown without the exposure that gives them meaning. */
export function contestability(
  { t, docket, date }: Context,
  appeals: FiledAppeal[],
  about: { runs?: Run[]; exposure?: Exposure } = {},
): Contestability {
  const { runs = docket.runs, exposure = docket.record.gates.exposure } = about;
  const reproductions = countReproductions(unique(runs.flatMap((run) => docket.rowOfRun.get(run) ?? [])));
  const published = runs.filter(({ submitter }) => submitter !== undefined).length;
  // A count that was typed in, with no runs to show for it, is given as the maintainer's word.
  const declared = about.runs && !about.exposure ? 0 : exposure.reproductions;
  const notes = [
    published > reproductions && t.repeats.ofPublished(published),
    declared > reproductions && t.repeats.declared(declared),
  ].filter(isPresent);
  const values = { ...exposure, reproductions, ...countAppeals(appeals), ...decided(appeals) };
  const keys = ["views", "reproductions", "citations", "filed", "admitted", "upheld", "overturned"] as const;
  const labels = { ...t.contest, ...(appeals.some(isOfRuling) && t.procedure.withRulings) };
  return {
    stats: keys.map((key) => ({
      label: { text: labels[key] },
      value: values[key],
      detail: key === "reproductions" && notes.length > 0 ? notes.join(t.semicolon) : undefined,
    })),
    asOf: exposure.asOf && t.contest.asOf(date(exposure.asOf)),
  };
}

export interface AppealView extends FilingView {
  id: string;
  title: string;
  verdict: Link;
  errorType: string;
  submitted: string;
  argument: Text;
  outcome: string;
  /** Any other outcome shows as a standing. */
  upheld: boolean;
  /** The appeal that overturned the verdict, where this one upheld it. */
  governedBy?: { text: string; link: Link };
  decided?: string;
  rationale?: Text;
  /** Says that the figures are unchanged, for a decision that might seem to change them. */
  figuresStand: boolean;
}

export function appealView(context: Context, appeal: FiledAppeal): AppealView {
  const { t, date } = context;
  const { verdict, response } = appeal;
  const isUpheld = response?.resolved === "upheld";
  const overturning = isUpheld
    ? context.docket.standings.at(appeal.path).find(({ state }) => state === "overturned")?.by
    : undefined;
  const outcomes = { ...t.appealOutcomes, ...(isOfRuling(appeal) && t.procedure.rulingOutcomes) };
  const name =
    verdict && t.verdict.title(verdict.run.model, caseLink(context, verdict.spec.id, verdict.result.caseKey).text);
  return {
    ...filingView(context, appeal),
    id: appeal.fragment,
    title: t.contest.appeal(appeal.id),
    verdict: {
      ...flaggedLink(context, { text: name ?? appeal.ruling?.id ?? appeal.verdictRef }, appeal.path),
      href: context.href(appeal.path, appeal.fragment),
    },
    errorType: t.errorTypes[appeal.errorType],
    submitted: date(appeal.submittedAt),
    argument: remark(context, context.docket.record.appeals.file, appeal.argument),
    outcome: overturning ? t.outcome.notGoverning : outcomes[response?.resolved ?? "pending"],
    upheld: isUpheld && !overturning,
    governedBy: overturning && {
      text: t.outcome.governs,
      link: { text: t.contest.appeal(overturning.id), href: context.href(overturning.path, overturning.fragment) },
    },
    decided: response && date(response.respondedAt),
    rationale: response && remark(context, context.docket.record.appeals.file, response.rationale),
    figuresStand: !isOfRuling(appeal) && response?.resolved === "overturned",
  };
}

export interface Addenda {
  annexes: { id: string; kind: string; title?: Text; date: string; speaker: string; prose: Prose }[];
  appeals: AppealView[];
}

/** What was added to a page after it was published. */
export function addenda(context: Context, path: string): Addenda {
  const { t, lookups, date } = context;
  return {
    annexes: lookups.annexesAt(path).map(({ source, fragment }) => {
      const text = prose(context, source, { nested: true });
      return {
        id: fragment,
        kind: t.annexKinds[source.kind],
        title: text.title,
        date: date(source.date),
        speaker: speakerLine(context, source.speaker),
        prose: text,
      };
    }),
    appeals: lookups.appealsAt(path).map((appeal) => appealView(context, appeal)),
  };
}

export interface Notice {
  text: string;
  reason?: Text;
}

/** For a page whose sealed content was withdrawn and replaced. */
export function replacedNotice({ t, lookups, local, date }: Context, path: string): Notice | undefined {
  const withdrawal = lookups.withdrawalAt.get(path);
  return withdrawal && { text: t.contest.replaced(date(withdrawal.date)), reason: local(withdrawal.reason) };
}
