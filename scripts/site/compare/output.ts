import { type Change, newFacts, paired } from "../../docket/changes/change.ts";
import { counted } from "../../i18n/en/plural.ts";
import type { SitePlan } from "../../pages/index.ts";

const MOST_NAMED = 10;

/** Everything that a build makes a file from, one output at a time. */
function outputsOf({ rendered, files, searchIndexes }: SitePlan): { path: string; content(): Buffer }[] {
  const asJson = (data: unknown): Buffer => Buffer.from(JSON.stringify(data));
  return [
    // `t` is the generator's own wording, the same on both sides.
    ...rendered.map(({ path, data }) => ({ path, content: () => asJson({ ...data(), t: undefined }) })),
    ...files.map(({ path, content }) => ({ path, content: () => Buffer.from(content()) })),
    ...searchIndexes.map(({ path, records }) => ({ path, content: () => asJson([...records()]) })),
  ];
}

/**
 * Compares what two sites would be made from, page by page. It is slow and explains little,
 * so it runs only where the comparison of dockets found nothing: "No public change" must be true.
 */
export function outputChanges(before: SitePlan, after: SitePlan, edited: string[]): Change[] {
  const paths = paired(outputsOf(before), outputsOf(after), ({ path }) => path)
    .filter((pair) => !pair.before || !pair.after || !pair.before.content().equals(pair.after.content()))
    .map(({ latest }) => latest.path);
  if (paths.length === 0) return [];
  const some = (names: string[]): string =>
    [...names.slice(0, MOST_NAMED), ...(names.length > MOST_NAMED ? ["…"] : [])].join(" ");
  return [
    {
      kind: "file",
      subject: `${counted(paths.length, "file")} of the site`,
      summary: "would differ, in layout, order or small details",
      values: newFacts({ at: some(paths), "through edits to": some(edited) }),
    },
  ];
}
