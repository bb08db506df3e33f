import {
  CST,
  type Document,
  type DocumentOptions,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  type ParseOptions,
  Parser,
  parseDocument,
  type Scalar,
  type SchemaOptions,
  visit,
} from "yaml";
import { type DataPath, invalid, lineAt, type Place } from "../../base/diagnostic.ts";
import { MAX_DEPTH, MAX_YAML_TOKENS, pastLimit, refuseLongText, tooDeep } from "./limits.ts";
import { refuseConflictMarkers } from "./text.ts";

/** The failsafe schema leaves every scalar but `null` a string, so ids and dates reach zod as they were typed. */
const OPTIONS: ParseOptions & DocumentOptions & SchemaOptions = {
  schema: "failsafe",
  customTags: ["null"],
  prettyErrors: false,
  logLevel: "silent",
  // Its own test compares each key with every other.
  uniqueKeys: false,
};

/** `scalar` only announces the text that follows. */
const UNCOUNTED = ["space", "newline", "comment", "scalar"];

/** Runs before the document is made, which takes far longer. */
function refuseHugeStructure(text: string, placeOf: (offset: number) => Place): void {
  const parser = new Parser();
  let tokens = 0;
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    // The parser's stack also holds the document and the current scalar.
    if (parser.stack.length > MAX_DEPTH + 2) throw tooDeep(placeOf(parser.offset));
    if (!UNCOUNTED.includes(CST.tokenType(lexeme) ?? "") && ++tokens > MAX_YAML_TOKENS) {
      const message = `Its YAML holds more than ${MAX_YAML_TOKENS.toLocaleString("en")} keys, values and marks.`;
      throw pastLimit(
        placeOf(parser.offset),
        message,
        "Take out what the docket does not read, or restore the original.",
      );
    }
  }
}

/** The first key that its set of pairs already has. */
function repeatedKey(document: Document): Scalar | undefined {
  let repeated: Scalar | undefined;
  visit(document, {
    Map(_key, { items }) {
      const seen = new Set<unknown>();
      const keys = items.map(({ key }) => key).filter(isScalar);
      repeated ??= keys.find(({ value }) => seen.has(value) || !seen.add(value));
    },
  });
  return repeated;
}

export function readYaml(file: string, text: string, firstLine = 1): unknown {
  refuseLongText("YAML", file, text);
  refuseConflictMarkers(file, text, firstLine);
  const placeOf = (offset = 0): Place => ({ file, line: firstLine - 1 + lineAt(text, offset) });
  refuseHugeStructure(text, placeOf);
  const document = parseDocument(text, OPTIONS);
  const [problem] = document.errors;
  if (problem) {
    const fix =
      "Indent with plain spaces, write `key: value` with an ASCII colon and space, and quote a value that holds `: `.";
    throw invalid(placeOf(problem.pos[0]), `It is not valid YAML: ${problem.message}.`, fix);
  }
  const repeated = repeatedKey(document);
  if (repeated)
    throw invalid(placeOf(repeated.range?.[0]), `The key “${repeated.value}” is given twice.`, "Keep one of the two.");
  try {
    // A key with nothing after it counts as absent.
    return JSON.parse(
      JSON.stringify(document.toJS(), (_key, value) => (value === "" ? undefined : (value ?? undefined))) ?? "{}",
    );
  } catch {
    throw invalid({ file, line: firstLine }, "Its YAML aliases cannot be expanded.", "Write the values out in full.");
  }
}

/** Finds the line of a path's key or, where the key is absent, of its nearest parent. */
export function yamlLineFinder(text: string, firstLine = 1): (path: DataPath) => number {
  const { contents } = parseDocument(text, OPTIONS);
  return (path) => {
    let node: unknown = contents;
    let offset = 0;
    for (const key of path) {
      const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined;
      node = isSeq(node) ? node.items[Number(key)] : pair?.value;
      const marker = pair?.key ?? node;
      if (isNode(marker)) offset = marker.range?.[0] ?? offset;
    }
    return firstLine - 1 + lineAt(text, offset);
  };
}
