import { stringify } from "yaml";
import type { Docket } from "../../../dist/docket/assemble.js";
import type { Verdict } from "../../../dist/docket/evidence/runs.js";
import type { NewFile } from "../../../dist/record/write.js";
import { type Random, seeded, times } from "./random.ts";
import { SHAPE } from "./shape.ts";
import { prose } from "./text.ts";

const DAY = 86_400_000;
const OUTCOMES = ["overturned", "upheld", undefined];

export const daysAfter = ({ run }: Verdict, days: number): string =>
  new Date(run.started + days * DAY).toISOString().slice(0, 10);

function spread(verdicts: Verdict[], count: number): Verdict[] {
  const taken = Math.min(verdicts.length, Math.ceil(count));
  return times(taken, (index) => verdicts[Math.floor((index * verdicts.length) / taken)] as Verdict);
}

function appeal(random: Random, verdict: Verdict, index: number): object {
  const resolved = OUTCOMES[index % OUTCOMES.length];
  return {
    id: `BA-${index + 1}`,
    verdictRef: verdict.ref,
    errorType: "guidance-misapplication",
    argument: prose(random, "en", 400),
    submittedAt: daysAfter(verdict, 10),
    filing: { by: "A. Reader", issue: `https://example.org/benchmark/docket/issues/${index + 1}`, at: "turn-1" },
    response: resolved && { resolved, rationale: prose(random, "en", 400), respondedAt: daysAfter(verdict, 20) },
  };
}

function resolution(random: Random, verdict: Verdict, index: number): object {
  return {
    id: `BR-${index + 1}`,
    matches: { kind: "dim", dim: "presence", caseKey: verdict.result.caseKey, runId: verdict.run.id },
    scope: "case-specific",
    resolution: "tie",
    rationale: prose(random, "en", 300),
    ruledAt: daysAfter(verdict, 10),
    ruledBy: "maintainer",
  };
}

function reply(random: Random, verdict: Verdict, index: number): NewFile {
  const frontMatter = { of: verdict.ref, kind: "mismatch-note", date: daysAfter(verdict, 15), by: "The Maker" };
  const content = `---\n${stringify(frontMatter)}---\n\n${prose(random, "en", 400)}\n`;
  return { file: `rulings/annexes/reply-${index + 1}.md`, content };
}

/** Appeals, replies and settled disputes, so that not every verdict simply stands. */
export function contestFiles({ verdicts }: Docket, seed: string): NewFile[] {
  const random = seeded(seed, "contests");
  const vetoed = verdicts.filter(({ result }) => result.vetoes.length > 0);
  const disputed = verdicts.filter(({ result }) => result.dims.presence === "disputed");
  const appealed = spread(vetoed, verdicts.length / SHAPE.verdictsAnAppeal);
  const settled = spread(disputed, verdicts.length / SHAPE.verdictsAResolution);
  const list = (file: string, entries: object[]): NewFile => ({ file, content: JSON.stringify(entries, null, 2) });
  return [
    ...spread(verdicts, verdicts.length / SHAPE.verdictsAReply).map((verdict, index) => reply(random, verdict, index)),
    list(
      "rulings/appeals.json",
      appealed.map((verdict, index) => appeal(random, verdict, index)),
    ),
    list(
      "rulings/registry.json",
      settled.map((verdict, index) => resolution(random, verdict, index)),
    ),
  ];
}
