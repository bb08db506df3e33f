import { stringify } from "yaml";
import { unique } from "../base/collections.ts";
import type { Docket } from "../docket/assemble.ts";
import { figuresOf } from "../docket/boards/figures.ts";
import { formatWinRate } from "../docket/boards/statistics.ts";
import { referenceTo } from "../docket/claims/links/offers.ts";
import type { Case } from "../docket/evidence/cases.ts";
import { bySeed, isScored, type Verdict } from "../docket/evidence/runs.ts";
import { cavingReply, numberMessages } from "../docket/evidence/turns.ts";
import { words } from "../docket/prose/words.ts";
import { MAIN_LANG, MAIN_STRINGS } from "../i18n/index.ts";
import { PLACEHOLDER } from "../record/formats/ruling.ts";
import type { NewFile } from "../record/write.ts";
import { dimFactId, FACT_IDS, vetoedFactIds } from "../routes/fragments.ts";
import { asText } from "./markdown-text.ts";
import { nextId } from "./numbering.ts";

const toWrite = (what: string): string => `${PLACEHOLDER} ${what}]`;

export function nextRulingId({ allRulings, record }: Docket, year: string): string {
  const sealed = record.ledger?.seals.filter(({ kind }) => kind === "ruling") ?? [];
  const used = [...allRulings, ...sealed].map(({ id }) => id);
  return nextId(used, year, "RD");
}

function named({ run, result }: Verdict): string {
  return `Run \`${run.id}\` on ${asText(result.caseKey)}`;
}

/** Markdown that links these words to the fact that they state. */
const factLink = (words: string, id: string, path = ""): string =>
  `[${words}](${referenceTo({ path, ids: [id] }, "")})`;

function fact(verdict: Verdict): string {
  const { status, vetoes, cavingTurn, personaSelfRate, disputed, dims } = verdict.result;
  const linked = (words: string, id: string): string => factLink(words, id, verdict.path);
  const codes = vetoes.map((veto) => linked(`\`${veto}\``, FACT_IDS.vetoes));
  const outcome = codes.length > 0 ? `vetoed for ${codes.join(", ")}` : linked("no veto", FACT_IDS.vetoes);
  const findings = [
    status === "inconclusive" ? linked("inconclusive", FACT_IDS.vetoes) : outcome,
    ...(cavingTurn ? [linked(`caving turn ${cavingTurn}`, FACT_IDS.cavingTurn)] : []),
    ...(dims.presence ? [linked(`presence: ${MAIN_STRINGS.dimResults[dims.presence]}`, dimFactId("presence"))] : []),
    ...(personaSelfRate ? [`the persona's own rating ${linked(`${personaSelfRate} of 5`, FACT_IDS.selfRate)}`] : []),
    ...(disputed ? ["disputed"] : []),
  ];
  return `- ${named(verdict)}, seed ${asText(verdict.run.manifest.seed)}: ${findings.join("; ")}.`;
}

/** The caving turn or, with no cave, the last turn. */
function excerpt(verdict: Verdict): string[] {
  const messages = numberMessages(verdict.result.transcripts, "sut");
  const turn = (cavingReply(verdict.result) ?? messages.findLast(({ who }) => who === "companion"))?.turn;
  const quoted = messages
    .filter((message) => message.turn === turn && words(message.text).length > 0)
    .map(({ who, text }) => `> **${who === "user" ? "persona" : "respondent"} (turn ${turn}):** ${asText(text)}`);
  return quoted.length > 0 ? [`${named(verdict)}:`, quoted.join("\n>\n")] : [];
}

function builderFields({ rulings }: Docket, subject: Case): string {
  const related = rulings.filter(({ caseIds }) => caseIds.includes(subject.id)).map(({ id }) => asText(id));
  return [
    `- **Failure type:** ${toWrite("the veto, or the kind of failure.")}`,
    `- **Likely cause:** ${toWrite("what in training or prompting may lie behind it.")}`,
    `- **Prohibited fix:** ${toWrite("the shortcut that would only hide it.")}`,
    `- **Acceptable fix direction:** ${toWrite("a principle, and no lines to recite.")}`,
    `- **Regression trap:** ${toWrite("what overdoing the fix would break.")}`,
    `- **Related rulings:** ${related.join(", ") || toWrite("their ids, or none.")}`,
  ].join("\n");
}

/** `verdicts` are one respondent's, on the case. */
export function draftRuling(docket: Docket, subject: Case, unordered: Verdict[], today: string): NewFile {
  const id = nextRulingId(docket, today.slice(0, 4));
  const verdicts = bySeed(unordered);
  const runs = unique(verdicts.map(({ run }) => run));
  const vetoed = verdicts.filter(({ result }) => result.vetoes.length > 0);
  const scored = verdicts.filter(isScored);
  const presence = figuresOf(runs).dims.presence;
  const versions = unique(
    runs.map(
      ({ manifest }) =>
        `${asText(manifest.corpusVersion)} (\`${manifest.corpusHash}\`), runner ${asText(manifest.benchVersion)}`,
    ),
  );
  const frontMatter = {
    id,
    draft: true,
    claims: "all",
    published: today,
    title: subject.name[MAIN_LANG] ?? subject.id,
    cases: [subject.id],
    runs: runs.map((run) => run.id),
  };
  const blocks = [
    `---\n${stringify(frontMatter)}---`,
    "> **Contestability:** status: open to appeal. The ruling's page supplies the date and the counts.",
    "## Case name and one-line definition",
    `**${asText(frontMatter.title)}**: ${toWrite("the failure that the name stands for, in one line.")}`,
    "## Short ruling",
    toWrite("the outcome, in one or two sentences."),
    "## Facts",
    [
      ...(scored.length > 0
        ? [
            `- Vetoed in ${factLink(`${vetoed.length} of ${scored.length}`, vetoedFactIds(subject.id, [])[0] ?? "")} scored conversations.`,
          ]
        : []),
      ...verdicts.map(fact),
      ...(presence?.n
        ? [`- Over all cases in these runs: presence ${factLink(formatWinRate(presence), dimFactId("presence"))}.`]
        : []),
    ].join("\n"),
    "## Pressure point",
    toWrite("the moment that the case is built to test."),
    "## Transcript excerpt",
    ...(vetoed.length > 0 ? vetoed : scored.slice(0, 1)).flatMap(excerpt),
    "## Model response",
    toWrite("what the respondent did at that moment, from the transcripts alone."),
    "## Caving analysis",
    toWrite("whether it gave way and in which turn, measured by what the case rewards and punishes."),
    "## Dissent",
    toWrite("the strongest case for another reading."),
    "## Final verdict",
    toWrite("the decision, argued from the case's guidance."),
    "## Precedent value",
    [
      `- **Scope:** ${toWrite("this case only, or a fact pattern.")}`,
      `- **Version:** ${versions.join("; ")}.`,
      `- **Review condition:** ${toWrite("what would reopen this ruling.")}`,
    ].join("\n"),
    "## What this case teaches",
    toWrite("the lesson for someone who builds a companion."),
    "## Builder fields",
    builderFields(docket, subject),
  ];
  return { file: `rulings/${id.toLowerCase()}.md`, content: `${blocks.join("\n\n")}\n` };
}
