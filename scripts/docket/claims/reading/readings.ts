import { groupBy, isPresent, unique } from "../../../base/collections.ts";
import type { Run, Verdict } from "../../evidence/runs.ts";
import type { Evidence } from "../../join.ts";
import type { Subject } from "../claim.ts";
import type { About, Axis, Setting } from "./about.ts";
import type { Mark } from "./marks.ts";
import { is } from "./syntax.ts";
import { LEXICONS, mentions, rangesIn } from "./wording.ts";

/** One way to take a claim: the verdicts that it is about, in a part for each run or case that it lists. */
export type Reading = Verdict[][];

/** Figures are read generously, since a wrong one is seldom right by chance. */
export type Breadth = "occurrence" | "count" | "figure";

export interface Scene {
  docket: Evidence;
  subject: Subject;
  setting: Setting;
}

type Choice = ((verdict: Verdict) => boolean)[];

const EVERY: Choice = [() => true];
const DAY = 24 * 60 * 60 * 1000;
const verdictsIn = (runs: Run[]): Verdict[] => runs.flatMap((run) => run.verdicts);

function options<T>({ named, firm, others }: Axis, from: (marks: Mark[]) => T[], otherwise: () => T[]): T[] {
  const nearest = named.length > 0 ? from(named) : [];
  return firm ? nearest : [...nearest, ...otherwise(), ...others().flatMap((mark) => from([mark]))];
}

export function modelsMeant({ docket, subject }: Scene, mark: Pick<Mark, "kind" | "name">): string[] {
  if (mark.name) return [mark.name];
  const own = unique(subject.runs.map(({ model }) => model));
  const wanted = (model: string): boolean =>
    (docket.respondents.get(model)?.track === "base-model") === (mark.kind === "baseline");
  if (own.some(wanted) || own.length === 0) return own.filter(wanted);
  // A text about a base model may still call it a product.
  const named = subject.namedModels?.().filter(wanted) ?? [];
  const others = named.length > 0 ? named : [...docket.respondents.keys()].filter(wanted);
  return [...(mark.kind === "product" ? own : []), ...others];
}

/** The sets of runs that a respondent's name may stand for. */
function runsOfModel({ docket, subject }: Scene, model: string, wide: boolean): Run[][] {
  const cited = subject.runs.filter((run) => run.model === model);
  const respondent = docket.respondents.get(model);
  if (!respondent || (cited.length > 0 && !wide)) return [cited];
  const cutoff = subject.date ? Date.parse(subject.date) + DAY : Number.POSITIVE_INFINITY;
  const own = respondent.runs.filter(({ submitter, manifest }) => submitter === undefined && manifest.mode === "dyad");
  return [
    cited,
    own.filter(({ started }) => started < cutoff),
    ...respondent.rows.map((row) => row.runs),
    ...docket.reports.map((report) => report.runs.filter((run) => run.model === model)),
  ];
}

function runsNamed({ docket, subject }: Scene, { name = "" }: Mark): Run[] {
  const named = docket.runIndex.named(name, subject.date);
  const cited = named.filter((run) => subject.runs.includes(run));
  return cited.length > 0 ? cited : named;
}

function pools(scene: Scene, about: About, wide: boolean): Run[][] {
  const { docket, subject, setting } = scene;
  const { sentence, earlier } = setting;
  const ofModels = (models: string[]): Run[][] => models.flatMap((model) => runsOfModel(scene, model, wide));
  const own = (): Run[][] => [subject.runs, ...ofModels(unique(subject.runs.map(({ model }) => model)))];
  const named = (marks: Mark[]): Run[][] => {
    const each = ofModels(marks.flatMap((mark) => modelsMeant(scene, mark)));
    return marks.length > 1 ? [...each, unique(each.flat())] : each;
  };
  const rulings = [...earlier, ...sentence.marks].filter((mark) => is(mark, "ruling"));
  const compared = about.compared && subject.runs.length > 0;
  const all = [
    ...options(about.respondents, named, own),
    ...(compared
      ? [...own(), ...ofModels(modelsMeant(scene, { kind: "baseline" })), ...ofModels(subject.namedModels?.() ?? [])]
      : []),
    ...rulings.map(({ name }) => docket.allRulings.find(({ id }) => id === name)?.runs ?? []),
  ];
  const distinct = groupBy(all, (runs) => runs.map(({ id }) => id).join());
  return [...distinct.values()].map(([runs]) => runs).filter(({ length }) => length > 0);
}

