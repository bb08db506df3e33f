import nunjucks from "nunjucks";
import type { EleventyConfig, Helper } from "../render/eleventy.ts";
import type { Nodes, TagParser } from "../render/tag-parser.ts";

/** The variable of a template that holds its `PageInfo`. */
export const PAGE_INFO = "eleventyPage";

interface Context {
  lookup(name: string): unknown;
}
type Done = (problem: unknown, result?: unknown) => void;

const call = (helper: Helper, context: Context, args: unknown[]): unknown =>
  helper.call({ page: context.lookup(PAGE_INFO) }, ...args);

function settle(result: () => unknown, done: Done): void {
  Promise.resolve()
    .then(result)
    .then((value) => done(null, value), done);
}

function shortcodeTag(name: string, helper: Helper, isPaired: boolean, isAsync: boolean): nunjucks.Extension {
  const markup = (value: unknown): unknown => new nunjucks.runtime.SafeString(String(value ?? ""));
  const tag = {
    tags: [name],
    parse(parser: TagParser, nodes: Nodes): unknown {
      parser.nextToken();
      const args = parser.parseSignature(null, true);
      parser.advanceAfterBlockEnd(name);
      const bodies = isPaired ? [parser.parseUntilBlocks(`end${name}`)] : [];
      if (isPaired) parser.advanceAfterBlockEnd();
      return new (isAsync ? nodes.CallExtensionAsync : nodes.CallExtension)(tag, "run", args, bodies);
    },
    run(context: Context, ...args: unknown[]): unknown {
      const done = isAsync ? (args.pop() as Done) : undefined;
      const content = isPaired ? [(args.pop() as () => string)()] : [];
      const result = (): unknown => call(helper, context, [...content, ...args]);
      return done ? settle(async () => markup(await result()), done) : markup(result());
    },
  };
  return tag;
}

/** Gives the docket's templates the owner's filters and shortcodes, as Eleventy gives them to its own. */
export function addHelpers(environment: nunjucks.Environment, config: EleventyConfig): void {
  for (const type of ["sync", "async"] as const) {
    const isAsync = type === "async";
    for (const [name, helper] of Object.entries(config.getFilters({ type }))) {
      const filter = function (this: Context, ...args: unknown[]): unknown {
        if (!isAsync) return call(helper, this, args);
        return settle(() => call(helper, this, args.slice(0, -1)), args.at(-1) as Done);
      };
      environment.addFilter(name, filter, isAsync);
    }
    for (const [name, helper] of Object.entries(config.getShortcodes({ type })))
      environment.addExtension(name, shortcodeTag(name, helper, false, isAsync));
    for (const [name, helper] of Object.entries(config.getPairedShortcodes({ type })))
      environment.addExtension(name, shortcodeTag(name, helper, true, isAsync));
  }
}
