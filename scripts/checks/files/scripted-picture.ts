import { notice } from "../../base/diagnostic.ts";
import { imagesUsedBy } from "../../docket/prose/references.ts";
import { documentsOf } from "../../record/load.ts";
import type { Check } from "../check.ts";

const SCRIPT = /<(?:[\w-]+:)?(?:script|iframe|embed|object)\b|\son[a-z]+\s*=\s*["']|=\s*["']\s*javascript:/i;

/** Only a notice, since earlier versions published any SVG, and its address must keep answering. */
export const scriptedPicture: Check = (docket) =>
  imagesUsedBy(docket, documentsOf(docket.record))
    .filter(({ file, bytes }) => /\.svg$/i.test(file) && SCRIPT.test(bytes.toString()))
    .map(({ file }) =>
      notice(
        "invalid-file",
        { file },
        "It holds a script, which runs for a reader who opens the picture by itself.",
        "Export it again without scripts, or as a PNG.",
      ),
    );
