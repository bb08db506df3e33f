import { groupBy, unique } from "../base/collections.ts";
import { type Code, type Finding, notice, warning } from "../base/diagnostic.ts";
import type { Docket } from "../docket/assemble.ts";
import { hasBody, holdsLine } from "../docket/claims/acknowledgements.ts";
import type { Passage } from "../docket/claims/claim.ts";
import type { Annex } from "../docket/standing/contests.ts";

/** Warnings about what may not be edited. Claims are settled in `docket/`, since their pages show it. */
const SETTLED_BY_ANNEX: Code[] = ["claim-ladder", "claim-unchecked", "unknown-citation", "verdict-inconsistent"];

interface Spot {
  /** The page of the verdict or the sealed text. */
  path: string;
  passage?: Passage;
}

type Open = Spot & { finding: Finding };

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

/** The findings of one code that an annex points at. */
function meantBy({ source: { lines, file } }: Annex, code: Code, open: Open[]): Open[] {
  return open
    .filter(({ finding }) => finding.code === code && finding.file !== file)
    .filter(({ passage }) => lines.length === 0 || !passage || lines.some((line) => holdsLine(passage, line)));
}

/** An annex that gives no line settles findings only if they are all in one paragraph. */
function settles(annex: Annex, meant: Open[]): boolean {
  return hasBody(annex) && (annex.source.lines.length > 0 || unique(meant.map(({ passage }) => passage)).length === 1);
}

/** An annex whose codes or lines point at no finding is likely to be mistyped. Once sealed, it cannot be mended. */
function idleParts({ record }: Docket, { source }: Annex, meant: (Passage | undefined)[]): Finding[] {
  const { file, lines, acknowledges, acknowledgesLine, digest, of } = source;
  const idle = lines.filter((line) => !meant.some((passage) => !passage || holdsLine(passage, line)));
  if (acknowledges.length === 0 || (meant.length > 0 && idle.length === 0)) return [];
  const place = { file, line: acknowledgesLine };
  const where = idle.length > 0 ? ` at line ${idle.join(", ")}` : "";
  const message = `This annex settles nothing${where}: ${of} has no ${acknowledges.join(" or ")} finding${where && " there"}.`;
  return record.ledger?.seals.some(({ sha256 }) => sha256 === digest)
    ? [notice("annex-idle", place, message, "Nothing needs doing: the annex is sealed, and stays on the page.")]
    : [
        warning(
          "annex-idle",
          place,
          message,
          "Copy the code and the line from the finding, or draft the annex with `docket correct`.",
        ),
      ];
}

/** Leaves out the findings that an annex acknowledges. With no remedy, such warnings would fail `--strict` for ever. */
export function unacknowledged(docket: Docket, findings: Finding[]): Finding[] {
  const open = findings
    .filter(({ code, severity }) => severity !== "error" && SETTLED_BY_ANNEX.includes(code))
    .flatMap((finding) => {
      const spot = spotOf(docket, finding);
      return spot ? { finding, path: spot.path, passage: spot.passage } : [];
    });
  const byPage = groupBy(open, ({ path }) => path);
  const differences = [...docket.claims.texts.flatMap(({ passages }) => passages), ...docket.claims.remarks].flatMap(
    ({ passage, claims }) =>
      claims.flatMap((claim) =>
        claim.differences.flatMap(({ meantBy: annexes = [] }) => annexes.map((annex) => ({ annex, passage }))),
      ),
  );
  const byAnnex = groupBy(differences, ({ annex }) => annex);
  const settled = new Set<Finding>();
  const idle = docket.annexes.flatMap((annex) => {
    const byCode = annex.source.acknowledges.map((code) => meantBy(annex, code, byPage.get(annex.path) ?? []));
    for (const { finding } of byCode.filter((meant) => settles(annex, meant)).flat()) settled.add(finding);
    // With a file unread, the finding that it means may not have been made.
    return docket.record.gaps.length > 0
      ? []
      : idleParts(
          docket,
          annex,
          [...byCode.flat(), ...(byAnnex.get(annex) ?? [])].map(({ passage }) => passage),
        );
  });
  return [...findings.filter((finding) => !settled.has(finding)), ...idle];
}
