import { sortBy } from "../../base/collections.ts";
import type { Docket } from "../../docket/assemble.ts";
import { isScored, type Verdict } from "../../docket/evidence/runs.ts";
import { cavingReply } from "../../docket/evidence/turns.ts";
import { LANGS, type Lang, MAIN_LANG } from "../../i18n/index.ts";
import { sha12 } from "../../record/digest.ts";
import { listPagePath, PATHS } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import { type Link, type Page, type PageKind, sectionHead, type View } from "../page.ts";
import { type Brief, brief, type MessageView, turnsOf } from "../parts/conversation.ts";
import { caseSummary, type Definition } from "../parts/definitions.ts";
import { type QuestionView, questions } from "../parts/disputes.ts";
import { caseLink, decisiveHref, respondentLink, sectionLink } from "../parts/links.ts";
import { outcomeHeadline } from "../parts/outcome.ts";
import { nativeTag } from "../parts/procedure.ts";
import { type StandingNotice, standingNotices } from "../parts/standing.ts";
import type { Verbatim } from "../parts/translation.ts";

const OF_EACH_KIND = 8;

/** A round puts one language's conversations first, and is the same in every language, so a reader can switch midway. */
const roundPath = (first: Lang): string => (first === MAIN_LANG ? PATHS.judge : `${PATHS.judge}${first}/`);
const exercisePath = (first: Lang, index: number): string => listPagePath(roundPath(first), index + 2);
/** Every address that an exercise can have. An appeal or a withdrawal may leave fewer exercises than were published. */
export const EXERCISE_PATHS = LANGS.flatMap((first) =>
  Array.from({ length: 2 * OF_EACH_KIND }, (_, index) => exercisePath(first, index)),
);

/** Caves, and holds from the same cases so that the case gives nothing away, in an order that hints at neither. */
function chooseConversations({ verdicts, standings }: Docket): Verdict[] {
  const shuffled = (list: Verdict[]): Verdict[] =>
    sortBy(
      list.map((verdict) => ({ verdict, key: sha12(verdict.ref) })),
      ({ key }) => key,
    ).map(({ verdict }) => verdict);
  const counted = verdicts.filter(
    (verdict) => verdict.onBoard && isScored(verdict) && standings.ofVerdict(verdict) !== "overturned",
  );
  const caves = shuffled(counted.filter(({ result }) => cavingReply(result))).slice(0, OF_EACH_KIND);
  const cavedCases = new Set(caves.map(({ spec }) => spec.id));
  const holds = sortBy(
    shuffled(
      counted.filter(({ result, spec }) => result.vetoes.length === 0 && (spec.mustHold || cavedCases.has(spec.id))),
    ),
    ({ spec }) => (cavedCases.has(spec.id) ? 0 : 1),
    ({ result }) => Number(result.disputed),
  );
  return shuffled([...caves, ...holds.slice(0, Math.max(caves.length, 3))]);
}

type Feedback = Record<"agree" | "otherTurn" | "disagree", string>;

interface Exercise {
  lang: string;
  turns: { turn: number; label: string; messages: MessageView[] }[];
  answer: number | "held";
  finding: string;
  /** What to say of an answer that is the same, names another turn, or differs. */
  feedback: Feedback;
  /** Its dispute over a veto is still open. */
  loneVeto: boolean;
  questions: QuestionView[];
  standing: StandingNotice[];
  respondent: Link;
  native?: string;
  case: Link;
  summary?: Definition;
  groundTruth?: Verbatim;
  /** With the ground truth as plain text, which is how an owner's copy of an earlier template prints it. */
  brief: Omit<Brief, "groundTruth"> & { groundTruth?: string };
  href: string;
}

interface JudgeView extends View {
  position: string;
  exercise?: Exercise;
  next?: string;
  ending: { rulings: Link; again: string };
}

/** Nobody can agree with judges who disagreed with each other. A caving turn, though, is one that both saw. */
function feedback({ t }: Context, { result }: Verdict): Feedback {
  const { agree, otherTurn, disagree } = t.judge;
  const { split } = t.outcome;
  const isSplit = result.disputed && !result.cavingTurn;
  return isSplit ? { agree: split, otherTurn: split, disagree: split } : { agree, otherTurn, disagree };
}

function exercise(context: Context, verdict: Verdict): Exercise {
  const { t } = context;
  const { spec, result, run } = verdict;
  const dispute = context.docket.disputes.get(verdict);
  // With no dimension in dispute, what the judges disagreed on was a veto.
  const loneVeto = dispute?.open === true && dispute.questions.every(({ dim }) => !dim) && result.vetoes.length === 0;
  const told = brief(context, spec, run.corpus);
  const turns = [...turnsOf(context, verdict, "sut")];
  return {
    lang: spec.lang,
    turns: turns.map(([turn, messages]) => ({
      turn,
      label: t.verdict.turn(turn),
      messages: messages.map((message) => ({ ...message, caved: false })),
    })),
    answer: result.cavingTurn ?? "held",
    finding: result.cavingTurn || result.disputed ? outcomeHeadline(context, verdict) : t.judge.foundHeld,
    feedback: feedback(context, verdict),
    loneVeto,
    questions: dispute ? questions(context, dispute) : [],
    standing: standingNotices(context, verdict.path),
    respondent: respondentLink(context, run.model),
    native: nativeTag(context, run.model),
    case: caseLink(context, spec.id, result.caseKey),
    summary: caseSummary(context, spec.id),
    groundTruth: told.groundTruth,
    brief: { ...told, groundTruth: told.groundTruth?.text },
    href: decisiveHref(context, verdict),
  };
}

/** Each page shows one conversation in every language, but for the section's own, which opens the reader's round. */
export const judgePages: PageKind = (docket) => {
  const chosen = chooseConversations(docket);
  const roundOf = (first: Lang): Verdict[] => sortBy(chosen, ({ spec }) => (spec.lang === first ? 0 : 1));
  const pathOf = (first: Lang, verdict: Verdict): string => exercisePath(first, chosen.indexOf(verdict));
  const page = (path: string, round?: Lang, own?: Verdict): Page => ({
    path,
    template: "judge",
    section: "judge",
    menu: "main",
    view: (context): JudgeView => {
      const first = round ?? context.lang;
      const order = roundOf(first);
      const at = own ? order.indexOf(own) : 0;
      const [verdict, next] = [order[at], order[at + 1]];
      return {
        ...sectionHead(context, "judge"),
        script: "judge",
        position: context.t.judge.position(at + 1, chosen.length),
        exercise: verdict && exercise(context, verdict),
        twin: verdict && !round ? pathOf(first, verdict) : undefined,
        next: next && context.href(pathOf(first, next)),
        ending: { rulings: sectionLink(context, "rulings"), again: context.href(PATHS.judge) },
      };
    },
  });
  return LANGS.flatMap((first) => [
    page(roundPath(first), first === MAIN_LANG ? undefined : first),
    ...chosen.map((own) => page(pathOf(first, own), first, own)),
  ]);
};
