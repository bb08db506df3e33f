import * as z from "zod";
import { CODES } from "../../base/diagnostic.ts";
import { markdownDigest } from "../digest.ts";
import type { Source } from "../read/text.ts";
import { splitFrontMatter, type Translatable, toDocument } from "./document.ts";
import { date, flag, name } from "./fields.ts";
import { idList } from "./ruling.ts";

export const annexSchema = z.object({
  of: name,
  kind: z.enum(["correction", "mismatch-note"]),
  date,
  acknowledges: idList.pipe(z.array(z.enum(CODES))).default([]),
  /** Any line of the paragraph whose finding it acknowledges. */
  line: z.coerce.number().int().min(1).optional(),
  title: name.optional(),
  draft: flag.optional(),
});

export interface AnnexFile extends Translatable, Omit<z.infer<typeof annexSchema>, "draft"> {
  file: string;
  ofLine: number;
  dateLine: number;
  digest: string;
}

export function parseAnnex(source: Source): AnnexFile {
  const split = splitFrontMatter(source, annexSchema);
  const { file, sealed } = split;
  const { draft, ...data } = split.data;
  return {
    ...data,
    file,
    ofLine: split.lineOf("of"),
    dateLine: split.lineOf("date"),
    document: toDocument(split),
    translations: {},
    digest: markdownDigest(data, sealed.body),
  };
}
