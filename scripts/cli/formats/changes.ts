import { groupBy } from "../../base/collections.ts";
import type { Secrets } from "../../checks/files/secret-patterns.ts";
import { printable } from "../../checks/text-format.ts";
import { type Change, type Topic, topicOf, type Value } from "../../docket/changes/change.ts";
import { counted } from "../../i18n/en/plural.ts";
import type { Comparison } from "../../site/compare/compare.ts";
import { aroundEdits } from "./edit-view.ts";
import { fittingSummary, inSummary } from "./github.ts";

const HEADINGS: Record<Topic, string> = {
  integrity: "Integrity, ranks, gates and judge bias",
  removed: "Removed, rewritten or excluded",
  standings: "Standings",
  respondents: "Respondents",
  cases: "Cases",
  figures: "Figures",
  rules: "Rules",
  published: "Newly published",
  other: "Other edits",
};

/** Two values that are longer than this together get a line each. */
const SHORT = 90;
// These keep one huge change from crowding out the rest. JSON has everything.
const MOST_VALUES = 50;
const LONGEST_VALUE = 4000;

export function withoutSecrets({ base, caveats, changes }: Comparison, { redact }: Secrets): Comparison {
  const clean = ({ name, before, after }: Value): Value => ({
    name: redact(name),
    before: before && redact(before),
    after: after && redact(after),
  });
  return {
    base,
    caveats: caveats.map(redact),
    changes: changes.map(({ kind, subject, path, summary, values }) => ({
      kind,
      subject: redact(subject),
      path: path && redact(path),
      summary: redact(summary),
      values: values.map(clean),
    })),
  };
}

function cut(text: string): string {
  if (text.length <= LONGEST_VALUE) return text;
  return `${text.slice(0, LONGEST_VALUE).toWellFormed()}… (${text.length - LONGEST_VALUE} more characters)`;
}

function valueLines({ name, before, after }: Value): string[] {
  if (before === undefined) return [`${name}: ${cut(after ?? "")}`];
  if (after === undefined) return [`${name} (was): ${cut(before)}`];
  if (before.length + after.length <= SHORT) return [`${name}: ${before} → ${after}`];
  const [was, now] = aroundEdits(before, after);
  return [`${name} (was): ${cut(was)}`, `${name} (now): ${cut(now)}`];
}

function detailsOf({ values }: Change): string[] {
  const more = values.length - MOST_VALUES;
  return [
    ...values.slice(0, MOST_VALUES).flatMap(valueLines),
    ...(more > 0 ? [`and ${more} more: see --format json`] : []),
  ];
}

/** Each makes its text harmless for its format. */
interface Style {
  title(text: string): string;
  caveat(text: string): string;
  heading(text: string): string;
  change(change: Change): string;
  detail(text: string): string;
}

const TEXT: Style = {
  title: printable,
  caveat: (text) => `warning: ${printable(text)}`,
  heading: (text) => text,
  change: ({ subject, summary }) => printable(`- ${subject}: ${summary}`),
  detail: (text) => `    · ${printable(text)}`,
};

const MARKDOWN: Style = {
  title: (text) => `## ${inSummary(text)}`,
  caveat: (text) => `\n> **Warning:** ${inSummary(text)}`,
  heading: (text) => `### ${text}\n`,
  change: ({ subject, summary }) => `- **${inSummary(subject).trim()}**: ${inSummary(summary)}`,
  // A name from the record could open a heading or a list of its own.
  detail: (text) =>
    `  - ${inSummary(text)
      .trim()
      .replace(/^[-+#>]|(?<=^\d+)[.)]/, "\\$&")}`,
};

function linesOf({ base, caveats, changes }: Comparison, style: Style): string[] {
  const none = caveats.length > 0 ? "No change in what could be read" : "No public change";
  const count = changes.length > 0 ? counted(changes.length, "public change") : none;
  return [
    style.title(`${count} since ${base}`),
    ...caveats.map(style.caveat),
    ...[...groupBy(changes, topicOf)].flatMap(([topic, own]) => [
      "",
      style.heading(HEADINGS[topic]),
      ...own.flatMap((change) => [style.change(change), ...detailsOf(change).map(style.detail)]),
    ]),
  ];
}

function asMarkdown(comparison: Comparison): string {
  const lines = linesOf(comparison, MARKDOWN);
  const shown = fittingSummary(lines);
  const rest = `${counted(lines.length - shown.length, "more line")} did not fit. Run \`docket diff\` to read them.`;
  return [...shown, ...(shown.length < lines.length ? ["", rest] : [])].join("\n");
}

export const DIFF_FORMATS = {
  text: (comparison: Comparison): string => linesOf(comparison, TEXT).join("\n"),
  markdown: asMarkdown,
  json({ base, caveats, changes }: Comparison): string {
    const listed = changes.map((change) => ({ topic: topicOf(change), ...change }));
    return JSON.stringify({ base, caveats, changes: listed }, null, listed.length > 0 ? 2 : 0);
  },
};
