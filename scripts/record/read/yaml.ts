import {
  type DocumentOptions,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  type ParseOptions,
  Parser,
  parseDocument,
  type SchemaOptions,
} from "yaml";
import { type DataPath, invalid, lineAt } from "../../base/diagnostic.ts";
import { MAX_DEPTH, refuseLongText, tooDeep } from "./limits.ts";
import { refuseConflictMarkers } from "./text.ts";

/** The failsafe schema leaves every scalar but `null` a string, so ids and dates reach zod as they were typed. */
const OPTIONS: ParseOptions & DocumentOptions & SchemaOptions = {
  schema: "failsafe",
  customTags: ["null"],
  prettyErrors: false,
  logLevel: "silent",
};

export function readYaml(file: string, text: string, firstLine = 1): unknown {
  refuseLongText("YAML", file, text);
  refuseConflictMarkers(file, text, firstLine);
  const lineOf = (offset: number): number => firstLine - 1 + lineAt(text, offset);
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    Array.from(parser.next(lexeme));
    // The parser's stack also holds the document and the current scalar.
    if (parser.stack.length > MAX_DEPTH + 2) throw tooDeep({ file, line: lineOf(parser.offset) });
  }
  const document = parseDocument(text, OPTIONS);
  const [problem] = document.errors;
  if (problem) {
    const fix =
      "Indent with plain spaces, write `key: value` with an ASCII colon and space, and quote a value that holds `: `.";
    throw invalid({ file, line: lineOf(problem.pos[0]) }, `It is not valid YAML: ${problem.message}.`, fix);
  }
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
