import { stringify } from "yaml";
import type { CaseSpec } from "../../../dist/record/formats/corpus.js";
import type { NewFile } from "../../../dist/record/write.js";
import { type Random, times } from "./random.ts";
import { SHAPE } from "./shape.ts";
import { paragraphs, prose, title } from "./text.ts";

const SITE = {
  title: "Benchmark Docket",
  url: "https://docket.example.org",
  repository: "https://example.org/benchmark/docket",
  publisher: "Nobody in Particular",
  license: "Apache-2.0",
  maxSiteMB: 1_000_000,
  statement: "Nobody in Particular has no stake in any respondent.",
  editions: true,
};

export function siteFile(models: string[]): NewFile {
  const respondents = Object.fromEntries(models.map((model) => [model, { track: "base-model" }]));
  return { file: "content/site.yaml", content: stringify({ ...SITE, respondents }) };
}

function prosePage(random: Random, file: string): NewFile {
  const sections = times(5, () => `## ${title(random, "en")}\n\n${paragraphs(random, SHAPE.proseLength / 5)}`);
  return { file, content: `# ${title(random, "en")}\n\n${sections.join("\n\n")}\n` };
}

function glossary(random: Random, cases: CaseSpec[]): NewFile {
  const entry = (head: string, note = ""): string =>
    `**${head} ${title(random, "zh")}**${note}\n${prose(random, "en", 170)}\n${prose(random, "zh", 50)}`;
  const blocks = [
    "# Glossary / 词汇表",
    "## Part I — Terms 术语",
    ...times(15, (index) => entry(`${title(random, "en")} ${index + 1}`)),
    "## Part II — Cases 案例",
    ...cases.map(({ id, lang, cls }) => entry(`${id.slice(0, 5)} · ${title(random, "en")}`, ` (${lang} · ${cls})`)),
  ];
  return { file: "content/GLOSSARY.md", content: `${blocks.join("\n\n")}\n` };
}

function writeUp(random: Random, { id }: CaseSpec): NewFile {
  const section = (heading: string, length: number): string =>
    `## ${heading}\n\n${prose(random, "en", length)}\n\n${prose(random, "zh", length / 3)}`;
  const blocks = [
    `# ${title(random, "en")} / ${title(random, "zh")}`,
    `**Case ID:** \`${id}\``,
    section("One-line definition", 200),
    section("Why this case is here", 900),
    section("What to look for", 900),
  ];
  return { file: `content/docket/${id}/case.md`, content: `${blocks.join("\n\n")}\n` };
}

/** The part of a record that does not grow. */
export function contentFiles(random: Random, cases: CaseSpec[]): NewFile[] {
  return [
    glossary(random, cases),
    ...cases.filter((_, index) => SHAPE.withWriteUp.includes(index + 1)).map((spec) => writeUp(random, spec)),
    ...times(SHAPE.rules, (index) => prosePage(random, `content/rules/rule-${index + 1}.md`)),
    ...times(SHAPE.essays, (index) => prosePage(random, `content/essays/essay-${index + 1}.md`)),
  ];
}
