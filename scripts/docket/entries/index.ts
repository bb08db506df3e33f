import type { Joined } from "../joined.ts";
import type { EditableKind, Entry, EntryKind, KindRules, SealedKind, SealedKindRules, Sealing } from "./entry.ts";
import { appeals, decisions, filings, followUps } from "./kinds/appeal.ts";
import { corpora, packs } from "./kinds/corpus.ts";
import { editions } from "./kinds/edition.ts";
import { essays, glossary, otherProse, rules, updates, writeUps } from "./kinds/prose.ts";
import { reports } from "./kinds/report.ts";
import { resolutions } from "./kinds/resolution.ts";
import { annexes, rulings, speakers } from "./kinds/ruling.ts";
import { dispositions, holdings, successions } from "./kinds/ruling-details.ts";
import { runs } from "./kinds/run.ts";
import { exclusions, transfers } from "./kinds/run-status.ts";

const SEALED_KINDS: Record<SealedKind, SealedKindRules> = {
  run: runs,
  exclusion: exclusions,
  transfer: transfers,
  ruling: rulings,
  holding: holdings,
  disposition: dispositions,
  succession: successions,
  report: reports,
  annex: annexes,
  speaker: speakers,
  update: updates,
  edition: editions,
  corpus: corpora,
  pack: packs,
  appeal: appeals,
  filing: filings,
  decision: decisions,
  "follow-up": followUps,
  resolution: resolutions,
};

const EDITABLE_KINDS: Record<EditableKind, KindRules> = {
  rule: rules,
  essay: essays,
  prose: otherProse,
  "write-up": writeUps,
  glossary,
};

export const ENTRY_KINDS: Record<EntryKind, KindRules> = { ...SEALED_KINDS, ...EDITABLE_KINDS };

export interface SealedEntry extends Entry {
  kind: SealedKind;
  sealing: Sealing;
}

/** Whether it is of a kind that gets a seal. The ledger says whether it has one yet. */
export function isSealable(entry: Entry): entry is SealedEntry {
  return entry.kind in SEALED_KINDS && !entry.draft;
}

/** Takes the kind of any seal. An image or an address has no rules of its own. */
export function rulesOfSealed(kind: string): SealedKindRules | undefined {
  return Object.hasOwn(SEALED_KINDS, kind) ? SEALED_KINDS[kind as SealedKind] : undefined;
}

export function listEntries(docket: Joined): Entry[] {
  const kinds = Object.keys(ENTRY_KINDS) as EntryKind[];
  return kinds.flatMap((kind) => ENTRY_KINDS[kind].list(docket).map((listed) => ({ kind, ...listed })));
}
