import { isPresent } from "../../base/collections.ts";
import { type AgreementGroup, studyAgreement } from "../../docket/boards/agreement.ts";
import { percent } from "../../docket/boards/statistics.ts";
import { summaryLanguage } from "../../docket/prose/sections.ts";
import { type Progress, progressOf } from "../../docket/translation/progress.ts";
import { MAIN_LANG, OTHER_LANGS } from "../../i18n/index.ts";
import type { Translatable } from "../../record/formats/document.ts";
import { GATES } from "../../record/formats/gates.ts";
import { VETOES } from "../../record/vocabulary.ts";
import { isExternal, PATHS } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import { hrefOf } from "../markdown/destinations.ts";
import { type Link, type PageKind, sectionHead, type Text, type View } from "../page.ts";
import { type BannerWords, bannerWords } from "../parts/banner-words.ts";
import { type Contestability, contestability } from "../parts/contests.ts";
import { signed } from "../parts/disclosures.ts";
import { type SignalsView, signalsView } from "../parts/procedure.ts";
import { folderOf, proseLink } from "./prose.ts";

interface GateView {
  name: string;
  meaning: string;
  passed: boolean;
  state: string;
  date?: string | false;
  evidence?: string | false;
}

function gates(context: Context): GateView[] {
  const { t, docket, date } = context;
  const { file, gates: states } = docket.record.gates;
  const onBoards = [...docket.respondents.values()].filter(({ rows }) => rows.length > 0);
  const rankable = onBoards.filter(({ unrankable }) => unrankable.length === 0).length;
  const declared = GATES.map((name) => {
    const { passed, date: day, evidence = "" } = states[name];
    const target = evidence && !isExternal(evidence) ? docket.resolve(file, evidence) : undefined;
    const href = target ? hrefOf(context, target) : /^https?:/.test(evidence) && evidence;
    return {
      ...t.gates[name],
      passed,
      state: passed ? t.transparency.passed : t.transparency.open,
      date: passed && day && date(day),
      evidence: passed && href,
    };
  });
  const fourth = {
    name: t.transparency.fourth,
    meaning: t.transparency.fourthMeaning,
    passed: onBoards.length > 0 && rankable === onBoards.length,
    state: t.transparency.rankable(rankable, onBoards.length),
  };
  return [...declared, fourth];
}

interface AgreementView {
  result: string;
  rows: { name: string; cells: (string | number)[] }[];
}

function agreement({ t, docket }: Context): AgreementView | undefined {
  const samples = docket.record.agreement.entries;
  if (samples.length === 0) return undefined;
  const study = studyAgreement(samples);
  const words = t.transparency;
  const labelName = (label: string): string => {
    const veto = VETOES.find((code) => code === label);
    return veto ? t.terms[veto].name : label === "none" ? t.outcomes.clear : label;
  };
  const cells = ({ n, humanRaters, percentAgreement }: AgreementGroup): (string | number)[] => [
    n,
    humanRaters,
    percent(percentAgreement),
  ];
  const tested = (name: string, group: AgreementGroup | undefined): AgreementView["rows"] => {
    if (!group) return [];
    const kappa =
      group.kappa === undefined ? "—" : `${group.kappa.toFixed(3)} (${words.kappaMethods[group.kappaMethod]})`;
    return [{ name, cells: [...cells(group), kappa, group.gatePassed ? words.pass : words.fail] }];
  };
  // κ is meaningless within one label, so these rows neither pass nor fail.
  const byClass = Object.entries(study.vetoByClass).map(([label, group]) => ({
    name: `${words.units.veto}${t.colon}${labelName(label)}`,
    cells: [...cells(group), "—", "—"],
  }));
  return {
    result: study.gatePassed ? words.studyPassed : words.studyFailed,
    rows: [...tested(words.units.veto, study.veto), ...byClass, ...tested(words.units.pairwise, study.pairwise)],
  };
}

function coverage({ t, docket, lang }: Context): string {
  // The main language's page counts what is translated into any other.
  const targets = lang === MAIN_LANG ? OTHER_LANGS : [lang];
  const texts = [...[...docket.rulings, ...docket.reports].map(({ source }) => source), ...docket.record.prose];
  const progress = ({ document }: Translatable): Progress[] =>
    targets.map((target) => progressOf(docket, document.file, target)).filter(isPresent);
  const isWhole = (text: Translatable): boolean =>
    targets.some((target) => text.translations[target]) || progress(text).some(({ missing }) => missing === 0);
  const unfinished = texts.filter((text) => !isWhole(text));
  const untranslated = unfinished.filter((text) => progress(text).length === 0);
  const summarised = untranslated.filter(({ document }) =>
    targets.some((target) => target === summaryLanguage(document)),
  ).length;
  const partly = unfinished.length - untranslated.length;
  return t.transparency.coverage(
    texts.length - unfinished.length,
    partly,
    summarised,
    untranslated.length - summarised,
  );
}

interface TransparencyView extends View {
  rankings: string;
  banner: BannerWords;
  gates: GateView[];
  contestability: Contestability;
  signals: SignalsView;
  bias: { text: string; note?: Text }[];
  agreement?: AgreementView;
  coverage: string;
  withdrawals: { subject: Text & { href?: string }; text: string; reason?: Text }[];
  documents: Link[];
}

function view(context: Context): TransparencyView {
  const { t, docket, local, date, href } = context;
  const { record } = docket;
  return {
    ...sectionHead(context, "transparency"),
    rankings: docket.rankingsPublished ? t.transparency.published : t.transparency.withheld,
    banner: bannerWords(context),
    gates: gates(context),
    contestability: contestability(context, docket.appeals),
    signals: signalsView(context),
    bias: record.gates.judgeBias.map(({ judge, family, kinPreference, note }) => ({
      text: t.transparency.kinPreference(judge, family, signed(kinPreference)),
      note: local(note),
    })),
    agreement: agreement(context),
    coverage: coverage(context),
    withdrawals: docket.withdrawals.flatMap((withdrawal) =>
      withdrawal.subjects.map(({ kind, id, url }) => ({
        subject: { text: `${t.sealKinds[kind]} ${id}`, href: url.endsWith("/") ? href(url) : undefined },
        text: t.contest.withdrawn(date(withdrawal.date)),
        reason: local(withdrawal.reason),
      })),
    ),
    documents: record.prose.filter((text) => !folderOf(text)).map((text) => proseLink(context, text)),
  };
}

export const transparencyPage: PageKind = () => [
  { path: PATHS.transparency, template: "transparency", section: "transparency", view },
];
