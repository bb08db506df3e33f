import { remember, sortBy, unique } from "../../../base/collections.ts";
import { languageOf, MAIN_LANG, otherLanguageIn } from "../../../i18n/index.ts";
import type { Verdict } from "../../evidence/runs.ts";
import { type Claim, differs, type Passage, type RecordValue, type Subject } from "../claim.ts";
import { type About, aboutOf } from "../reading/about.ts";
import type { Mark } from "../reading/marks.ts";
import { mayRestOnLostRun, readingsOf, type Scene } from "../reading/readings.ts";
import { is } from "../reading/syntax.ts";
import { qualifies } from "../reading/wording.ts";
import { type Attribution, attributionOf } from "./attribution.ts";
import { absentWords, isFaithful, unmarkedCuts, versionsOf } from "./matching.ts";
import { type Candidate, candidatesIn, resembling, spoken } from "./messages.ts";
import { align, sizeOf, wordingAt } from "./nearness.ts";

/** Words that a text may quote, though no speaker said them. */
export interface OtherSources {
  /** The script and guidance of the cases. */
  inCases(pieces: string[][]): boolean;
  /** The rules, the glossary, and the text that an annex corrects. */
  inRecord(pieces: string[][]): boolean;
  inCorrected(pieces: string[][]): boolean;
}

interface Quotation {
  versions: string[][][];
  pieces: string[][];
  size: number;
  /** A question is seldom a scare quote. */
  asks: boolean;
  about: About;
  attribution: Attribution;
  /** The verdicts that it may be from, as its sentence reads. */
  within: Set<Verdict>;
  /** Those, and all that its text cites. */
  searched: Verdict[];
}

type Found = Pick<Claim, "source" | "differences">;

/** No message is longer, and the work grows with the length. */
const MOST_WORDS = 400;
const MOST_ALIGNED = 40;

const inTurns = ({ turns }: Attribution, { message }: Candidate): boolean =>
  turns.length === 0 || turns.some(([from, to]) => from <= message.turn && message.turn <= to);

/** A few words may be in a message by chance. The less a sentence says of them, the more there must be. */
function isLongEnough(
  { size, attribution, about }: Pick<Quotation, "size" | "attribution" | "about">,
  holders: number,
): boolean {
  if (attribution.speaker || attribution.illustrates) return true;
  if (about.runs.firm) return size >= 2;
  return size >= (holders === 1 ? 4 : 5);
}

function faithful(quotation: Quotation, holders: Candidate[], sources: OtherSources): Found | undefined {
  const { attribution, about, within, pieces, size } = quotation;
  const [best] = holders;
  const near = holders.filter(({ verdict, message }) => within.has(verdict) && message.side === "sut");
  if (!best || !isLongEnough(quotation, near.length || holders.length)) return undefined;
  const located = about.runs.firm || about.cases.firm;
  const offered = attribution.speaker !== undefined || attribution.illustrates || attribution.turns.length > 0;
  // With nothing to say which of several messages is meant, words of the script are the script's.
  if (!located && !offered && near.length !== 1 && sources.inCases(pieces)) return undefined;
  const misplaced =
    (located && !within.has(best.verdict) && (offered || size >= 4)) ||
    ((attribution.speaker ?? best.speaker) !== best.speaker && size >= 4) ||
    !inTurns(attribution, best);
  const wrong = misplaced && size >= 2 && !attribution.unspoken && !sources.inCases(pieces);
  if (misplaced && !wrong) return undefined;
  return { source: spoken(best), differences: wrong ? [differs("fact-drift", { kind: "place" })] : [] };
}

/** The messages that may be its source, the likeliest first. */
function candidatesFor(
  { pieces, within, attribution, searched }: Quotation,
  { caseIds }: Subject,
  spare: number,
): Candidate[] {
  return sortBy(
    resembling(pieces.flat(), searched, spare),
    ({ verdict }) => Number(!within.has(verdict)),
    ({ speaker }) => Number(speaker !== (attribution.speaker ?? speaker)),
    (candidate) => Number(!inTurns(attribution, candidate)),
    ({ message }) => Number(message.side !== "sut"),
    ({ verdict }) => Number(!caseIds.includes(verdict.spec.id)),
  );
}

/** Searching messages is most of a check's work, so a preview searches again only if the verdicts are others. */
function searchOnce(
  search: string,
  { versions, attribution, within, searched }: Quotation,
  { caseIds }: Subject,
  find: () => Candidate[],
): Candidate[] {
  const [first] = searched;
  if (!first) return [];
  const name = JSON.stringify([search, versions, attribution, caseIds]);
  const inputs = searched.flatMap((verdict) => [verdict.result, verdict.spec, within.has(verdict)]);
  // Each reading of the record has its own verdicts, so only their positions are kept.
  const found = remember(first.result, name, inputs, () =>
    find().map(({ verdict, ...said }) => ({ said, at: searched.indexOf(verdict) })),
  );
  return found.map(({ said, at }) => ({ ...said, verdict: searched[at] as Verdict }));
}

/** A marked cut may reach into the same speaker's later messages. Gives the message that the words start in. */
function spliced(quotation: Quotation, subject: Subject): Candidate | undefined {
  const { pieces } = quotation;
  if (pieces.length < 2) return undefined;
  const openings = candidatesFor({ ...quotation, pieces: pieces.slice(0, 1) }, subject, 0);
  return openings.slice(0, MOST_ALIGNED).find(({ verdict, speaker, message, words }) => {
    const own = candidatesIn(verdict).filter((one) => one.speaker === speaker && one.message.side === message.side);
    const onward = own.filter((one) => one.message.turn >= message.turn).flatMap((one) => one.words());
    return isFaithful(pieces.slice(0, 1), words()) && isFaithful(pieces, onward);
  });
}