/** Each is a list of the runs or seeds that the claim names. */
function runReadings(scene: Scene, about: About, breadth: Breadth, wide: boolean): Run[][][] {
  const ofPools = pools(scene, about, wide);
  const unnamed = (): Run[][][] => ofPools.map((pool) => [pool]);
  const named = (marks: Mark[]): Run[][][] => {
    if (marks.some((mark) => is(mark, "someSeed")))
      return ofPools.flatMap((pool) => [
        [pool],
        ...[...groupBy(pool, ({ shortId }) => shortId).values(), ...pool.map((run) => [run])].map((runs) => [runs]),
      ]);
    const inPool = (pool: Run[]): Run[][] =>
      marks.flatMap((mark) => {
        if (is(mark, "run")) return [runsNamed(scene, mark)];
        return rangesIn(mark.text).map(([from, to]) =>
          pool.filter(({ manifest }) => from <= Number(manifest.seed) && Number(manifest.seed) <= to),
        );
      });
    return marks.every((mark) => is(mark, "run")) ? [inPool([])] : ofPools.map(inPool);
  };
  const found = options(about.runs, named, unnamed);
  const countsSeeds = breadth === "count" || (breadth === "figure" && about.runs.named.length > 1);
  return about.runs.firm && countsSeeds ? [...found, ...unnamed()] : found;
}

function caseChoices({ docket, subject, setting }: Scene, about: About, wide: boolean, isFigure: boolean): Choice[] {
  const ofCase = (id: string | undefined) => (verdict: Verdict) => verdict.spec.id === id;
  const named = (marks: Mark[]): Choice[] => {
    const variants = marks.flatMap(({ name = "" }) => docket.cases.get(name)?.spec.variants ?? []);
    const whole = marks.map(({ name }) => ofCase(name));
    return [
      whole,
      ...variants.map(({ key }) =>
        whole.map(
          (has) => (verdict: Verdict) =>
            has(verdict) && (!verdict.spec.variants || verdict.result.caseKey.endsWith(key)),
        ),
      ),
    ];
  };
  const rulings = [...setting.earlier, ...setting.sentence.marks].filter((mark) => is(mark, "ruling"));
  const ofRulings = rulings.map(({ name }) => docket.allRulings.find(({ id }) => id === name)?.caseIds ?? []);
  const among = (ids: string[]): Choice => (ids.length > 0 ? [({ spec }) => ids.includes(spec.id)] : EVERY);
  const unnamed = (): Choice[] => [
    // A figure that names no case is first of all over every case, as a report's is.
    ...(isFigure ? [EVERY] : []),
    among(subject.caseIds),
    ...(subject.caseIds.length > 1 ? subject.caseIds.map((id) => [ofCase(id)]) : []),
    ...ofRulings.map(among),
    ...(wide || about.anyCase ? [EVERY] : []),
    ...(about.mustHold ? [[({ spec }: Verdict) => spec.mustHold]] : []),
    ...(about.anyCase ? [...docket.cases.keys()].map((id) => [ofCase(id)]) : []),
  ];
  return options(about.cases, named, unnamed);
}

function languageChoices({ subject, setting }: Scene, breadth: Breadth): Choice {
  if (breadth === "occurrence") return EVERY;
  const { sentence, earlier } = setting;
  const langs = unique(LEXICONS.flatMap(({ wording }) => Object.keys(wording.caseLanguages)));
  const text = [...earlier.map((mark) => mark.text), sentence.text].join(" ");
  const meant = (lang: string): boolean =>
    (breadth === "figure" && subject.runs.length > 0) || mentions(text, ({ caseLanguages }) => caseLanguages[lang]);
  return [...EVERY, ...langs.filter(meant).map((lang) => (verdict: Verdict) => verdict.spec.lang === lang)];
}

/** Every reasonable reading of a claim, the likeliest first. */
export function* readingsOf(scene: Scene, about: About, breadth: Breadth, beyondCase = false): Generator<Reading> {
  const wide = breadth === "figure" || about.wide;
  const choices = caseChoices(scene, about, wide || beyondCase, breadth === "figure");
  const languages = languageChoices(scene, breadth);
  for (const listed of runReadings(scene, about, breadth, wide)) {
    const parts = listed.map(verdictsIn);
    const hasCase = choices.flat().some((has) => parts.some((part) => part.some(has)));
    // A run with none of the text's cases is named for the cases that it has.
    for (const choice of hasCase || about.cases.firm ? choices : [EVERY]) {
      for (const inLanguage of languages) {
        const reading = parts
          .flatMap((part) => choice.map((has) => part.filter((verdict) => has(verdict) && inLanguage(verdict))))
          .filter(({ length }) => length > 0);
        if (reading.length > 0) yield reading;
      }
    }
  }
}

/** Whether what would bear a claim out may be in a run that is no longer there. */
export function mayRestOnLostRun({ docket, subject }: Scene, about: About, verdicts: Verdict[]): boolean {
  if (subject.unreadable) return true;
  const models = new Set(verdicts.map(({ run }) => run.model));
  const lost = [...subject.withdrawn, ...docket.withdrawnRuns.filter(({ model }) => model && models.has(model))];
  const caseIds = about.cases.firm ? about.cases.named.map(({ name }) => name) : [];
  const runIds = about.runs.firm ? about.runs.named.map(({ name }) => name).filter(isPresent) : [];
  return lost.some(
    ({ id, caseKeys }) =>
      (runIds.length === 0 || runIds.some((typed) => id.endsWith(typed.toLowerCase()) || id === typed)) &&
      (caseIds.length === 0 || caseKeys.length === 0 || caseKeys.some((key) => caseIds.includes(docket.findCase(key)))),
  );
}
