import { DomUtils } from "htmlparser2";
import { numberMessages, SIDES } from "../../docket/evidence/turns.ts";
import { LANGS } from "../../i18n/index.ts";
import type { RunFile } from "../../record/formats/run.ts";
import { inLanguage, runPath, verdictPath } from "../../routes/urls.ts";
import { checkShownDigest } from "./seals.ts";
import type { Html, SiteReader } from "./site-reader.ts";

/** Each `data-text` of the page, with the id of the element around it. */
function messagesOn(page: Html): { id: string; text: string }[] {
  return DomUtils.findAll(({ attribs }) => "data-text" in attribs, page.children).map((element) => {
    let holder: typeof element.parent = element;
    while (holder && !("attribs" in holder && holder.attribs.id)) holder = holder.parent;
    return { id: (holder && "attribs" in holder && holder.attribs.id) || "", text: DomUtils.textContent(element) };
  });
}

/** Every verdict's page, in each language, must hold its run's messages and no others. */
export async function checkVerdictPages(site: SiteReader, runs: RunFile[]): Promise<number> {
  const inEachLanguage = (path: string): string[] => LANGS.map((lang) => inLanguage(lang, path));
  const pages = runs.flatMap(({ manifest: { runId }, results, digest }) => [
    ...inEachLanguage(runPath(runId)).map((path) => ({ path, digest, result: undefined })),
    ...results.flatMap((result) =>
      inEachLanguage(verdictPath(runId, result.caseKey)).map((path) => ({ path, digest, result })),
    ),
  ]);
  await site.each("Reading the pages of runs and verdicts", pages, async ({ path, digest, result }) => {
    const page = await site.page(path, "This page of a sealed run");
    if (!page) return;
    checkShownDigest(site, path, page, digest);
    if (!result) return;
    const sealed = SIDES.flatMap((side) => numberMessages(result.transcripts, side));
    // HTML can hold neither a NUL nor half a surrogate pair.
    const expected = new Map(sealed.map(({ id, text }) => [id, text.toWellFormed().replaceAll("\0", "\ufffd")]));
    for (const { id, text } of messagesOn(page)) {
      if (!expected.has(id)) site.differs(`${path}#${id}`, "The page has a message that its run does not.");
      else if (expected.get(id) !== text) site.differs(`${path}#${id}`, "The message is not the one in its run.");
      expected.delete(id);
    }
    for (const id of expected.keys()) site.differs(`${path}#${id}`, "The page lacks this message of its run.");
  });
  return pages.filter(({ result }) => result).length;
}