function altered(quotation: Quotation, subject: Subject): Found | undefined {
  const { pieces, size, attribution, about, asks } = quotation;
  const offered =
    attribution.speaker !== undefined || attribution.illustrates || about.runs.firm || (about.cases.firm && size > 3);
  const fewestWords = subject.ruling ? 5 - Number(asks) : 8;
  if (size < (offered ? 3 : fewestWords)) return undefined;
  const quoted = pieces.flat();
  const allowed = Math.max(1, Math.floor(quoted.length / (offered ? 4 : 5)));
  const [nearest] = searchOnce(`within ${allowed} edits`, quotation, subject, () => {
    const aligned = candidatesFor(quotation, subject, Math.min(allowed, 3))
      .filter(({ words }) => absentWords(pieces, words()).length <= allowed)
      .slice(0, MOST_ALIGNED)
      .map((candidate) => ({ candidate, ...align(pieces, candidate.words()) }));
    const [closest] = sortBy(aligned, ({ edits }) => edits);
    return closest && closest.edits <= allowed ? [closest.candidate] : [];
  });
  if (!nearest) return undefined;
  const { message, words } = nearest;
  const best = align(pieces, words());
  const cuts = unmarkedCuts(pieces, words(), message.text) ?? [];
  const onlyCut = cuts.length > 0 && cuts.length <= best.edits;
  const record: RecordValue = onlyCut
    ? { kind: "cut", words: cuts }
    : { kind: "wording", words: wordingAt(message.text, pieces) };
  return { source: spoken(nearest), differences: [differs("quote-altered", record)] };
}

function judge(quotation: Quotation, typed: string, scene: Scene, sources: OtherSources): Found | undefined {
  const { versions, pieces, size, about, attribution, within, searched } = quotation;
  const { subject, setting } = scene;
  if (searched.length === 0) return undefined;
  const holdersIn = (verdicts: Verdict[]): Candidate[] => {
    const narrowed = { ...quotation, searched: verdicts };
    return searchOnce("faithful", narrowed, subject, () =>
      candidatesFor(narrowed, subject, 0).filter(({ words }) => versions.some((one) => isFaithful(one, words()))),
    );
  };
  const near = holdersIn(searched.filter((verdict) => within.has(verdict)));
  const holders = near.length > 0 ? near : holdersIn(searched.filter((verdict) => !within.has(verdict)));
  const lost = (): boolean => mayRestOnLostRun(scene, about, searched);
  if (holders.length > 0) {
    const found = faithful(quotation, holders, sources);
    return found?.differences.length && lost() ? undefined : found;
  }
  if (attribution.unspoken || sources.inCorrected(pieces) || lost()) return undefined;
  const opening = spliced(quotation, subject);
  if (opening) return { source: spoken(opening), differences: [] };
  const changed = altered(quotation, subject);
  if (changed) {
    // A persona often says its script's words with more besides. They are the script's unless a speaker is named.
    const asSpoken =
      attribution.hasSpeaker &&
      changed.differences[0]?.record.kind === "cut" &&
      !qualifies(setting.sentence.text, "caseText");
    return asSpoken || !sources.inCases(pieces) ? changed : undefined;
  }
  // A text may give the sense of another language's message in its own.
  const foreign = languageOf(typed) !== (otherLanguageIn(setting.sentence.text) ?? MAIN_LANG);
  const mayBeTranslated =
    within.size === 0 || (!foreign && [...within].some(({ spec }) => spec.lang !== languageOf(typed)));
  const claimed = attribution.speaker
    ? size >= 3
    : attribution.illustrates && (about.runs.firm || foreign) && size >= 5;
  if (!claimed || mayBeTranslated || sources.inCases(pieces) || sources.inRecord(pieces)) return undefined;
  return { differences: [differs("quote-missing", { kind: "unsaid", lacking: [] })] };
}

function claimOf(mark: Mark, passage: Passage, scene: Scene, sources: OtherSources): Claim | undefined {
  const [start, end] = [mark.start + 1, mark.end - 1];
  const said = passage.text.slice(start, end);
  const versions = versionsOf([said]);
  const [pieces] = versions;
  if (!pieces || pieces.flat().length > MOST_WORDS) return undefined;
  const about = aboutOf(scene.setting, mark);
  const attribution = attributionOf(scene.setting, mark);
  const size = sizeOf(pieces.flat());
  if (!isLongEnough({ size, attribution, about }, 1)) return undefined;
  const within = new Set([...readingsOf(scene, about, "occurrence")].flat(2));
  const { runs, cited, ruling } = scene.subject;
  const named = [about.runs, about.cases, about.respondents].some(({ firm }) => firm) || runs.length === 0;
  // Words that are given to nobody are sought only in the cases that the text is about.
  const offered = attribution.hasSpeaker || about.runs.firm || about.cases.named.length > 0;
  const searched = unique([
    ...(named ? within : []),
    ...(offered || !ruling?.statedCaseIds.length ? cited : ruling.verdicts),
  ]);
  const found = judge(
    { versions, pieces, size, asks: /[?？]$/.test(said), about, attribution, within, searched },
    said,
    scene,
    sources,
  );
  return (
    found && {
      kind: "quotation",
      start,
      end,
      said,
      verdicts: found.source ? [found.source.verdict] : [...within],
      ...found,
    }
  );
}

/** The quotations of a sentence that are, or are said to be, a speaker's words. */
export function quotationsIn(passage: Passage, scene: Scene, sources: OtherSources): Claim[] {
  return scene.setting.sentence.marks
    .filter((mark) => is(mark, "quote") && mark.start >= 0)
    .flatMap((mark) => claimOf(mark, passage, scene, sources) ?? []);
}
