import { join } from "node:path";
import { type Selection, updatedCatalogues } from "../../authoring/catalogues/update.ts";
import { isPresent } from "../../base/collections.ts";
import { UsageError } from "../../base/usage-error.ts";
import type { Docket } from "../../docket/assemble.ts";
import type { Run, Verdict } from "../../docket/evidence/runs.ts";
import { LANGS, type Lang } from "../../i18n/index.ts";
import { writeIntoRecord } from "../../record/write.ts";
import { inspect } from "../../site/inspect.ts";
import { findCase, findRespondent, refuseToWrite } from "../evidence.ts";
import { say, today } from "../terminal.ts";

export interface TranslateOptions {
  lang?: string;
  run?: string[];
  case?: string[];
  respondent?: string[];
  all?: boolean;
}

function language(typed: string): Lang {
  const found = LANGS.find((lang) => lang === typed);
  if (!found) throw new UsageError(`The site has no language “${typed}”. It has ${LANGS.join(", ")}.`);
  return found;
}

function runsNamed({ runIndex }: Docket, typed: string): Run[] {
  const runs = runIndex.named(typed);
  if (runs.length === 0) throw new UsageError(`No run has the id “${typed}”. Copy it from the run's page.`);
  return runs;
}

/** Those that fit every kind of flag that is given. */
function chosenConversations(docket: Docket, options: TranslateOptions): Verdict[] {
  const runs = options.run?.flatMap((typed) => runsNamed(docket, typed));
  const cases = options.case?.map((typed) => findCase(docket, typed).id);
  const models = options.respondent?.map((typed) => findRespondent(docket, typed).model);
  if (!options.all && !runs && !cases && !models) return [];
  const chosen = docket.verdicts.filter(
    ({ run, spec }) =>
      (runs?.includes(run) ?? true) && (cases?.includes(spec.id) ?? true) && (models?.includes(run.model) ?? true),
  );
  if (chosen.length === 0 && !options.all)
    throw new UsageError("No conversation fits all of these flags. Leave one out.");
  return chosen;
}

function selectionOf(docket: Docket, options: TranslateOptions): Selection {
  const quoted = docket.rulings.flatMap(({ excerpts }) => excerpts.map(({ source }) => source?.verdict));
  return {
    langs: options.lang === undefined ? LANGS : [language(options.lang)],
    conversations: new Set([...quoted.filter(isPresent), ...chosenConversations(docket, options)]),
  };
}

export function translate(root: string, options: TranslateOptions): void {
  const { docket, diagnostics } = inspect(root);
  const { gaps, sources } = docket.record;
  // A catalogue that cannot be read must not be written over, and no text may seem gone because its file is unreadable.
  if (gaps.length > 0) {
    refuseToWrite(diagnostics().filter(({ file }) => gaps.some((gap) => gap.file === file)));
    return;
  }
  const catalogues = updatedCatalogues(docket, selectionOf(docket, options), today());
  const changed = catalogues.flatMap(({ content, ...rest }) => (content === undefined ? [] : { ...rest, content }));
  writeIntoRecord(
    root,
    changed.map(({ file, content }) => ({ file, content, replaces: sources.has(file) })),
  );
  for (const { file, entries, translated } of changed)
    say(`Wrote ${join(root, file)} (${translated} of ${entries} translated)`);
  const total = (key: "entries" | "translated"): number =>
    catalogues.reduce((sum, catalogue) => sum + catalogue[key], 0);
  say(
    `${changed.length === 0 ? "Nothing changed. " : ""}${total("translated")} of ${total("entries")} entries are translated.`,
  );
}
