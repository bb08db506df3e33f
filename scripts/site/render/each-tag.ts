import nunjucks from "nunjucks";
import type { Nodes, TagParser } from "./tag-parser.ts";

/**
 * `{% each item in items %}…{% endeach %}` is a `for` without the `loop` variable. Setting that takes a fifth of
 * Nunjucks' time, so the lists that a site has thousands of use this.
 */
export const eachTag: nunjucks.Extension & { run: unknown } = {
  tags: ["each"],
  parse(parser: TagParser, nodes: Nodes): unknown {
    const { lineno, colno } = parser.nextToken();
    const item = parser.parsePrimary();
    if (!parser.skipSymbol("in")) parser.fail("expected `in`, as in {% each item in items %}", lineno, colno);
    const items = parser.parseExpression();
    parser.advanceAfterBlockEnd("each");
    const body = parser.parseUntilBlocks("endeach");
    parser.advanceAfterBlockEnd();
    const list = (...children: unknown[]): unknown => new nodes.NodeList(lineno, colno, children);
    const row = new nodes.Caller(lineno, colno, new nodes.Symbol(lineno, colno, "caller"), list(item), body);
    return new nodes.CallExtension(eachTag, "run", list(items, row));
  },
  run(_context: unknown, items: unknown[] | undefined, row: (item: unknown) => nunjucks.runtime.SafeString): unknown {
    let markup = "";
    for (const item of items ?? []) markup += row(item).val;
    return new nunjucks.runtime.SafeString(markup);
  },
};
