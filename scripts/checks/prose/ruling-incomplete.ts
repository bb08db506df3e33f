import { groupBy, isPresent, sortBy } from "../../base/collections.ts";
import { error, type Finding, warning } from "../../base/diagnostic.ts";
import { citedIds, opensWith, type Ruling, rulingId, sectionOf } from "../../docket/rulings/rulings.ts";
import { PLACEHOLDER, PRECEDENT_LABELS, REQUIRED_SECTIONS } from "../../record/formats/ruling.ts";
import { blocksOf } from "../../record/read/markdown.ts";
import type { Check } from "../check.ts";

export const rulingIncomplete: Check = ({ allRulings }) => {
  const byId = groupBy(
    sortBy(allRulings, ({ source }) => source.file),
    ({ id }) => id.toLowerCase(),
  );
  const reused = [...byId.values()].flatMap(([first, ...others]) =>
    others.map(({ id, source }) =>
      error(
        "ruling-incomplete",
        { file: source.file, line: rulingId(source)?.line },
        `${first.source.file} already has the id ${id}.`,
        "Give this ruling the next free number.",
      ),
    ),
  );
  return [...allRulings.flatMap(gapsIn), ...reused];
};

function gapsIn({ source, date, draft, runs, lacksEvidence, excerpts }: Ruling): Finding[] {
  const { file, document, fields } = source;
  const lacks = (what: string, fix: string, line = document.titleLine): Finding =>
    error("ruling-incomplete", { file, line }, `The ruling ${what}.`, fix);
  const precedent = sectionOf(document.parts, "Precedent value");
  const labels = precedent?.flatMap((block) => block.text.split("\n")) ?? [];
  const quoted = new Set(excerpts.map(({ block }) => block));
  const unwritten = draft
    ? []
    : blocksOf(document.parts).filter((block) => block.text.includes(PLACEHOLDER) && !quoted.has(block));
  return [
    !rulingId(source) && lacks("has no id", "Add `id:` to its front matter, or a `**Ruling ID:**` line."),
    !date &&
      !draft &&
      lacks(
        "has no date",
        "Add `published: YYYY-MM-DD` to its front matter, or a `**Contestability:** published YYYY-MM-DD` line.",
        fields.get("contestability")?.line,
      ),
    runs.length === 0 &&
      !lacksEvidence &&
      lacks(
        "cites no run on the record",
        "List run ids under `runs:` in its front matter, or as code spans on an `**Evidence:**` line.",
        citedIds(source)[0]?.line,
      ),
    ...REQUIRED_SECTIONS.map(
      (name) =>
        !sectionOf(document.parts, name) &&
        lacks(`has no “${name}” section`, `Add a heading that starts \`## ${name}\`.`),
    ),
    ...PRECEDENT_LABELS.map(
      (name) =>
        precedent &&
        !labels.some((text) => opensWith(text, name)) &&
        lacks(`gives no “${name}” under Precedent value`, `Add a line \`- **${name}:** …\`.`, precedent[0]?.line),
    ),
    ...unwritten.map(({ line }) =>
      warning(
        "ruling-incomplete",
        { file, line },
        "A placeholder from the draft is still here.",
        "Write this part before sealing, or put `draft: true` back.",
      ),
    ),
  ].filter(isPresent);
}
