import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { PACKAGE_ROOT } from "../../base/package.ts";
import { LANGS, LANGUAGES, type Lang } from "../../i18n/index.ts";
import { byHandLabels } from "../../pages/parts/appeal-form.ts";
import { plainMarkdown } from "../../record/read/syntax/parsers.ts";
import { readText } from "../../record/read/text.ts";
import { validate } from "../../record/read/validate.ts";
import { readYaml } from "../../record/read/yaml.ts";

const APPEAL_FORM = ".github/ISSUE_TEMPLATE/appeal.yml";

const formSchema = z.object({
  body: z.array(z.object({ id: z.string().optional(), attributes: z.object({ label: z.string().optional() }) })),
});

interface Field {
  id: string;
  /** What opens it: a whole line, or the start of the line that it is typed on. */
  marker: string;
  isInline?: boolean;
}

function fieldsOfForm(folder: string): Field[] {
  const [file, path] = [APPEAL_FORM, join(folder, APPEAL_FORM)];
  if (!existsSync(path)) return [];
  const form = readYaml(file, readText({ file, bytes: readFileSync(path) }));
  const { body } = validate(formSchema, form, file, "Mend the form, or delete it and run `docket init .`.");
  return body.flatMap(({ id, attributes: { label } }) => (id && label ? { id, marker: `### ${label.trim()}` } : []));
}

/** GitHub writes each field under `### <label>`, in the form's order. What is typed in one may imitate the next. */
function answersTo(fields: Field[], body: string): Map<string, string> {
  const lines = body.split("\n");
  const fences = plainMarkdown.parse(body, {}).flatMap(({ type, map }) => (type === "fence" && map ? [map] : []));
  const isFenced = (line: number): boolean => fences.some(([first, end]) => line >= first && line < end);
  const starts: (Field & { line: number })[] = [];
  for (const field of fields) {
    const after = starts.at(-1)?.line ?? -1;
    const opens = (text: string): boolean =>
      field.isInline ? text.startsWith(field.marker) : text.replace(/\s/g, " ").trim() === field.marker;
    const found = lines.flatMap((text, line) => (line > after && opens(text) ? line : []));
    // Nothing typed follows the last field, and a fence that was never closed hides every later heading.
    const line = (field === fields.at(-1) ? undefined : found.find((one) => !isFenced(one))) ?? found.at(-1);
    if (line !== undefined) starts.push({ ...field, line });
  }
  return new Map(
    starts.map(({ id, marker, line }, index) => {
      const typed = lines
        .slice(line, starts[index + 1]?.line)
        .join("\n")
        .trimStart()
        .slice(marker.length);
      return [id, typed.trim() === "_No response_" ? "" : typed.replace(/^\s*\n|^ /, "").trimEnd()];
    }),
  );
}

export interface Issue {
  /** By the field's id in the form. A field that the body lacks has no key. */
  answers: Map<string, string>;
  /** From the lines that `gh issue view` prints above the body. */
  author?: string;
  number?: string;
}

/** The texts that pages offer to copy, where the record has no repository. */
function fieldsByHand(lang: Lang): Field[][] {
  const t = LANGUAGES[lang].strings;
  return [byHandLabels(t, "verdict"), byHandLabels(t, "ruling")].map((labels) =>
    labels.map(([id, label]) => ({ id, marker: (label + t.colon).trim(), isInline: true })),
  );
}

/** The record's own form may be reworded, and an issue may be older than that. The best fit is taken. */
export function readIssue(text: string, record: string): Issue {
  const forms = [fieldsOfForm(record), fieldsOfForm(PACKAGE_ROOT), ...LANGS.flatMap(fieldsByHand)];
  const readings = forms.map((fields) => answersTo(fields, text));
  const header = /^title:\t.*\n(?:[\w-]+:.*\n)+--\n/.exec(text)?.[0] ?? "";
  return {
    answers: readings.reduce((best, other) => (other.size > best.size ? other : best)),
    author: /^author:\t(\S+)/m.exec(header)?.[1],
    number: /^number:\t(\d+)$/m.exec(header)?.[1],
  };
}
