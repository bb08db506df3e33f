import * as z from "zod";
import { CODES } from "../../base/diagnostic.ts";
import { type Hashed, hashOfMarkdown } from "../digest.ts";
import { AFFILIATIONS } from "../procedure-words.ts";
import type { Source } from "../read/text.ts";
import { splitFrontMatter, type Translatable, toDocument } from "./document.ts";
import { date, flag, name, scalar, withoutGloss } from "./fields.ts";
import { idList } from "./ruling.ts";
import type { Speaker } from "./speaker.ts";

const lineNumber = z.coerce.number().int().min(1);
const LINES = /^\d+(?: *[,，、] *\d+)+$/;

export const annexSchema = z.object({
  of: name,
  kind: z.preprocess(withoutGloss, z.enum(["correction", "mismatch-note", "rerun-request"])),
  date,
  // Earlier versions ignored these two keys, so no value of theirs is refused here. The `speaker` check reports one.
  by: scalar.optional().catch(undefined),
  affiliation: scalar
    .meta({ examples: [...AFFILIATIONS] })
    .optional()
    .catch(undefined),
  acknowledges: idList.pipe(z.array(z.enum(CODES))).default([]),
  /** Any line of each paragraph whose finding it acknowledges. */
  line: z
    .union(
      [
        z.array(lineNumber),
        lineNumber,
        z
          .string()
          .regex(LINES)
          .transform((list) => list.split(/[,，、]/).map(Number)),
      ],
      {
        error: "Give a line's number, or a list of them such as [25, 40].",
      },
    )
    .optional(),
  title: name.optional(),
  draft: flag.optional(),
});

export interface AnnexFile
  extends Translatable,
    Hashed,
    Omit<z.infer<typeof annexSchema>, "draft" | "line" | "by" | "affiliation"> {
  file: string;
  /** Not part of `digest`, which is older. */
  speaker: Speaker;
  /** An `affiliation` that is none of ours. */
  unknownAffiliation?: { text: string; line: number };
  lines: number[];
  ofLine: number;
  dateLine: number;
  acknowledgesLine: number;
}

export function parseAnnex(source: Source): AnnexFile {
  const split = splitFrontMatter(source, annexSchema);
  const { file, sealed } = split;
  const { draft, by, affiliation: typed, ...data } = split.data;
  const affiliation = AFFILIATIONS.find((known) => known === withoutGloss(typed)?.toLowerCase());
  return {
    ...data,
    file,
    speaker: { by: by || undefined, affiliation },
    unknownAffiliation: typed && !affiliation ? { text: typed, line: split.lineOf("affiliation") } : undefined,
    lines: [data.line ?? []].flat(),
    acknowledgesLine: split.lineOf(data.line === undefined ? "acknowledges" : "line"),
    ofLine: split.lineOf("of"),
    dateLine: split.lineOf("date"),
    document: toDocument(split),
    translations: {},
    ...hashOfMarkdown(data, sealed.body),
  };
}
