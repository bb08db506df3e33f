import { UsageError } from "../../base/usage-error.ts";
import type { Docket } from "../../docket/assemble.ts";
import { splitRef } from "../../docket/evidence/run-index.ts";
import { messageAt } from "../../docket/procedure/appeals.ts";
import { clip } from "../../docket/prose/words.ts";
import { CONTESTED_PLACE } from "../../record/formats/lists.ts";
import { suggest } from "../../record/read/validate.ts";
import { PARAGRAPH_PREFIX } from "../../routes/fragments.ts";
import { decode, portablePath } from "../../routes/urls.ts";

interface Appealable {
  /** As `appeals.json` names it. */
  ref: string;
  path: string;
}

function appealables({ verdicts, rulings }: Docket): Appealable[] {
  return [...verdicts, ...rulings.map(({ id, path }) => ({ ref: id, path }))];
}

/** Whatever the host, path prefix and language of the address. */
function atAddress(docket: Docket, address: string): Appealable | undefined {
  const typed = decode(address.replace(/[?#].*/, "")).replace(/\/?(?:index\.html)?$/, "/");
  return appealables(docket).find(({ path }) => typed.endsWith(portablePath(path)));
}

function named(docket: Docket, typed: string): Appealable | undefined {
  const { runId, caseKey } = splitRef(typed);
  const [verdict, ...others] = docket.runIndex
    .named(runId)
    .flatMap((run) => run.verdicts.filter(({ result }) => result.caseKey === caseKey));
  if (verdict && others.length === 0) return verdict;
  return appealables(docket).find(({ ref }) => ref.toLowerCase() === typed.toLowerCase()) ?? atAddress(docket, typed);
}

/** A ruling that is translated in a file of its own numbers its paragraphs apart from the original. */
function isPlaceOn({ runIndex, rulings }: Docket, { ref, path }: Appealable, permalink: string, at: string): boolean {
  if (!CONTESTED_PLACE.test(at)) return false;
  const verdict = runIndex.verdict(ref);
  if (verdict) return messageAt(verdict, at) !== undefined;
  const translated = Object.keys(rulings.find(({ id }) => id === ref)?.source.translations ?? {});
  return at.startsWith(PARAGRAPH_PREFIX) && !translated.some((lang) => permalink.includes(`/${lang}${path}`));
}

export interface Contested extends Appealable {
  /** The turn or paragraph. */
  at?: string;
  /** What the maintainer should know of how the permalink was read. */
  note?: string;
}

/** The verdict or ruling that an issue's reference names or, failing that, its permalink. */
export function contestedBy(docket: Docket, typedReference: string, typedLink: string): Contested {
  const bare = (typed: string): string => typed.replace(/^[\s`<]+|[\s`>]+$/g, "");
  const [reference, permalink] = [bare(typedReference), bare(typedLink)];
  const linked = atAddress(docket, permalink);
  const subject = named(docket, reference) ?? linked;
  if (!subject) {
    const shown = clip(reference, 200);
    const known = appealables(docket).map(({ ref }) => ref);
    throw new UsageError(
      `“${shown}” is not one verdict or ruling on the record, and the permalink leads to none.${suggest(shown, known)} Correct the reference in the issue's body, and try again.`,
    );
  }
  const { ref, path } = subject;
  if (linked?.path !== path)
    return { ref, path, note: permalink ? `The permalink does not lead to ${ref}, and is left out.` : undefined };
  const at = /#(.+)/.exec(permalink)?.[1];
  if (at === undefined || isPlaceOn(docket, subject, permalink, at)) return { ref, path, at };
  return { ref, path, note: `“${clip(at, 40)}” is no turn or paragraph of ${ref}, so the whole of it is appealed.` };
}
