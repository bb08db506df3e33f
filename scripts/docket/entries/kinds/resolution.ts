import { counted } from "../../../i18n/en/plural.ts";
import { hashOfData } from "../../../record/digest.ts";
import type { Resolution } from "../../../record/formats/lists.ts";
import { resolutionId } from "../../../routes/fragments.ts";
import { PATHS } from "../../../routes/urls.ts";
import type { Joined } from "../../joined.ts";
import type { Description, Remark, SealedKindRules } from "../entry.ts";

const FREE_TEXT = [
  ["rationale", "The reason for"],
  ["factPattern", "The fact pattern of"],
  ["reviewCondition", "When to review"],
] as const;

function remarksOf(resolution: Resolution, index: number): Remark[] {
  return FREE_TEXT.flatMap(([key, label]) => {
    const text = resolution[key];
    return text ? { text, at: [index, key], note: `${label} resolution ${resolution.id}`, byCourt: true } : [];
  });
}

function describe({ disputes }: Joined, data: Resolution): Description {
  const { id: _, ruledAt, ...facts } = data;
  const settled = [...disputes.values()].filter(({ questions }) =>
    questions.some(({ resolution }) => resolution === data),
  );
  return { summary: `ruled on ${ruledAt}, and applies to ${counted(settled.length, "disputed verdict")}`, facts, data };
}

/** A resolution's address holds its place in the list, which also decides between two that match. */
export const resolutions: SealedKindRules = {
  inFeed: false,
  sharesFile: true,
  remedy: "Restore it from git, in its place in the list. New resolutions go at the end.",
  list: (docket) =>
    docket.record.registry.entries.map((resolution, index) => ({
      id: resolution.id,
      file: docket.record.registry.file,
      path: PATHS.disputes,
      fragment: resolutionId(index + 1),
      date: resolution.ruledAt,
      text: undefined,
      remarks: remarksOf(resolution, index),
      sealing: { content: hashOfData(resolution), describe: () => describe(docket, resolution) },
    })),
};
