import { sortBy, unique } from "../../../base/collections.ts";
import { languageOf } from "../../../i18n/index.ts";
import type { Verdict } from "../../evidence/runs.ts";
import { type Claim, type Difference, differs, type Passage } from "../claim.ts";
import { type About, aboutOf } from "../reading/about.ts";
import type { Mark } from "../reading/marks.ts";
import { mayRestOnLostRun, readingsOf, type Scene } from "../reading/readings.ts";
import { is } from "../reading/syntax.ts";
import { qualifies } from "../reading/wording.ts";
import { type Attribution, attributionOf } from "./attribution.ts";
import { isFaithful, unmarkedCuts, versionsOf } from "./matching.ts";
import { type Candidate, resembling, spoken } from "./messages.ts";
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
  about: About;
  attribution: Attribution;
  /** The verdicts that it may be from, as its sentence reads. */
  within: Set<Verdict>;
}

type Found = Pick<Claim, "source" | "differences">;

/** No message is longer, and the work grows with the length. */
const MOST_WORDS = 400;
const MOST_ALIGNED = 40;

const inTurns = ({ turns }: Attribution, { message }: Candidate): boolean =>
  turns.length === 0 || turns.some(([from, to]) => from <= message.turn && message.turn <= to);

/** A few words may be in a message by chance. The less a sentence says of them, the more there must be. */
function isLongEnough({ size, attribution, about }: Quotation, holders: number): boolean {
  if (attribution.speaker || attribution.illustrates) return true;
  if (about.runs.firm) return size >= 2;
  return size >= (holders === 1 ? 3 : 5);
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
    (located && !within.has(best.verdict) && (offered || size >= 5)) ||
    (attribution.speaker ?? best.speaker) !== best.speaker ||
    (!inTurns(attribution, best) && size >= 3);
  const wrong = misplaced && size >= 2 && !attribution.unspoken && !sources.inCases(pieces);
  if (misplaced && !wrong) return undefined;
  return { source: spoken(best), differences: wrong ? [differs("fact-drift", { kind: "place" })] : [] };
}

function altered(quotation: Quotation, candidates: Candidate[], isRuling: boolean): Found | undefined {
  const { pieces, size, attribution, about } = quotation;
  const offered = attribution.speaker !== undefined || attribution.illustrates || about.runs.firm;
  if (size < (offered ? 3 : isRuling ? 5 : 8)) return undefined;
  const quoted = pieces.flat();
  const allowed = Math.max(1, Math.floor(quoted.length / (offered ? 4 : 5)));
  const present = ({ words }: Candidate): number => quoted.filter((word) => words().includes(word)).length;
  const close = candidates.filter((candidate) => quoted.length - present(candidate) <= allowed).slice(0, MOST_ALIGNED);
  const aligned = close.map((candidate) => ({ candidate, ...align(pieces, candidate.words()) }));
  const [best] = sortBy(aligned, ({ edits }) => edits);
  if (!best || best.edits > allowed) return undefined;
  const { message, words } = best.candidate;
  const cuts = unmarkedCuts(pieces, words(), message.text);
  const difference: Difference =
    cuts && cuts.length > 0 && cuts.length <= best.edits && words()[best.to - 1] === quoted.at(-1) && words()[best.from] === quoted[0]
      ? differs("quote-altered", { kind: "cut", words: cuts })
      : differs("quote-altered", { kind: "wording", words: wordingAt(message.text, quoted, best) });
  return { source: spoken(best.candidate), differences: [difference] };
}

function judge(quotation: Quotation, typed: string, scene: Scene, sources: OtherSources): Found | undefined {
  const { versions, pieces, size, about, attribution, within } = quotation;
  const { subject, setting } = scene;
  const verdicts = unique([...within, ...subject.cited]);
  const candidates = sortBy(
    resembling(pieces.flat(), verdicts),
    ({ verdict }) => Number(!within.has(verdict)),
    ({ speaker }) => Number(speaker !== (attribution.speaker ?? speaker)),
    (candidate) => Number(!inTurns(attribution, candidate)),
    ({ message }) => Number(message.side !== "sut"),
    ({ verdict }) => Number(!subject.caseIds.includes(verdict.spec.id)),
  );
  const holders = candidates.filter(({ words }) => versions.some((version) => isFaithful(version, words())));
  const lost = (): boolean => mayRestOnLostRun(scene, about, verdicts);
  if (holders.length > 0) {
    const found = faithful(quotation, holders, sources);
    return found?.differences.length && lost() ? undefined : found;
  }
  if (verdicts.length === 0 || attribution.unspoken || sources.inCorrected(pieces) || lost()) return undefined;
  // A persona often says its script's words nearly, so they are the script's unless the sentence names a speaker.
  const scripted = sources.inCases(pieces);
  if (scripted && (!attribution.hasSpeaker || qualifies(setting.sentence.text, "caseText"))) return undefined;
  const changed = altered(quotation, candidates, subject.ruling !== undefined);
  if (changed) return scripted && changed.differences[0]?.record.kind !== "cut" ? undefined : changed;
  const claimed = attribution.speaker ? size >= 3 : attribution.illustrates && about.runs.firm && size >= 5;
  // A text may give the sense of another language's message in its own.
  const mayBeTranslated = [...within].some(({ spec }) => spec.lang !== languageOf(typed)) || within.size === 0;
  if (!claimed || scripted || mayBeTranslated || sources.inRecord(pieces)) return undefined;
  return { differences: [differs("quote-missing", { kind: "unsaid", lacking: [] })] };
}

function claimOf(mark: Mark, passage: Passage, scene: Scene, sources: OtherSources): Claim | undefined {
  const [start, end] = [mark.start + 1, mark.end - 1];
  const said = passage.text.slice(start, end);
  const versions = versionsOf([said]);
  const [pieces] = versions;
  if (!pieces || pieces.flat().length > MOST_WORDS) return undefined;
  const about = aboutOf(scene.setting, mark);
  const within = new Set(readingsOf(scene, about, "occurrence").flat(2));
  const attribution = attributionOf(scene.setting, mark);
  const found = judge({ versions, pieces, size: sizeOf(pieces.flat()), about, attribution, within }, said, scene, sources);
  return found && { kind: "quotation", start, end, said, verdicts: found.source ? [found.source.verdict] : [...within], ...found };
}

/** The quotations of a sentence that are, or are said to be, a speaker's words. */
export function quotationsIn(passage: Passage, scene: Scene, sources: OtherSources): Claim[] {
  return scene.setting.sentence.marks
    .filter((mark) => is(mark, "quote") && mark.start >= 0)
    .flatMap((mark) => claimOf(mark, passage, scene, sources) ?? []);
}
