import nunjucks from "nunjucks";
import { remember } from "../../base/collections.ts";
import type { Nodes, TagParser } from "./tag-parser.ts";

/**
 * `{% once subject, "name" %}…{% endonce %}` renders its body once for each object and name, and then repeats it.
 * Unless `repeats`, the body is rendered each time.
 */
export function onceTag(repeats: boolean): nunjucks.Extension {
  const tag = {
    tags: ["once"],
    parse(parser: TagParser, nodes: Nodes): unknown {
      parser.nextToken();
      const args = parser.parseSignature(null, true);
      parser.advanceAfterBlockEnd("once");
      const body = parser.parseUntilBlocks("endonce");
      parser.advanceAfterBlockEnd();
      return repeats ? new nodes.CallExtension(tag, "run", args, [body]) : body;
    },
    run(_context: unknown, subject: object, name: string, body: () => string): unknown {
      // Cloning flattens V8's rope string, which every page that repeats it would otherwise walk again.
      return remember(subject, name, [tag], () => new nunjucks.runtime.SafeString(structuredClone(body())));
    },
  };
  return tag;
}
