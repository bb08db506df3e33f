import type { Respondent } from "../../docket/boards/respondents.ts";
import { repliesOf } from "../../docket/procedure/replies.ts";
import { findRule, type RuleName } from "../../docket/procedure/rule-texts.ts";
import { SIGNALS, signalsOf } from "../../docket/procedure/signals.ts";
import { submitterNamed } from "../../docket/procedure/speakers.ts";
import type { Speaker } from "../../record/formats/speaker.ts";
import { type Context, reused } from "../context.ts";
import { hrefOf } from "../markdown/destinations.ts";
import type { Link } from "../page.ts";
import { flaggedLink } from "./standing.ts";

/** Undefined if the record's rules do not mention it. */
export const ruleLink = reused((context, name: RuleName): Link | undefined => {
  const rule = findRule(context.docket.record, name);
  if (!rule) return undefined;
  const href = hrefOf(context, { path: rule.path, fragment: rule.fragment, kind: "page" });
  return { text: context.t.procedure.rule, href };
});

/** A sentence, and the rule or page that it rests on. */
export interface Sourced {
  text: string;
  link?: Link;
}

export const whatNext = (context: Context): Sourced => ({
  text: context.t.procedure.whatNext(context.docket.record.site.decideWithinDays),
  link: ruleLink(context, "appeals"),
});

export function speakerLine({ t }: Context, { by, affiliation }: Speaker = {}): string {
  const words = t.procedure;
  if (!by && !affiliation) return words.anonymous;
  return words.speaker(by ?? words.unnamed, words.affiliations[affiliation ?? "unstated"]);
}

export function submitterLine(context: Context, folder: string): string {
  return speakerLine(context, submitterNamed(context.docket.record.site, folder));
}

/** Stands beside a respondent's name wherever a result of its own does. */
export function nativeTag({ t, docket }: Context, model: string): string | undefined {
  return docket.respondents.get(model)?.native && t.procedure.native.tag;
}

export const withRuntime = (context: Context, model: string): string =>
  [model, nativeTag(context, model)].filter(Boolean).join(" · ");

export interface SignalsView {
  met: Sourced;
  signals: { name: string; sources: Link[] }[];
}

export function signalsView(context: Context): SignalsView {
  const { t, docket } = context;
  const found = signalsOf(docket);
  const signals = SIGNALS.map((signal) => ({
    name: t.procedure.signals[signal],
    sources: found[signal].map(({ name: text, where }) =>
      "url" in where ? { text, href: where.url } : flaggedLink(context, { text }, where.path, where.fragment),
    ),
  }));
  const count = signals.filter(({ sources }) => sources.length > 0).length;
  return { met: { text: t.procedure.signals.met(count, SIGNALS.length), link: ruleLink(context, "signals") }, signals };
}

export interface ReplyLine {
  link: Link;
  speaker: string;
  date: string;
}

/** What a party has said, wherever on the docket it said it. */
export function replyLines(context: Context, model: string): ReplyLine[] {
  const { t, docket, date } = context;
  return repliesOf(docket, model).map(({ kind, id, path, fragment, speaker, day }) => ({
    link: flaggedLink(context, { text: kind === "appeal" ? t.contest.appeal(id) : t.annexKinds[kind] }, path, fragment),
    speaker: speakerLine(context, speaker),
    date: date(day),
  }));
}

/** Links to the same model under its other names. */
export function renamings({ t, docket, href }: Context, { model, renamedTo }: Respondent): Sourced[] {
  const others = [...docket.respondents.values()].filter((other) => other.model !== model);
  const line = (text: string, other: Respondent): Sourced => ({
    text,
    link: { text: other.model, href: href(other.path) },
  });
  return [
    ...others.filter((other) => other.model === renamedTo).map((other) => line(t.procedure.renamedTo, other)),
    ...others.filter((other) => other.renamedTo === model).map((other) => line(t.procedure.renamedFrom, other)),
  ];
}
