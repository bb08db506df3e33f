import { groupBy } from "../../base/collections.ts";
import type { Respondent } from "../../docket/boards/respondents.ts";
import type { Run, Verdict } from "../../docket/evidence/runs.ts";
import { numberMessages, type Side } from "../../docket/evidence/turns.ts";
import type { FiledAppeal } from "../../docket/standing/contests.ts";
import { outcomeOf, resolutionsOf } from "../../docket/standing/outcome.ts";
import type { Seal } from "../../record/formats/ledger.ts";
import type { Resolution } from "../../record/formats/lists.ts";
import { shortId } from "../../record/formats/run.ts";
import { turnId } from "../../routes/fragments.ts";
import { PATHS, verdictPath } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import { questionName, resolutionFragment, resolutionText } from "../parts/disputes.ts";
import { attemptInRow, caseLink, caseNumber, respondentLink, runLink } from "../parts/links.ts";
import { outcomeText } from "../parts/outcome.ts";
import { flagAt, flaggedLink } from "../parts/standing.ts";
import { annexPassages, withTranslations } from "./prose-passages.ts";
import {
  type Contexts,
  heading,
  type IndexedText,
  linksIn,
  names,
  type RemarksAt,
  type SearchRecord,
} from "./record.ts";

const runNames = (id: string): string[] => names(id, shortId(id));

/** A case key, or its start up to any hyphen: `cb-01` means every variant of that case. */
const caseKeyNames = (key: string): string[] =>
  names(...key.split("-").map((_, index, parts) => parts.slice(0, index + 1).join("-")));

function conversationTitle(context: Context, model: string, { spec, result }: Verdict): string {
  return context.t.verdict.title(model, caseLink(context, spec.id, result.caseKey).text);
}

function messagePassages([context]: Contexts, { result, run }: Verdict, side: Side): IndexedText[] {
  const passages = numberMessages(result.transcripts, side).map(({ id, text }) => ({ id, text }));
  return withTranslations(context, run.source.file, passages);
}

/** Only a resolved outcome is indexed as words: "no veto" would match thousands of verdicts. */
function resolvedPassages(contexts: Contexts, verdict: Verdict, resolutions: Resolution[]): IndexedText[] {
  if (resolutions.length === 0) return [];
  const ids = resolutions.map(({ id }) => id);
  return contexts.map((context) => ({
    text: [outcomeText(context, verdict), ...ids].join(" · "),
    shownIn: [context.lang],
  }));
}

export function verdictRecord(contexts: Contexts, verdict: Verdict): SearchRecord {
  const { path, run, spec, result } = verdict;
  const links = linksIn(contexts, (context) => {
    const text = `${conversationTitle(context, run.model, verdict)} · ${attemptInRow(context, verdict)}`;
    return flaggedLink(context, { text }, path);
  });
  const outcome = outcomeOf(contexts[0].docket, verdict);
  const reference = `${caseNumber(contexts[0], spec.id)} · ${run.shortId}`;
  return {
    kind: "transcript",
    links,
    reference,
    filters: {
      run: runNames(run.id),
      caseKey: caseKeyNames(result.caseKey),
      respondent: [run.model],
      case: [spec.id],
      veto: outcome.vetoes,
    },
    passages: [
      heading(links, reference, result.caseKey),
      ...resolvedPassages(contexts, verdict, resolutionsOf(outcome)),
      ...messagePassages(contexts, verdict, "sut"),
      ...annexPassages(contexts[0], path),
    ],
  };
}

/** Many verdicts share an anchor's conversation. It is indexed once, and opens on one that stands if any does. */
function anchorRecords(contexts: Contexts): SearchRecord[] {
  const { verdicts, standings } = contexts[0].docket;
  const sharing = groupBy(
    verdicts.filter(({ result }) => result.transcripts.anchor?.length),
    ({ run, result }) =>
      [run.manifest.anchor.model, result.caseKey, result.transcripts.anchor?.map(({ text }) => text)].join(),
  );
  return [...sharing.values()].map((group) => {
    const verdict = group.find((one) => standings.ofVerdict(one) === "stands") ?? group[0];
    const { path, run, spec, result } = verdict;
    const links = linksIn(contexts, (context) => ({
      text: conversationTitle(context, run.manifest.anchor.model, verdict),
      href: context.href(path),
    }));
    const reference = caseNumber(contexts[0], spec.id);
    return {
      kind: "anchor",
      links,
      reference,
      filters: { case: [spec.id] },
      passages: [
        { ...heading(links, reference, result.caseKey), id: turnId(1, "anchor") },
        ...messagePassages(contexts, verdict, "anchor"),
      ],
    };
  });
}

function runRecord(contexts: Contexts, run: Run): SearchRecord {
  const links = linksIn(contexts, (context) =>
    flaggedLink(context, { text: `${run.model} · ${runLink(context, run).text}` }, run.path),
  );
  return {
    kind: "run",
    links,
    reference: run.id,
    filters: { name: runNames(run.id), respondent: [run.model] },
    passages: [heading(links, run.id)],
  };
}

