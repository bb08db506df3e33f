import { FILES } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import type { DataFile } from "../output.ts";

/** The words of the controls that only scripts add, written once rather than into every verdict page. */
export function scriptStrings(contexts: Context[]): DataFile {
  const strings = Object.fromEntries(
    contexts.map(({ lang, t }) => [lang, { ...t.cite, ...t.undated, appealParagraph: t.procedure.appealParagraph }]),
  );
  return { path: `${FILES.assets}strings.js`, content: () => `export default ${JSON.stringify(strings)};\n` };
}
