// The parts of Nunjucks' API for custom tags, which has no types.

export interface TagParser {
  nextToken(): { value: string; lineno: number; colno: number };
  skipSymbol(name: string): boolean;
  parsePrimary(): unknown;
  parseExpression(): unknown;
  parseSignature(tolerant: null, noParentheses: true): unknown;
  advanceAfterBlockEnd(name?: string): void;
  parseUntilBlocks(name: string): unknown;
  fail(message: string, lineno: number, colno: number): never;
}

type NodeName = "CallExtension" | "CallExtensionAsync" | "Caller" | "NodeList" | "Symbol";
export type Nodes = Record<NodeName, new (...args: unknown[]) => unknown>;
