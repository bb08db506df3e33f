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
