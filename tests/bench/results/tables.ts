import { table } from "../../../dist/authoring/markdown-text.js";
import { evidencePages, largestPage, totalBytes } from "../measure/output.ts";
import { type AtSize, COMMANDS, PREVIEWS, type Preview, type Subject } from "../measure/sizes.ts";
import { KB, MB, median, medianOf, range, shown } from "./figures.ts";

const NAMES: Record<Subject | Preview, string> = {
  build: "docket build --no-search",
  hugo: "Hugo, verdict and manifest pages only",
  search: "docket build",
  pagefind: "Hugo, then Pagefind",
  "pagefind-plain": "Hugo with no lang attribute, then Pagefind",
  check: "docket check",
  diff: "docket diff HEAD",
  serve: "docket serve",
  "hugo-server": "hugo server",
};

function costs({ size, measured }: AtSize): string[] {
  const rows = COMMANDS.flatMap((subject) => {
    const one = measured[subject];
    if (!one) return [];
    const bytes = one.output.length > 0 ? totalBytes(one.output) : Number.NaN;
    const row = [
      NAMES[subject],
      shown(medianOf(one, "seconds"), 2),
      range(one.samples.map(({ seconds }) => seconds)),
      shown(medianOf(one, "cpuSeconds"), 2),
      shown(medianOf(one, "peakBytes") / MB),
      shown(bytes / KB / size, 1),
    ];
    return [row];
  });
  return rows.length > 0 ? [table(["Command", "Wall s", "Range", "CPU s", "Peak MB", "KB a verdict"], rows)] : [];
}

function previews({ waits }: AtSize): string[] {
  const cells = (seconds: number[]): string[] => [shown(median(seconds), 2), range(seconds)];
  const rows = PREVIEWS.flatMap((name) => {
    const one = waits[name];
    return one ? [[NAMES[name], ...cells(one.ruling), ...cells(one.run), shown(one.idle * 100)]] : [];
  });
  const head = ["Preview", "Save a ruling, s", "Range", "Add a run, s", "Range", "CPU afterwards, %"];
  return rows.length > 0 ? [table(head, rows)] : [];
}

/** Shows that the two did the same work, and gives it away if the templates drift apart. */
function parity({ measured: { build, hugo } }: AtSize): string[] {
  if (!build || !hugo) return [];
  const [ours, theirs] = [evidencePages(build.output), evidencePages(hugo.output)];
  const paths = new Set(theirs.map(({ file }) => file));
  const share = totalBytes(theirs) / totalBytes(ours);
  const common = ours.filter(({ file }) => paths.has(file)).length;
  const fair = common === ours.length && Math.abs(share - 1) < 0.05;
  return [
    `Hugo wrote ${shown(common)} of the docket's ${shown(ours.length)} verdict and manifest pages, with ${shown(share * 100, 1)}% of their bytes.${fair ? "" : " **The comparison is unfair until the Hugo templates match again.**"}`,
  ];
}

export function sizeSection(at: AtSize): string[] {
  const page = largestPage((at.measured.build ?? at.measured.search)?.output ?? []);
  return [
    `## ${shown(at.size)} verdicts`,
    ...costs(at),
    ...previews(at),
    ...(page ? [`Largest HTML page: \`${page.file}\`, ${shown(page.bytes / KB)} KB.`] : []),
    ...parity(at),
  ];
}
