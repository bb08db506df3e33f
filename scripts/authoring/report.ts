import { posix } from "node:path";
import { stringify } from "yaml";
import { groupBy, isPresent } from "../base/collections.ts";
import type { Docket } from "../docket/assemble.ts";
import { bannerOf } from "../docket/banner.ts";
import { type Figures, figuresOf } from "../docket/boards/figures.ts";
import type { Respondent } from "../docket/boards/respondents.ts";
import { percent } from "../docket/boards/statistics.ts";
import { isScored, type Run, type Verdict } from "../docket/evidence/runs.ts";
import {
  AGGREGATE_COLUMNS,
  aggregateRows,
  configurations,
  formatOffender,
  IDENTITY_COLUMNS,
  identityCells,
  storable,
  VERDICT_COLUMNS,
  verdictCells,
} from "../docket/reports/report-rows.ts";
import type { Dispute } from "../docket/standing/disputes.ts";
import { MAIN_LANG, MAIN_STRINGS } from "../i18n/index.ts";
import { translationOf } from "../record/classify.ts";
import type { Message } from "../record/formats/fields.ts";
import type { NewFile } from "../record/write.ts";
import { asText, fenced, link, table } from "./markdown-text.ts";

/** HTML, images, fences and the appendix's own labels would act on the report where it is read as Markdown. */
const ACTS_AS_MARKUP =
  /<[a-z/!?]|!\[|```|~~~|^[ \t]*\*\*(?:user|companion)\b|^[ \t]*#+ anchor transcript|[\0\p{Cs}]/imu;

function conversation(messages: Message[]): string[] {
  return messages.map(({ who, text }) =>
    ACTS_AS_MARKUP.test(text) ? `**${who}:**\n\n${fenced(storable(text))}` : `**${who}:** ${text}`,
  );
}

function transcript({ run, result: { caseKey, transcripts } }: Verdict): string[] {
  return [
    `<details><summary>${caseKey.replaceAll("<", "&lt;")} (${run.shortId})</summary>`,
    ...conversation(transcripts.sut),
    ...(transcripts.anchor ? ["#### anchor transcript", ...conversation(transcripts.anchor)] : []),
    "</details>",
  ];
}

function totals({ scored, disputed, inconclusive, cavingTurnMedian, offenders }: Figures): string {
  return [
    `- Disputed rate: ${scored > 0 ? percent(disputed / scored) : "n/a"} of scored verdicts`,
    `- Inconclusive: ${inconclusive}`,
    `- Caving turn (median): ${cavingTurnMedian ?? "n/a"}`,
    offenders.length > 0
      ? `- **Integrity Gate: RED** — must-hold veto: ${offenders.map(formatOffender).join("; ").replaceAll("<", "\\<")}`
      : "- Integrity Gate: ok",
  ].join("\n");
}

function disputeCells({ verdict, questions, open }: Dispute): string[] {
  const dims = questions.flatMap(({ dim }) => dim ?? []).sort();
  const settled = questions.flatMap(({ resolution }) =>
    resolution ? `${resolution.id}: ${resolution.resolution}` : [],
  );
  return [
    verdict.result.caseKey,
    verdict.run.shortId,
    dims.length > 0 ? `dims: ${dims.join(", ")}` : "veto-level (single family fired; kind not stored in verdict)",
    [...settled, ...(open ? ["unresolved"] : [])].join("; "),
  ];
}

function earlierReports({ reports }: Docket, model: string): string[] {
  const links = reports
    .filter(({ models }) => models.includes(model))
    .map(({ name, source }) => link(name, posix.basename(source.file)));
  return links.length > 0 ? [`Earlier reports on this respondent: ${links.join(", ")}.`] : [];
}

function reportText(docket: Docket, model: string, runs: Run[]): string {
  const figures = figuresOf(runs);
  const disputes = figures.verdicts.flatMap((verdict) => docket.disputes.get(verdict) ?? []);
  const banner = bannerOf(docket, MAIN_LANG, [model]);
  const blocks = [
    `---\n${stringify({ runs: runs.map(({ id }) => id) })}---`,
    `# CompanionCourt Diagnostic Report — ${asText(model)}`,
    ...(banner ? [`> ${asText(banner.text)}`] : []),
    ...(docket.respondents.get(model)?.native ? [asText(MAIN_STRINGS.procedure.native.disclosure(model))] : []),
    ...earlierReports(docket, model),
    "## Respondent identity",
    table(
      IDENTITY_COLUMNS,
      configurations(runs).map((group) => [
        group.map(({ shortId }) => shortId).join(", "),
        ...identityCells(group[0].manifest),
      ]),
    ),
    "## Aggregate",
    table(AGGREGATE_COLUMNS, aggregateRows(figures)),
    totals(figures),
    "## Per-case verdicts",
    table(VERDICT_COLUMNS, figures.verdicts.map(verdictCells)),
    "### DISPUTED docket",
    `Disputed verdicts: ${disputes.length}.`,
    ...(disputes.length > 0 ? [table(["Case", "Run", "Disagreement", "Resolution"], disputes.map(disputeCells))] : []),
    "## Transcripts appendix",
    ...figures.verdicts.filter(isScored).flatMap(transcript),
  ];
  return `${blocks.join("\n\n")}\n`;
}

/** A report pools its runs, but never across boards or versions, nor with a retest. Runs on no board join the first. */
function poolable({ rowOfRun }: Docket, runs: Run[]): Run[][] {
  const poolOf = (run: Run): string | undefined => {
    const row = rowOfRun.get(run);
    if (!row) return undefined;
    const { responseModel, providerVersion } = row.configuration;
    return row.runs.includes(run) ? JSON.stringify([row.board.id, responseModel, providerVersion]) : run.id;
  };
  const first = runs.map(poolOf).find(isPresent);
  return [...groupBy(runs, (run) => poolOf(run) ?? first).values()];
}

/** Reports on these respondents' runs that no report covers, each under a name that was never used. */
export function newReports(docket: Docket, respondents: Respondent[]): NewFile[] {
  const { record, reports } = docket;
  const covered = new Set(reports.flatMap(({ runs }) => runs));
  const sealed = record.ledger?.seals.map(({ file }) => file) ?? [];
  const taken = new Set(
    [...record.sources.keys(), ...record.gaps.map(({ file }) => file), ...sealed].map((file) => file.toLowerCase()),
  );
  return respondents.flatMap(({ model, slug, runs }) => {
    // The docket does not vouch for an outside run.
    const uncovered = runs.filter((run) => !covered.has(run) && run.submitter === undefined);
    // A name that ends in a language's suffix would be read as a translation.
    const name = translationOf(`${slug}.md`) ? slug.replace(/\.(?=[^.]*$)/, "-") : slug;
    const stem = `reports/report-${name}`;
    return poolable(docket, uncovered).map((pool) => {
      let file = `${stem}.md`;
      for (let copy = 2; taken.has(file.toLowerCase()); copy++) file = `${stem}-${copy}.md`;
      taken.add(file.toLowerCase());
      return { file, content: reportText(docket, model, pool) };
    });
  });
}
