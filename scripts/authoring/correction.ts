import { Document as YamlDocument } from "yaml";
import { sortBy, unique } from "../base/collections.ts";
import type { Docket } from "../docket/assemble.ts";
import { lineOf } from "../docket/claims/checked.ts";
import type { Claim, Difference } from "../docket/claims/claim.ts";
import { describeDifference } from "../docket/claims/describe.ts";
import { clip } from "../docket/prose/words.ts";
import type { Ruling } from "../docket/rulings/rulings.ts";
import { MAIN_STRINGS } from "../i18n/index.ts";
import type { NewFile } from "../record/write.ts";
import { encodePath } from "../routes/urls.ts";
import { asText } from "./markdown-text.ts";

interface Slip {
  line: number;
  claim: Claim;
  difference: Difference;
}

/** What differs from the record in a ruling's own words, and no annex has owned up to. */
function slipsOf({ claims }: Docket, { source }: Ruling): Slip[] {
  const passages = claims.inFile(source.file).flatMap(({ passages, lang }) => (lang ? [] : passages));
  return passages.flatMap(({ passage, claims: found }) =>
    found.flatMap((claim) =>
      claim.differences.flatMap((difference) =>
        difference.acknowledgedBy ? [] : { line: lineOf(passage, claim), claim, difference },
      ),
    ),
  );
}

function item({ claim, difference }: Slip): string {
  const said = asText(clip(claim.said, 100).replace(/[“”]/g, '"'));
  const verdict = claim.source?.verdict ?? (claim.verdicts.length === 1 ? claim.verdicts[0] : undefined);
  const address = verdict && encodePath(verdict.path) + (claim.source ? `#${claim.source.message.id}` : "");
  const evidence = address ? ` [See the evidence](<${address}>).` : "";
  // Inside the marks, an opening “…” would be read as a cut of the annex's own.
  const value = describeDifference(difference, claim, MAIN_STRINGS).replace("“…", "…“");
  return `- The ruling says “${said}”. Record: ${asText(value)}.${evidence}`;
}

/** One annex for all of a ruling's slips, with the record's values, or undefined if it has none. */
export function draftCorrection(docket: Docket, ruling: Ruling, today: string): NewFile | undefined {
  const slips = slipsOf(docket, ruling);
  if (slips.length === 0) return undefined;
  const frontMatter = new YamlDocument({
    of: ruling.id,
    kind: "correction",
    date: [today, ruling.date ?? today].sort()[1],
  });
  const setList = (key: string, values: unknown[]): void =>
    frontMatter.set(key, frontMatter.createNode(unique(values), { flow: true }));
  setList("acknowledges", slips.map(({ difference }) => difference.code).sort());
  setList(
    "line",
    sortBy(
      slips.map(({ line }) => line),
      (line) => line,
    ),
  );
  const taken = new Set([...docket.record.sources.keys()].map((file) => file.toLowerCase()));
  const fileOf = (number: number): string => `rulings/annexes/${ruling.id.toLowerCase()}-correction-${number}.md`;
  let number = 1;
  while (taken.has(fileOf(number))) number++;
  const blocks = [
    `---\n${frontMatter.toString({ flowCollectionPadding: false })}---`,
    "These passages differ from the record.",
    unique(slips.map(item)).join("\n"),
  ];
  return { file: fileOf(number), content: `${blocks.join("\n\n")}\n` };
}