const MOST_NAME_PARTS = 12;

/** People write `claude-sonnet-4-6` as "Claude Sonnet 4.6" or "Sonnet", so only letters and digits are compared. */
function modelNames(model: string): string[] {
  const parts = (model.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? []).slice(0, MOST_NAME_PARTS);
  const stretches = parts.flatMap((_, from) => parts.slice(from).map((_, more) => parts.slice(from, from + more + 1)));
  const telling = stretches.map((stretch) => stretch.join("")).filter((text) => text.length > 1 && /\p{L}/u.test(text));
  return [`model ${parts.join("")}`, ...telling.map((text) => `in model ${text}`)];
}

function respondentRecord(contexts: Contexts, { model, slug }: Respondent): SearchRecord {
  const links = linksIn(contexts, (context) => respondentLink(context, model));
  return {
    kind: "respondent",
    links,
    filters: { name: names(model, slug, ...modelNames(model)), respondent: [model] },
    passages: [heading(links, slug)],
  };
}

function appealRecord(contexts: Contexts, appeal: FiledAppeal, remarksAt: RemarksAt): SearchRecord {
  const { id, path, fragment, verdict, verdictRef } = appeal;
  const links = linksIn(contexts, (context) => {
    const subject = verdict ? conversationTitle(context, verdict.run.model, verdict) : verdictRef;
    const text = `${context.t.contest.appeal(id)} · ${subject}`;
    return { text, href: context.href(path), flag: flagAt(context, path, fragment) };
  });
  return {
    kind: "appeal",
    links,
    reference: verdictRef,
    filters: { name: names(id), ...(verdict && { respondent: [verdict.run.model], case: [verdict.spec.id] }) },
    passages: [{ ...heading(links, verdictRef), id: fragment }, ...remarksAt(path, fragment)],
  };
}

function resolutionRecord(contexts: Contexts, resolution: Resolution, remarksAt: RemarksAt): SearchRecord {
  const { id, matches } = resolution;
  const { docket } = contexts[0];
  const links = linksIn(contexts, (context) => ({
    text: `${id} · ${questionName(context, matches.dim)}${context.t.colon}${resolutionText(context, resolution)}`,
    href: context.href(PATHS.disputes),
  }));
  const fragment = resolutionFragment(contexts[0], resolution);
  const caseId = docket.findCase(matches.caseKey ?? "");
  return {
    kind: "resolution",
    links,
    reference: matches.caseKey ?? matches.cls,
    filters: {
      name: names(id),
      ...(caseId && { case: [caseId] }),
      ...(matches.vetoKind && { veto: [matches.vetoKind] }),
    },
    passages: [{ ...heading(links, resolution.resolution), id: fragment }, ...remarksAt(PATHS.disputes, fragment)],
  };
}

/** The id of what was withdrawn still leads to its notice. */
function noticeRecords(contexts: Contexts, { kind, id, url, cases = [] }: Seal): SearchRecord[] {
  if (kind !== "run" && kind !== "ruling") return [];
  const notices = [
    { kind, path: url, text: id, filters: { name: kind === "run" ? runNames(id) : names(id) } },
    ...cases.map((key) => ({
      kind: "transcript" as const,
      path: verdictPath(id, key),
      text: `${id} · ${key}`,
      filters: { run: runNames(id), caseKey: caseKeyNames(key) },
    })),
  ];
  return notices
    .filter(({ path }) => contexts[0].docket.standings.at(path)[0]?.state === "withdrawn")
    .map(({ path, text, ...record }) => {
      const links = linksIn(contexts, (context) => flaggedLink(context, { text }, path));
      return { ...record, links, passages: [heading(links)] };
    });
}

export function runRecords(contexts: Contexts): SearchRecord[] {
  return contexts[0].docket.runs.map((run) => runRecord(contexts, run));
}

export function appealRecords(contexts: Contexts, remarksAt: RemarksAt): SearchRecord[] {
  return contexts[0].docket.appeals.map((appeal) => appealRecord(contexts, appeal, remarksAt));
}

export function resolutionRecords(contexts: Contexts, remarksAt: RemarksAt): SearchRecord[] {
  return contexts[0].docket.record.registry.entries.map((one) => resolutionRecord(contexts, one, remarksAt));
}

/** What follows from the entries, but for the verdicts, which are shared out among the index's parts. */
export function derivedRecords(contexts: Contexts): SearchRecord[] {
  const { respondents, withdrawals } = contexts[0].docket;
  return [
    ...[...respondents.values()].map((respondent) => respondentRecord(contexts, respondent)),
    ...anchorRecords(contexts),
    ...withdrawals.flatMap(({ subjects }) => subjects.flatMap((seal) => noticeRecords(contexts, seal))),
  ];
}
