import { groupBy } from "../../base/collections.ts";
import { FILES } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import type { DataFile } from "../output.ts";
import { explainedTerms } from "../terms/terms.ts";

/** One language's definitions by address. A page fetches them when a reader first opens one. */
export function definitionsFile(context: Context): DataFile {
  const content = (): string => {
    const terms = [...groupBy(explainedTerms(context), ({ href }) => href)].map(([href, senses]) => [
      href,
      senses.map(({ text, lang, code, sentence }) => ({ name: { text, lang }, code, sentence: sentence() })),
    ]);
    return JSON.stringify({ more: context.t.glossary.more, terms: Object.fromEntries(terms) });
  };
  return { path: `${FILES.assets}terms-${context.lang}.json`, content };
}

/** The words of the controls that only scripts add, written once rather than into every verdict page. */
export function scriptStrings(contexts: Context[]): DataFile {
  const strings = Object.fromEntries(
    contexts.map(({ lang, t }) => [lang, { ...t.cite, ...t.undated, appealParagraph: t.procedure.appealParagraph }]),
  );
  return { path: `${FILES.assets}strings.js`, content: () => `export default ${JSON.stringify(strings)};\n` };
}
