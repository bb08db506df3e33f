import { MAIN_STRINGS as t } from "../../../i18n/index.ts";
import { hashOfData } from "../../../record/digest.ts";
import type { Cited } from "../../../record/formats/ruling.ts";
import { respondentNames } from "../../changes/names.ts";
import { speakerName } from "../../procedure/speakers.ts";
import { CORRECT_BY_ANNEX, type SealedKindRules } from "../entry.ts";

const listOf = (ids: Cited[]): string[] => ids.map(({ text }) => text);

export const rulings: SealedKindRules = {
  inFeed: true,
  remedy: CORRECT_BY_ANNEX,
  list: (docket) =>
    docket.allRulings.map((ruling) => {
      const { id, path, date, draft, source, models, caseIds, runs, withdrawnRuns } = ruling;
      return {
        id,
        file: source.file,
        path,
        date,
        draft,
        text: source,
        remarks: [],
        sealing: {
          content: source,
          remembers: { runs: [...runs, ...withdrawnRuns].map((run) => run.id).sort(), caseIds },
          describe: () => ({
            summary: [`published on ${date}`, ...respondentNames(docket, models), ...caseIds].join(", "),
            facts: {
              title: source.document.title,
              file: source.file,
              holding: ruling.holding?.text,
              decision: ruling.decision?.text,
              supersedes: listOf(source.supersedes).join(", "),
              amends: listOf(source.amends).join(", "),
            },
          }),
        },
      };
    }),
};

/** An annex has no id of its own and may be renamed, so its fragment, which comes from its digest, names it. */
export const annexes: SealedKindRules = {
  inFeed: true,
  remedy: CORRECT_BY_ANNEX,
  list: (docket) =>
    docket.annexes.map(({ source, path, fragment, ofDraft }) => ({
      id: fragment,
      file: source.file,
      path,
      fragment,
      date: source.date,
      draft: ofDraft,
      text: source,
      remarks: [],
      sealing: {
        content: source,
        describe: () => ({
          subject: `${t.sealKinds.annex} to ${source.of}`,
          summary: `${t.annexKinds[source.kind].toLowerCase()}, dated ${source.date}`,
          facts: { file: source.file, acknowledges: source.acknowledges.join(", "), text: source.document.body },
        }),
      },
    })),
};

/** An annex's digest is in its address, and is older than its `by` and `affiliation`. So those are sealed apart. */
export const speakers: SealedKindRules = {
  inFeed: false,
  partOf: "annex",
  remedy: "Restore its `by` and `affiliation` from git.",
  list: (docket) =>
    docket.annexes
      .filter(({ source: { speaker } }) => speaker.by || speaker.affiliation)
      .map(({ source: { file, of, speaker }, path, fragment, ofDraft }) => ({
        id: fragment,
        file,
        path,
        fragment,
        date: undefined,
        draft: ofDraft,
        text: undefined,
        remarks: [],
        sealing: {
          content: hashOfData({ annex: fragment, ...speaker }),
          describe: () => ({
            subject: `${t.sealKinds.speaker} to ${of}`,
            summary: speakerName(speaker),
            facts: {},
            data: speaker,
          }),
        },
      })),
};
