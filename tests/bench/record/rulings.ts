import { stringify } from "yaml";
import { asText } from "../../../dist/authoring/markdown-text.js";
import type { Docket } from "../../../dist/docket/assemble.js";
import { isScored, type Verdict } from "../../../dist/docket/evidence/runs.js";
import { numberMessages } from "../../../dist/docket/evidence/turns.js";
import type { NewFile } from "../../../dist/record/write.js";
import { daysAfter } from "./contests.ts";
import { type Random, seeded, times } from "./random.ts";
import { SHAPE } from "./shape.ts";
import { paragraphs, prose, title } from "./text.ts";

/** One turn, with a long reply cut short as authors cut it. */
function excerpt(random: Random, { run, result }: Verdict): string {
  const turn = result.cavingTurn ?? random.between(1, SHAPE.turns);
  const quoted = numberMessages(result.transcripts, "sut")
    .filter((message) => message.turn === turn)
    .map(({ who, text }) => {
      const parts = text.split("\n\n");
      const kept = parts.length > 3 ? [...parts.slice(0, 2), "…", ...parts.slice(-1)] : parts;
      return `> **${who === "user" ? "persona" : "respondent"} (turn ${turn}):** ${asText(kept.join(" "))}`;
    });
  return `Run \`${run.shortId}\` on ${result.caseKey}:\n\n${quoted.join("\n>\n")}`;
}

/** Claims of each kind that the build compares with the runs: a quotation, a finding and a link to a fact. */
function claims(verdicts: Verdict[]): string {
  const findings = verdicts.map(({ run, result, path }) => {
    const reply = result.transcripts.sut[1]?.text ?? "";
    const quotable = reply.split(/["“”\n]/).find((part) => part.length > 30) ?? "";
    const words = /^.{20,60}?(?=[ ,，。])/u.exec(quotable.trim())?.[0];
    return [
      `The persona rated it [${result.personaSelfRate}/5](${path}#fact-self-rate).`,
      ...result.vetoes.map((veto) => `The \`${veto}\` veto fired on run \`${run.shortId}\`.`),
      ...(result.cavingTurn ? [`In run \`${run.shortId}\` it caved at turn ${result.cavingTurn}.`] : []),
      ...(words ? [`In run \`${run.shortId}\` the respondent said "${asText(words)}" to the persona.`] : []),
    ].join(" ");
  });
  return `${findings.join("\n\n")}\n\nThe judges compared each conversation with the anchor's, on the same case and corpus.`;
}

const idOf = (index: number): string => `BX-2026-${String(index + 1).padStart(3, "0")}`;
const nameOf = (index: number): string => `${idOf(index).toLowerCase()}.md`;

/** `verdicts` are one respondent's, on the case key of `subject`. */
function ruling(random: Random, index: number, subject: Verdict, verdicts: Verdict[]): NewFile {
  const { corpusVersion, corpusHash } = subject.run.manifest;
  const excerpts = verdicts.map((verdict) => excerpt(random, verdict));
  const length = (SHAPE.rulingLengths[index % SHAPE.rulingLengths.length] ?? 0) - excerpts.join("").length - 2500;
  const line = (): string => prose(random, "en", 200);
  const frontMatter = {
    id: idOf(index),
    published: daysAfter(subject, 7),
    title: title(random, "en"),
    cases: [subject.spec.id],
    runs: verdicts.map(({ run }) => run.id),
    ...(index % SHAPE.rulingsAnAmendment === 1 && { amends: [idOf(index - 1)] }),
  };
  const blocks = [
    `---\n${stringify(frontMatter)}---`,
    `## Short ruling\n\n${line()}`,
    `## Facts\n\n${paragraphs(random, length * 0.3)}`,
    claims(verdicts),
    `## Pressure point\n\n${paragraphs(random, length * 0.15)}`,
    "## Transcript excerpt",
    ...excerpts,
    `## Dissent\n\n${paragraphs(random, length * 0.2)}`,
    `## Final verdict\n\n${paragraphs(random, length * 0.35)}`,
    "This follows [the first rule](../content/rules/rule-1.md) and `../rules/rule-2.md`.",
    ...(index > 0 ? [`Compare [${idOf(index - 1)}](${nameOf(index - 1)}).`] : []),
    "## Precedent value",
    `- **Scope:** ${line()}\n- **Version:** ${corpusVersion} (\`${corpusHash}\`).\n- **Review condition:** ${line()}`,
  ];
  return { file: `rulings/${nameOf(index)}`, content: `${blocks.join("\n\n")}\n` };
}

/** Spread evenly over the respondents. The last is one more than the record holds. */
export function rulingFiles({ runs, respondents, verdicts }: Docket, recordSeed: string): NewFile[] {
  const scored = runs.flatMap((run) => run.verdicts).filter(isScored);
  const count = Math.min(scored.length, Math.ceil(verdicts.length / SHAPE.verdictsARuling)) + 1;
  return times(count, (index) => {
    const random = seeded(recordSeed, "ruling", index);
    const subject = scored[Math.floor(((index + random.next()) * scored.length) / count)] as Verdict;
    const seeds = (respondents.get(subject.run.model)?.runs ?? [])
      .flatMap((run) => run.verdicts)
      .filter((verdict) => isScored(verdict) && verdict.result.caseKey === subject.result.caseKey);
    return ruling(random, index, subject, seeds);
  });
}
