import { table } from "../../authoring/markdown-text.ts";
import { unique } from "../../base/collections.ts";
import { evidencePages, largestPage, totalBytes } from "../measure/output.ts";
import type { ServeTimes } from "../measure/serve.ts";
import { type AtSize, type Measured, SUBJECTS, type Subject } from "../measure/sizes.ts";
import { KB, MB, median, medianOf, range, shown } from "./figures.ts";

const NAMES: Record<Subject, string> = {
  build: "docket build --no-search",
  hugo: "Hugo, verdict and manifest pages only",
  floor: "Floor",
  check: "docket check",
  search: "docket build",
};

function present({ measured }: AtSize): (Measured & { name: string })[] {
  return SUBJECTS.flatMap((subject) => (measured[subject] ? { ...measured[subject], name: NAMES[subject] } : []));
}

function costs(at: AtSize): string {
  const rows = present(at).map((one) => {
    const bytes = one.output.length > 0 ? totalBytes(one.output) : Number.NaN;
    return [
      one.name,
      shown(medianOf(one, "seconds"), 2),
      range(one.samples.map(({ seconds }) => seconds)),
      shown(medianOf(one, "seconds") / medianOf(at.measured.hugo, "seconds"), 2),
      shown(medianOf(one, "cpuSeconds"), 2),
      shown(medianOf(one, "peakBytes") / MB),
      shown(one.output.length),
      shown(bytes / MB, 1),
      shown(bytes / KB / at.size, 1),
    ];
  });
  return table(
    ["Command", "Wall s", "Range", "× Hugo", "CPU s", "Peak MB", "Files", "Output MB", "KB a verdict"],
    rows,
  );
}

function stages(at: AtSize): string[] {
  const traced = present(at).filter((one) => one.stages);
  if (traced.length === 0) return [];
  // The longest list has every stage, in order.
  const lists = traced.map((one) => Object.keys(one.stages ?? {})).sort((a, b) => b.length - a.length);
  const names = unique(lists.flat());
  const rows = traced.map((one) => [one.name, ...names.map((stage) => shown(one.stages?.[stage], 2))]);
  return [table(["Seconds by stage, in one further run", ...names], rows)];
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
  const counts = Object.entries(at.counts).map(
    ([what, count]) => `${shown(count)} ${count === 1 ? what.slice(0, -1) : what}`,
  );
  return [
    `## ${shown(at.size)} verdicts`,
    `${counts.join(", ")}.`,
    ...(present(at).length > 0 ? [costs(at)] : []),
    ...stages(at),
    ...(page ? [`Largest HTML page: \`${page.file}\`, ${shown(page.bytes / KB)} KB.`] : []),
    ...parity(at),
  ];
}

export function serveSection({ edit, build, search }: ServeTimes, record: string): string[] {
  const row = (name: string, times: number[]): string[] => [
    name,
    shown(median(times), 2),
    range(times),
    shown(median(edit) / median(times), 2),
  ];
  const rows = [
    row("From saving to the browser", edit),
    row(`Cold ${NAMES.build}`, build),
    row(`Cold ${NAMES.search}`, search),
  ];
  return [
    "## An edited ruling in `docket serve`",
    `On a copy of \`${record}\`.`,
    table(["Measure", "Wall s", "Range", "The edit ÷ this"], rows),
  ];
}
