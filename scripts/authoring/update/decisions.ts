import { verdictName } from "../../docket/changes/names.ts";
import { dimensionName } from "../../docket/editions/sentences.ts";
import type { Evidence } from "../../docket/join.ts";
import { isOfRuling } from "../../docket/procedure/appeals.ts";
import type { FiledAppeal } from "../../docket/standing/contests.ts";
import { ownDisputes } from "../../docket/standing/disputes.ts";
import { counted } from "../../i18n/en/plural.ts";
import { MAIN_STRINGS as t } from "../../i18n/index.ts";
import type { Resolution } from "../../record/formats/lists.ts";
import { parseLine, plainText } from "../../record/read/markdown.ts";
import { PATHS } from "../../routes/urls.ts";
import { asText, link } from "../markdown-text.ts";
import { isNewAs, type Lines, listed, reasonGiven, subjectOf } from "./period.ts";

const MOST_VERDICTS_NAMED = 5;

export const newRulings: Lines = (period) => {
  const { after } = period;
  return after.rulings
    .filter(isNewAs(period, "ruling"))
    .toReversed()
    .map((ruling) => {
      const { id, path, date, models, source } = ruling;
      const { title = id } = source.document;
      const names = models.map((model) => subjectOf({ subject: model, path: after.respondents.get(model)?.path }));
      const decision = ruling.decision?.text;
      return [
        `${link(title.includes(id) ? title : `${id} · ${title}`, path)} was published${date ? ` on ${date}` : ""}.`,
        ...(names.length > 0 ? [`It concerns ${listed(names)}.`] : []),
        ...(decision ? [`The decision: ${asText(plainText(parseLine(decision, {}))).replace(/\.$/, "")}.`] : []),
      ].join(" ");
    });
};

const RESOLVED: Record<Resolution["resolution"], string> = {
  sut: "in favour of the respondent",
  anchor: "in favour of the anchor",
  tie: "as a tie",
  veto_confirmed: "by confirming it",
  veto_dismissed: "by dismissing it",
};

function resolutionInWords({ disputes }: Evidence, resolution: Resolution): string {
  const { id, matches, ruledAt, rationale } = resolution;
  const settled = [...disputes.values()]
    .filter(({ questions }) => questions.some((question) => question.resolution === resolution))
    .map(({ verdict }) => link(verdictName(verdict), verdict.path));
  const question = matches.dim ? dimensionName(t, matches.dim).toLowerCase() : `a ${matches.vetoKind ?? "lone"} veto`;
  const more = settled.length - MOST_VERDICTS_NAMED;
  const named = [...settled.slice(0, MOST_VERDICTS_NAMED), ...(more > 0 ? [`and ${more} more`] : [])].join("; ");
  return [
    `On ${ruledAt}, ${link(`resolution ${id}`, PATHS.disputes)} settled the judges' disagreement over ${asText(question)}`,
    ` in ${asText(matches.caseKey ?? matches.cls ?? "its cases")} ${RESOLVED[resolution.resolution]}.`,
    named ? ` It applies to ${named}.` : " No verdict falls under it yet.",
    reasonGiven(rationale),
  ].join("");
}

export const disputes: Lines = (period) => {
  const { before, after, date } = period;
  const open = (docket: Evidence): number => ownDisputes(docket.disputes).filter((dispute) => dispute.open).length;
  const earlier = open(before) === open(after) ? "" : ` Before, it had ${open(before)}.`;
  return [
    ...after.record.registry.entries.filter(isNewAs(period, "resolution")).map((one) => resolutionInWords(after, one)),
    `On ${date}, ${link("the docket", PATHS.disputes)} had ${counted(open(after), "open dispute")}.${earlier}`,
  ];
};

function appealName({ id, path, verdict, verdictRef }: FiledAppeal): string {
  const against = verdict ? `the verdict for ${verdictName(verdict)}` : verdictRef;
  return `${link(`${t.sealKinds.appeal} ${id}`, path)}, against ${asText(against)},`;
}

export const decidedAppeals: Lines = (period) =>
  period.after.appeals.filter(isNewAs(period, "decision")).flatMap((appeal) => {
    const { response, followedBy } = appeal;
    if (!response) return [];
    const { resolved, respondedAt, rationale } = response;
    const outcome =
      resolved === "refused"
        ? `was refused on ${respondedAt}.`
        : `was decided on ${respondedAt}: the ${isOfRuling(appeal) ? "ruling" : "verdict"} was ${resolved}.`;
    const sequel = followedBy ? ` It led to ${link(followedBy.id, followedBy.path)}.` : "";
    return `${appealName(appeal)} ${outcome}${sequel}${reasonGiven(rationale)}`;
  });

export const waitingAppeals: Lines = ({ after, date }) =>
  after.appeals
    .filter(({ response }) => !response)
    .map((appeal) => `${appealName(appeal)} was filed on ${appeal.submittedAt}, and was undecided on ${date}.`);
