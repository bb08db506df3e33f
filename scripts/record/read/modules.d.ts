// It ships no types.
declare module "gettext-parser" {
  type Section = Record<string, Record<string, import("./po.ts").PoEntry>>;

  interface Table {
    charset: string;
    headers?: Record<string, string>;
    /** By context, then by source text. */
    translations: Section;
    obsolete?: Section;
  }

  export const po: {
    parse(text: string, options?: { validation: boolean }): Table;
    compile(table: Table): Buffer;
  };
}
