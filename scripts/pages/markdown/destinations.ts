import { namesRun } from "../../docket/evidence/runs.ts";
import type { Target } from "../../docket/prose/references.ts";
import { partWithId } from "../../docket/prose/sections.ts";
import { RUN_ID, type Ruling } from "../../docket/rulings/rulings.ts";
import { pageOfVerdict } from "../../docket/standing/contests.ts";
import { LANGS, MAIN_LANG } from "../../i18n/index.ts";
import { translationOf } from "../../record/classify.ts";
import type { Document } from "../../record/formats/document.ts";
import { EVIDENCE_ID, IDS, PARAGRAPH_PREFIX } from "../../routes/fragments.ts";
import { corpusFilePath, inLanguage, packFilePath, rulingPath, splitLanguage } from "../../routes/urls.ts";
import type { Context } from "../context.ts";

/** Where a resolved reference, written in `fromFile`, leads from a page in this language. */
export function hrefOf({ site, lookups, lang, docket }: Context, target: Target, fromFile = ""): string {
  const { path, kind, query = "", source = "" } = target;
  // A withdrawn page keeps its annexes and appeals, but no turn or fact.
  const isGone = EVIDENCE_ID.test(target.fragment ?? "") && docket.standings.isWithdrawn(path);
  const fragment = isGone ? undefined : target.fragment;
  const address = (to: string): string => site.href(to, fragment).replace(/(?=#)|$/, () => query);
  const { lang: inPath, path: page } = splitLanguage(path);
  const text = lookups.textAt.get(page);
  if (kind === "file" && !(inPath !== MAIN_LANG && fragment && text)) return address(path);
  // A viewer reads `#page=2` only with its `=` left as it is.
  if (kind === "image") return site.href(path) + query + (fragment ? `#${encodeURI(fragment)}` : "");
  // Naming a translation or its page, or a translation naming its own original, asks for that language.
  const isNamed = kind === "file" || translationOf(fromFile)?.original === source;
  const named = translationOf(source)?.lang ?? (isNamed ? inPath : undefined);
  if (!fragment || !text) return address(inLanguage(named ?? lang, page));
  // A translation has its own headings and paragraphs, so a fragment leads to the version that has it.
  const has = (document: Document): boolean => partWithId(document, fragment) !== undefined;
  const owner = [named ?? lang, ...LANGS].find((code) => has(text.translations[code] ?? text.document));
  const numbering = fragment.startsWith(PARAGRAPH_PREFIX) && text.translations[lang] ? MAIN_LANG : lang;
  return address(inLanguage(owner ?? named ?? numbering, page));
}

/** A short id may name several runs. In a ruling it means those that the ruling cites, even if withdrawn since. */
function runHref({ docket, href }: Context, typed: string, ruling: Ruling | undefined): string | undefined {
  const { runIndex, respondents } = docket;
  const cited = ruling ? [...ruling.runs, ...ruling.withdrawnRuns].filter(({ id }) => namesRun(typed, id)) : [];
  const named =
    cited.length > 0 ? cited : [...runIndex.named(typed, ruling?.date), ...runIndex.withdrawn(typed, ruling?.date)];
  const onItsCases = new Set([
    ...(ruling?.verdicts ?? []).filter(({ run }) => run.manifest.mode === "dyad").map(({ run }) => run.id),
    ...(ruling?.withdrawnVerdicts ?? []).map(({ run }) => run.id),
  ]);
  const holdingCase = named.filter(({ id }) => onItsCases.has(id));
  const [run, ...others] = holdingCase.length === 1 ? holdingCase : named;
  if (!run || others.length === 0) return run && href(run.path);
  if (ruling && cited.length > 0) return href(ruling.path, IDS.citedEvidence);
  const respondent = respondents.get(run.model ?? "");
  return respondent && href(respondent.path, IDS.allRuns);
}

/** The page of the run, ruling or case that a word names. A code span may also name a verdict, a hash or a file. */
export function mentionHref(
  context: Context,
  word: string,
  from: { file: string; ruling?: Ruling; code: boolean },
): string | undefined {
  const { docket, lookups, href, site } = context;
  const lower = word.toLowerCase();
  if (RUN_ID.test(word)) {
    if (docket.packs.has(lower)) return site.href(packFilePath(lower));
    return docket.corpora.some(({ hash }) => hash === lower)
      ? site.href(corpusFilePath(lower))
      : runHref(context, word, from.ruling);
  }
  if (!from.code && (!/[\d-]/.test(word) || /^\d+$/.test(word))) return undefined;
  const ruling = lookups.rulingById.get(lower);
  const path =
    (ruling !== from.ruling && ruling?.path) ||
    (docket.standings.isWithdrawn(rulingPath(word)) && rulingPath(word)) ||
    docket.cases.get(docket.findCase(word) ?? "")?.path ||
    (from.code && pageOfVerdict(word, docket.runIndex, docket.withdrawals));
  if (path) return href(path);
  const target =
    from.code && /^(?!\/)[^*<>]*(?:\/|\.(?:md|json|ya?ml)(?:#.+)?)$/i.test(word)
      ? docket.resolve(from.file, word)
      : undefined;
  return target?.kind === "page" || target?.kind === "file"
    ? hrefOf(context, { ...target, fragment: word.includes("#") ? undefined : target.fragment })
    : undefined;
}
