import { posix } from "node:path";
import type { ProseFile } from "../../record/formats/prose.ts";
import type { DocketRecord } from "../../record/load.ts";
import { prosePath } from "../../routes/urls.ts";
import { headingIds } from "../prose/sections.ts";

/** The rules that the generator acts on. Another record may number them otherwise, so they are found by their words. */
export const RULES = {
  appeals: { name: "Procedure §3", file: /procedure|appeal/i, heading: /appeal/i },
  signals: { name: "Procedure §4", file: /procedure/i, heading: /claim ladder|signal/i },
  drift: { name: "Rerun §1.1", file: /re-?run/i, heading: /drift/i },
  "rerun-limit": { name: "Rerun §1.2", file: /re-?run/i, heading: /request/i },
  "new-corpus": { name: "Rerun §1.3", file: /re-?run/i, heading: /corpus/i },
  retest: { name: "Rerun §1.4", file: /re-?run/i, heading: /scheduled|quarter|retest/i },
  precedent: { name: "Lifecycle §1.5", file: /life-?cycle/i, heading: /precedent/i },
  deprecation: { name: "Lifecycle §1.6", file: /life-?cycle/i, heading: /deprecat/i },
} as const;
export type RuleName = keyof typeof RULES;

export interface RuleText {
  text: ProseFile;
  path: string;
  fragment?: string;
}

/** Where the record states a rule. Nothing, if no heading of its rules speaks of it. */
export function findRule({ prose }: DocketRecord, name: RuleName): RuleText | undefined {
  const { file, heading } = RULES[name];
  return prose
    .filter(({ document }) => /^content\/rules\//i.test(document.file))
    .filter(({ document }) => file.test(`${posix.basename(document.file)} ${document.title ?? ""}`))
    .flatMap((text): RuleText | [] => {
      const { document } = text;
      const path = prosePath(document.file);
      const [, fragment] = [...headingIds(document)].find(([block]) => heading.test(block.text)) ?? [];
      return fragment || heading.test(document.title ?? "") ? { text, path, fragment } : [];
    })[0];
}
