import * as z from "zod";
import { CODES } from "../../base/diagnostic.ts";
import { markdownDigest } from "../digest.ts";
import type { Source } from "../read/text.ts";
import { splitFrontMatter, type Translatable, toDocument } from "./document.ts";
import { date, name } from "./fields.ts";
import { idList } from "./ruling.ts";

export const annexSchema = z.strictObject({
  of: name,
  kind: z.enum(["correction", "mismatch-note"]),
  date,
  acknowledges: idList.pipe(z.array(z.enum(CODES))).default([]),
  title: name.optional(),
});

export interface AnnexFile extends Translatable, z.infer<typeof annexSchema> {
  file: string;
  ofLine: number;
  digest: string;
}

export function parseAnnex(source: Source): AnnexFile {
  const split = splitFrontMatter(source, annexSchema);
  const { file, data, body } = split;
  return {
    ...data,
    file,
    ofLine: split.lineOf("of"),
    document: toDocument(split),
    translations: {},
    digest: markdownDigest(data, body),
  };
}
