import { Parser } from "htmlparser2";
import { error, notice } from "../../base/diagnostic.ts";
import type { Docket } from "../../docket/assemble.ts";
import { imagesUsedBy } from "../../docket/prose/references.ts";
import { earlierSeals, sealedEarlier } from "../../docket/standing/earlier-seals.ts";
import { allVersions } from "../../record/formats/document.ts";
import { documentsOf } from "../../record/load.ts";
import type { Check } from "../check.ts";

const RUNNING_ELEMENT = /(?:^|:)(?:script|iframe|embed|object)$/i;
/** An entity can hide markup, and an XSLT style sheet can write it. */
const WRITES_MARKUP = /<!ENTITY\s[^>]*(?:<|&#)|<\?xml-stylesheet(?![^>]*text\/css)/;

function holdsScript(bytes: Buffer): boolean {
  // Without its zero bytes, the markup of a file in UTF-16 reads like any other.
  const svg = bytes.toString().replaceAll("\0", "");
  let found = WRITES_MARKUP.test(svg);
  const parser = new Parser(
    {
      onopentagname(name) {
        found ||= RUNNING_ELEMENT.test(name);
      },
      onattribute(name, value) {
        found ||= /^on[a-z]+$/i.test(name) || /(?:^|;)javascript:/i.test(value.replace(/\s/g, ""));
      },
    },
    { xmlMode: true },
  );
  parser.end(svg);
  return found;
}

/** The pictures that an earlier version may have published. It took any SVG, and those addresses must keep answering. */
function publishedEarlier(docket: Docket): Docket["record"]["images"] {
  const { ledger } = docket.record;
  const seals = earlierSeals(ledger);
  if (seals.length === 0) return [];
  // No seal names a case's write-up, and the first version sealed no address of any prose.
  const namesProse = seals.some(({ kind }) => kind === "page");
  const documents = docket.allEntries.flatMap(({ kind, file, text, sealing }) => {
    const isEarlier = sealedEarlier(ledger, file) || kind === "write-up" || (!sealing && !namesProse);
    return text && isEarlier ? allVersions(text) : [];
  });
  return imagesUsedBy(docket, documents);
}

export const scriptedPicture: Check = (docket) =>
  imagesUsedBy(docket, documentsOf(docket.record))
    .filter(({ file, bytes }) => /\.svg$/i.test(file) && holdsScript(bytes))
    .map((picture) =>
      (publishedEarlier(docket).includes(picture) ? notice : error)(
        "invalid-file",
        { file: picture.file },
        "It holds a script, which runs for a reader who opens the picture by itself.",
        "Export it again without scripts, or as a PNG.",
      ),
    );
