/** Written with the site, from the `cite` strings of each language. */
declare const strings: Record<string, Record<Word, string>>;
export default strings;

export type Word =
  | "noDate"
  | "accessed"
  | "action"
  | "actionOrAppeal"
  | "permalink"
  | "citation"
  | "copy"
  | "copied"
  | "copyRefused"
  | "close"
  | "appealTurn"
  | "appealParagraph"
  | "appealByHand";
