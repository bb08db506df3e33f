import { po } from "gettext-parser";
import { updatedCatalogues } from "../../scripts/authoring/catalogues/update.ts";
import { docketOf } from "./checks.ts";

/** What `docket translate` writes by default, without a process of its own. */
export function writeCatalogues(record) {
  const docket = docketOf(record);
  const conversations = new Set(
    docket.rulings.flatMap(({ excerpts }) => excerpts.map(({ source }) => source?.verdict)),
  );
  for (const { file, content } of updatedCatalogues(docket, { langs: ["en", "zh"], conversations }, "2026-09-01"))
    if (content) record.write(file, content);
  return record;
}

export const entriesOf = (record, file, section = "translations") =>
  Object.values(po.parse(record.read(file))[section]?.[""] ?? {}).filter(({ msgid }) => msgid !== "");

/** Fills in the entries that start with these words, as a translator would. */
export function translate(record, file, pairs, comments = {}) {
  const table = po.parse(record.read(file));
  table.headers["Last-Translator"] = "Test Model <model@example.org>";
  for (const [start, text] of Object.entries(pairs)) {
    const entry = Object.values(table.translations[""]).find(({ msgid }) => msgid.startsWith(start));
    if (!entry) throw new Error(`${file} has no entry that starts with ${start}`);
    Object.assign(entry, { msgstr: [text], comments: { ...entry.comments, ...comments } });
  }
  return record.write(file, po.compile(table));
}
