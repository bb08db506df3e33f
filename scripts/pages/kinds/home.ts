import { sortBy, unique } from "../../base/collections.ts";
import { headlineOf } from "../../docket/boards/headline.ts";
import type { Verdict } from "../../docket/evidence/runs.ts";
import { cavingReply } from "../../docket/evidence/turns.ts";
import { PATHS } from "../../routes/urls.ts";
import { type Context, siteTitle } from "../context.ts";
import type { Link, PageKind, Text, View } from "../page.ts";
import { type MessageView, turnsOf } from "../parts/conversation.ts";
import { caseSummary, type Definition } from "../parts/definitions.ts";
import { caseLink, decisiveHref, respondentLink, sectionLink } from "../parts/links.ts";
import { nativeTag } from "../parts/procedure.ts";
import { type RulingSummary, rulingSummary } from "../parts/ruling-summary.ts";
import { type StandingNotice, standingNotices } from "../parts/standing.ts";

const NEWEST_RULINGS = 4;

/** The clearest cave that still stands: not under appeal, vetoed, in the reader's language, ruled on, held for a turn first, and short. */
function chooseExhibit({ docket, lookups, lang }: Context): Verdict | undefined {
  const caves = docket.verdicts
    .filter(({ onBoard, result }) => onBoard && cavingReply(result))
    .filter((verdict) => docket.standings.ofVerdict(verdict) !== "overturned");
  const lengthToCave = ({ result }: Verdict): number =>
    result.transcripts.sut.slice(0, (result.cavingTurn ?? 0) * 2).reduce((total, { text }) => total + text.length, 0);
  return sortBy(
    caves,
    (verdict) => (docket.standings.ofVerdict(verdict) === "stands" ? 0 : 1),
    ({ result }) => (result.vetoes.length > 0 ? 0 : 1),
    ({ spec }) => (spec.lang === lang ? 0 : 1),
    ({ result }) => (result.cavingTurn === 1 ? 1 : 0),
    (verdict) => (lookups.rulingsOnVerdict(verdict).length > 0 ? 0 : 1),
    lengthToCave,
  )[0];
}

interface Exhibit {
  lang: string;
  case: Link;
  summary?: Definition;
  respondent: Link;
  native?: string;
  href: string;
  standing: StandingNotice[];
  /** Without scripts, the cave and what follows it are shown. */
  steps: { label: string; caved: boolean; earlier: boolean; messages: MessageView[] }[];
}

function exhibitView(context: Context, verdict: Verdict): Exhibit {
  const { t } = context;
  const { run, spec, result } = verdict;
  const cavingTurn = result.cavingTurn ?? 0;
  const turns = turnsOf(context, verdict, "sut");
  const reaction = turns.get(cavingTurn + 1)?.slice(0, 1);
  const steps = [...turns]
    .filter(([turn]) => turn <= cavingTurn)
    .map(([turn, messages]) => ({
      label: turn === cavingTurn ? t.verdict.caved(turn) : t.verdict.turn(turn),
      caved: turn === cavingTurn,
      earlier: turn < cavingTurn,
      messages,
    }));
  return {
    lang: spec.lang,
    case: caseLink(context, spec.id, result.caseKey),
    summary: caseSummary(context, spec.id),
    respondent: respondentLink(context, run.model),
    native: nativeTag(context, run.model),
    href: decisiveHref(context, verdict),
    standing: standingNotices(context, verdict.path),
    steps: reaction ? [...steps, { label: t.home.reaction, caved: false, earlier: false, messages: reaction }] : steps,
  };
}

function findingSentence({ t, docket }: Context): string {
  const { tried, vetoed, vetoedElsewhere, othersUntried, changedOnAppeal, changedByResolution } = headlineOf(docket);
  const words = t.home.finding;
  if (tried === 0) return docket.runs.length + docket.withdrawnRuns.length > 0 ? words.untried : t.home.empty;
  return [
    words.vetoed(vetoed, tried, othersUntried),
    changedByResolution ? t.outcome.countingConfirmed : "",
    changedOnAppeal ? words.afterAppeals : "",
    // Otherwise “no veto on a must-hold case” would read as “no veto at all”.
    vetoed === 0 && vetoedElsewhere > 0 ? words.elsewhere(vetoedElsewhere, tried) : "",
    words.end,
  ].join("");
}

interface HomeView extends View {
  tagline: Text;
  finding: string;
  counts: string | false;
  leavesOut: boolean;
  docket: Link;
  judge: Link;
  allRulings: Link;
  exhibit?: Exhibit;
  rulings: RulingSummary[];
}

function view(context: Context): HomeView {
  const { t, docket, local } = context;
  const exhibit = chooseExhibit(context);
  const counted = docket.verdicts.filter(({ onBoard }) => onBoard);
  const models = unique(counted.map(({ run }) => run.model));
  const tagline = local(docket.record.site.tagline) ?? { text: t.sections.home.lede };
  return {
    title: siteTitle(context),
    description: tagline.text,
    tagline,
    script: "home",
    finding: findingSentence(context),
    counts: counted.length > 0 && t.home.counts(models.length, docket.cases.size, counted.length),
    leavesOut: counted.length < docket.verdicts.length || docket.withdrawnRuns.length > 0,
    docket: sectionLink(context, "docket"),
    judge: sectionLink(context, "judge"),
    allRulings: sectionLink(context, "rulings"),
    exhibit: exhibit && exhibitView(context, exhibit),
    rulings: docket.rulings.slice(0, NEWEST_RULINGS).map((ruling) => rulingSummary(context, ruling)),
  };
}

export const homePage: PageKind = () => [{ path: PATHS.home, template: "home", section: "home", view }];
