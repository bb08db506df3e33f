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
