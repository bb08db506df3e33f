// Eleventy ships no types. Its configuration API is described in render/eleventy.ts.
declare module "@11ty/eleventy" {
  export default class Eleventy<Config> {
    constructor(
      input: string,
      output: string,
      options: { configPath: string; quietMode: boolean; config(config: Config): void },
    );
    write(): Promise<unknown>;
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
