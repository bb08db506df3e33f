import { once } from "../base/collections.ts";

/** Names any language that a case may be in. `own` holds the names that should differ from Unicode's. */
export function languageNames(locale: string, own: Record<string, string> = {}): (code: string) => string {
  const names = once(() => new Intl.DisplayNames(locale, { type: "language" }));
  const known = new Map(Object.entries(own));
  return (code) => known.get(code) ?? names().of(code) ?? code;
}
