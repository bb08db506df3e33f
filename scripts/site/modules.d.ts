// Eleventy and its dev server ship no types. These are the parts that are used here.

declare module "@11ty/eleventy" {
  export interface Written {
    outputPath: string;
    content: string;
  }

  export interface UserConfig {
    directories: { output: string };
    ignores: Set<string>;
    setInputDirectory(path: string): void;
    setTemplateFormats(formats: string[]): void;
    setUseGitIgnore(enabled: boolean): void;
    setUseTemplateCache(enabled: boolean): void;
    setQuietMode(quiet: boolean): void;
    addTemplate(path: string, template: object): void;
    on(event: "eleventy.after", listener: (event: { results: Written[] }) => void | Promise<void>): void;
  }

  export class Eleventy {
    constructor(
      input: string,
      output: string,
      options: { configPath: false; quietMode: boolean; config(config: UserConfig): void },
    );
    disableLogger(): void;
    write(): Promise<[unknown, Written[]]>;
  }
}

declare module "@11ty/eleventy-dev-server" {
  import type { Server } from "node:http";

  export default class DevServer {
    constructor(name: string, dir: string, options: object);
    readonly server: Server;
    reload(event: object): void;
    close(): Promise<void>;
    mapUrlToFilePath(url: string): { statusCode: number; filepath?: string };
  }
}

// The parts of nunjucks that template-compiler.ts builds on.

declare module "nunjucks/src/compiler.js" {
  export interface Node {
    typename: string;
    name: Node;
    target: Node;
    val: Node;
  }

  class Compiler {
    constructor(name: string, throwOnUndefined: boolean);
    compile(node: Node): void;
    getCode(): string;
    compileLookupVal(node: Node, frame: object): void;
    compileFunCall(node: Node, frame: object): void;
    _compileExpression(node: Node, frame: object): void;
    _emit(code: string): void;
    _emitLoopBindings(node: Node, array: string, index: string, length: string): void;
  }

  const compiler: { Compiler: typeof Compiler };
  export default compiler;
}

declare module "nunjucks/src/parser.js" {
  const parser: { parse(source: string): import("nunjucks/src/compiler.js").Node };
  export default parser;
}

declare module "nunjucks/src/transformer.js" {
  import type { Node } from "nunjucks/src/compiler.js";

  const transformer: { transform(tree: Node, asyncFilters: string[]): Node };
  export default transformer;
}
