// A line for each interface language. The name that it exports is the language's code.
export { language as en } from "./en/index.ts";
export { language as zh } from "./zh/index.ts";
