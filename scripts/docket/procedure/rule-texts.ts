import { posix } from "node:path";
import type { DocketRecord } from "../../record/load.ts";
import { prosePath } from "../../routes/urls.ts";
import { headingIds } from "../prose/sections.ts";

/** The rules that pages link to. Records number them differently, so they are found by their words. */
const RULES = {
  appeals: { file: /procedure|appeal/i, heading: /appeal/i },
  signals: { file: /procedure/i, heading: /claim ladder|signal/i },
};
export type RuleName = keyof typeof RULES;

/** Where the record states a rule. Nothing, if no heading of its rules speaks of it. */
export function findRule({ prose }: DocketRecord, name: RuleName): { path: string; fragment?: string } | undefined {
  const { file, heading } = RULES[name];
  return prose
    .filter(({ document }) => /^content\/rules\//i.test(document.file))
    .filter(({ document }) => file.test(`${posix.basename(document.file)} ${document.title ?? ""}`))
    .flatMap(({ document }) => {
      const [, fragment] = [...headingIds(document)].find(([block]) => heading.test(block.text)) ?? [];
      return fragment || heading.test(document.title ?? "") ? { path: prosePath(document.file), fragment } : [];
    })[0];
}
