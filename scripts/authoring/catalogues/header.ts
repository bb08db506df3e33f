import { LANGUAGES, type Lang } from "../../i18n/index.ts";
import { creditIn, headerField, TRANSLATED_BY } from "../../record/formats/catalogue.ts";
import type { PoEntry } from "../../record/read/po.ts";

const INSTRUCTIONS = `Put your name in ${TRANSLATED_BY}, or the model's with "(model-written)": the pages show it.
Keep every number, id, code span and link as it is in the msgid.`;
const CONTENT_TYPE = "text/plain; charset=UTF-8";

/** In the order that msgmerge puts them in. */
function newHeader(lang: Lang, today: string): PoEntry {
  const fields = {
    "Project-Id-Version": "docket",
    "PO-Revision-Date": `${today} 00:00+0000`,
    "Last-Translator": "",
    "Language-Team": "",
    Language: LANGUAGES[lang].openGraphLocale,
    "MIME-Version": "1.0",
    "Content-Type": CONTENT_TYPE,
    "Content-Transfer-Encoding": "8bit",
    [TRANSLATED_BY]: "",
  };
  const text = Object.entries(fields).map(([name, value]) => `${name}: ${value}\n`);
  return { msgid: "", msgstr: [text.join("")], comments: { translator: INSTRUCTIONS } };
}

function withField(header: PoEntry, name: string, value: string): PoEntry {
  const [text = ""] = header.msgstr;
  const others = text.split("\n").filter((line) => line && !line.toLowerCase().startsWith(`${name.toLowerCase()}:`));
  return { ...header, msgstr: [[...others, `${name}: ${value}`, ""].join("\n")] };
}

/** A header that needs nothing is returned as it is. */
export function headerFor(earlier: PoEntry | undefined, lang: Lang, today: string): PoEntry {
  let header = earlier ?? newHeader(lang, today);
  if (!/charset=utf-?8\b/i.test(headerField(header, "Content-Type") ?? ""))
    header = withField(header, "Content-Type", CONTENT_TYPE);
  // The label would be lost at the next save in Poedit.
  const { translator = "" } = creditIn(header);
  if (/model[- ]written/i.test(translator) && !headerField(header, TRANSLATED_BY))
    header = withField(header, TRANSLATED_BY, translator);
  return header;
}
