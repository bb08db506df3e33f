import { groupBy, unique } from "../base/collections.ts";
import type { Code, Finding } from "../base/diagnostic.ts";
import type { Docket } from "../docket/assemble.ts";
import { hasBody, holdsLine } from "../docket/claims/acknowledgements.ts";
import type { Passage } from "../docket/claims/claim.ts";

/** Warnings about what may not be edited. Claims are settled in `docket/`, since their pages show it. */
const SETTLED_BY_ANNEX: Code[] = ["claim-ladder", "unknown-citation", "verdict-inconsistent"];

interface Spot {
  /** The page of the verdict or the sealed text. */
  path: string;
  passage?: Passage;
}

function spotOf({ runs, claims }: Docket, { file, line = 0, at }: Finding): Spot | undefined {
  const run = runs.find(({ source }) => source.file === file);
  if (run) return run.verdicts.find(({ result }) => result === run.source.results[Number(at?.[1])]);
  const [checked] = claims.inFile(file);
  if (!checked?.text.sealed) return undefined;
  return {
    path: checked.text.path,
    passage: checked.passages.find(({ passage }) => holdsLine(passage, line))?.passage,
  };
}

/** Leaves out the warnings that an annex owns up to. With no remedy, they would fail `--strict` for ever. */
export function unacknowledged(docket: Docket, findings: Finding[]): Finding[] {
  const open = findings
    .filter(({ code, severity }) => severity === "warning" && SETTLED_BY_ANNEX.includes(code))
    .flatMap((finding) => {
      const spot = spotOf(docket, finding);
      return spot ? { finding, path: spot.path, passage: spot.passage } : [];
    });
  const byPage = groupBy(open, ({ path }) => path);
  const settled = new Set(
    docket.annexes.filter(hasBody).flatMap(({ path, source: { acknowledges, line, file } }) =>
      acknowledges.flatMap((code) => {
        const meant = (byPage.get(path) ?? [])
          .filter(({ finding }) => finding.code === code && finding.file !== file)
          .filter(({ passage }) => line === undefined || !passage || holdsLine(passage, line));
        return unique(meant.map(({ passage }) => passage)).length === 1 ? meant.map(({ finding }) => finding) : [];
      }),
    ),
  );
  return findings.filter((finding) => !settled.has(finding));
}
