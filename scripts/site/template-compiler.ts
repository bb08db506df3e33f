import nunjucks from "nunjucks";
import compiler, { type Node } from "nunjucks/src/compiler.js";
import parser from "nunjucks/src/parser.js";
import transformer from "nunjucks/src/transformer.js";

// Nunjucks with its hottest paths shortened: stock nunjucks was the largest part of a build.
// Templates mean what they always mean: a test compares every page with stock nunjucks.

class DirectCompiler extends compiler.Compiler {
  readonly #called = new Set<Node>();

  override compileFunCall(node: Node, frame: object): void {
    this.#called.add(node.name);
    super.compileFunCall(node, frame);
  }

  /** A plain property access, unless it is a method that needs its `this`. */
  override compileLookupVal(node: Node, frame: object): void {
    if (this.#called.has(node)) {
      super.compileLookupVal(node, frame);
      return;
    }
    this._emit("(");
    this._compileExpression(node.target, frame);
    this._emit(")?.[");
    this._compileExpression(node.val, frame);
    this._emit("]");
  }

  /** One object for each round of a loop, in place of seven dotted names that are split at run time. */
  override _emitLoopBindings(_node: Node, _array: string, i: string, length: string): void {
    const counts = `index: ${i} + 1, index0: ${i}, revindex: ${length} - ${i}, revindex0: ${length} - ${i} - 1`;
    this._emit(
      `frame.variables.loop = { ${counts}, first: ${i} === 0, last: ${i} === ${length} - 1, length: ${length} };\n`,
    );
  }

  override _emit(code: string): void {
    super._emit(code.replace(/^frame\.set\("(\w+)", (\w+)\);$/m, "frame.variables.$1 = $2;"));
  }
}

const NEEDS_ESCAPING = /[&"'<>\\]/;
const stock = nunjucks.runtime as typeof nunjucks.runtime & {
  suppressValue(value: unknown, autoescape: boolean): unknown;
};

const runtime = {
  ...stock,
  suppressValue(value: unknown, autoescape: boolean): unknown {
    if (typeof value === "string" && !NEEDS_ESCAPING.test(value)) return value;
    return value instanceof stock.SafeString ? value.val : stock.suppressValue(value, autoescape);
  },
};

type Root = (environment: object, context: object, frame: object, own: object, done: unknown) => void;

/** A template in the form that nunjucks takes as precompiled. */
export function compileTemplate(source: string, name: string): object {
  const direct = new DirectCompiler(name, true);
  direct.compile(transformer.transform(parser.parse(source), []));
  const compiled: { root: Root } = new Function(direct.getCode())();
  const root: Root = (environment, context, frame, _own, done) =>
    compiled.root(environment, context, frame, runtime, done);
  return { type: "code", obj: { ...compiled, root } };
}
