import { MAIN_STRINGS as t } from "../../i18n/index.ts";
import type { Document } from "../../record/formats/document.ts";
import { blocksOf } from "../../record/read/markdown.ts";
import { imagePath } from "../../routes/urls.ts";
import { type Change, ifAny, newFacts, type Pair, paired, type Side } from "./change.ts";
import { editsOf } from "./edits.ts";

/** A file that may be edited after it is published. */
interface Editable {
  role: "rule" | "text" | "translation" | "file";
  file: string;
  path?: string;
  document?: Document;
  bytes?: Buffer;
}

function editablesOf({ docket, addresses, ownFiles }: Side): Editable[] {
  const { record, entries, resolve } = docket;
  const editable = (role: Editable["role"], file: string, document?: Document): Editable => ({
    role,
    file,
    path: resolve(file, "")?.path,
    document,
    bytes: record.sources.get(file)?.bytes,
  });
  const documents = entries.flatMap(({ kind, text, sealing }) => {
    const role = (otherwise: Editable["role"]): Editable["role"] => (kind === "rule" ? "rule" : otherwise);
    if (!text) return [];
    return [
      ...(sealing ? [] : [editable(role("text"), text.document.file, text.document)]),
      ...Object.values(text.translations).map((document) => editable(role("translation"), document.file, document)),
    ];
  });
  return [
    ...documents,
    ...record.catalogues.map(({ file }) => editable("translation", file)),
    ...record.images.filter(({ file }) => addresses.has(imagePath(file))).map(({ file }) => editable("file", file)),
    ...[...ownFiles].map(([file, bytes]): Editable => ({ role: "file", file, bytes })),
  ];
}

/** From `version` in its front matter, or from a line such as `**Version:** v1.2`. */
export function versionOf(document: Document | undefined): string | undefined {
  const stated = document?.frontMatter.version;
  if (typeof stated === "string") return stated;
  const text = blocksOf(document?.parts ?? []).map((block) => block.text);
  return /(?:^|[·|] )version[:：]? *(v?\d(?:[\w.-]*\w)?)/im.exec(text.join("\n"))?.[1];
}

function versionMove({ before, after }: Pair<Editable>): string {
  const [was, is] = [versionOf(before?.document), versionOf(after?.document)];
  if (was !== is) return `and its version moved: ${was ?? "none"} → ${is ?? "none"}`;
  return is ? `but its version did not move: still ${is}` : "and it states no version";
}

function changeOf(pair: Pair<Editable>): Change[] {
  const { role, file, path, document } = pair.latest;
  const about = { subject: (role === "rule" && document?.title) || file, path };
  const kind = role === "text" && pair.before ? "text-edited" : role;
  if (!pair.after) {
    const isPage = role === "rule" || role === "text";
    return [{ kind: isPage ? "removed" : kind, ...about, summary: `${isPage ? role : "file"} removed`, values: [] }];
  }
  const values = editsOf(pair.before?.bytes, pair.after.bytes, role === "rule" ? `${file}, line` : "line");
  // A template or an image is published byte for byte, so even its spacing counts.
  if (role === "file" && pair.before?.bytes && !pair.after.bytes?.equals(pair.before.bytes))
    return [{ kind, ...about, summary: values.length > 0 ? "edited" : "edited, in spacing alone", values }];
  if (pair.before)
    return ifAny({ kind, ...about, summary: role === "rule" ? `edited, ${versionMove(pair)}` : "edited", values });
  if (role === "rule")
    return [{ kind, ...about, summary: `new, version ${versionOf(document) ?? t.board.unknown}`, values }];
  return [{ kind, ...about, summary: "new", values: newFacts({ title: document?.title }) }];
}

export function textChanges(before: Side, after: Side): Change[] {
  return paired(editablesOf(before), editablesOf(after), ({ role, file }) =>
    role === "file" ? file : file.toLowerCase(),
  ).flatMap(changeOf);
}
