import type { Translatable } from "../../../record/formats/document.ts";
import { isUpdate, type ProseFile } from "../../../record/formats/prose.ts";
import { PATHS, prosePath } from "../../../routes/urls.ts";
import type { KindRules, Listed, SealedKindRules } from "../entry.ts";

function editable(text: Translatable, path: string, date?: string): Listed {
  return { id: path, file: text.document.file, path, date, text, remarks: [], sealing: undefined };
}

const pathOf = ({ document }: ProseFile): string => prosePath(document.file);

/** The prose that lies directly in the folder with this address. */
function proseIn(folder: string, inFeed: boolean): KindRules {
  return {
    inFeed,
    list: ({ record }) =>
      record.prose
        .filter((text) => pathOf(text).replace(/[^/]+\/$/, "") === folder)
        .map((text) => editable(text, pathOf(text), text.date)),
  };
}

export const rules = proseIn(PATHS.rules, false);
export const essays = proseIn(PATHS.essays, true);
export const otherProse = proseIn(PATHS.home, false);

export const updates: SealedKindRules = {
  inFeed: true,
  remedy: "Restore it from git, and publish any correction in the next update.",
  list: ({ record }) =>
    record.prose.filter(isUpdate).map((update) => ({
      ...editable(update, pathOf(update), update.date),
      id: update.id,
      sealing: {
        content: update,
        describe: () => ({ summary: "published", facts: { title: update.document.title, file: update.file } }),
      },
    })),
};

export const writeUps: KindRules = {
  inFeed: false,
  list: ({ cases }) =>
    [...cases.values()].flatMap(({ id, path, writeUp }) => (writeUp ? { ...editable(writeUp, path), id } : [])),
};

export const glossary: KindRules = {
  inFeed: false,
  list: ({ record }) => (record.glossary ? [editable(record.glossary, PATHS.glossary)] : []),
};
