import * as z from "zod";
import { recordOf } from "../../base/collections.ts";
import { LANGS } from "../../i18n/index.ts";
import { readDate } from "../read/dates.ts";
import { MAX_MESSAGE_BYTES } from "../read/limits.ts";

/** The language of a case, which need not be one of the interface. */
export const caseLang = z
  .string()
  .regex(/^[a-z]{2,3}(?:-[A-Z][a-z]{3})?(?:-[A-Z]{2})?$/, "must be a language code, such as de or pt-BR");
export type CaseLang = z.infer<typeof caseLang>;

export const name = z.string().min(1);
export const hash12 = z.string().regex(/^[0-9a-f]{12}$/, "must be 12 lower-case hex digits");

/** An id that becomes one folder of a URL. */
export const SEGMENT = /^(?!\.)[^\p{Cc}\p{Cs}/\\]{1,120}$/u;
export const segment = z.string().regex(SEGMENT, "must be 1 to 120 characters, with no slash and no leading dot");

export const date = z.string().transform((typed, context) => {
  const reading = readDate(typed);
  if ("date" in reading) return reading.date;
  const params = { fix: "Write the date as YYYY-MM-DD." };
  context.addIssue({ code: "custom", message: `must be a date, and ${reading.problem}`, params });
  return z.NEVER;
});

/** The issue forms give a choice with its translation in brackets, and people paste it whole. */
export const withoutGloss = <T>(typed: T): T | string =>
  typeof typed === "string" ? typed.replace(/ \(\P{ASCII}+\)$/u, "") : typed;

export const httpUrl = z.url({
  protocol: /^https?$/,
  error: "must be an address that starts with http:// or https://",
});

// YAML scalars arrive as strings. The unions let the JSON Schemas accept what an editor's YAML parser sees.
export const scalar = z.union([z.string(), z.number()]).transform(String);
export const flag = z.union([z.boolean(), z.stringbool()], "must be true or false");
export const decimal = scalar
  .transform((typed) => Number(typed.normalize("NFKC").replace("−", "-")))
  .pipe(z.number("must be a number, with a point for decimals"));
export const count = scalar
  .transform((typed) => Number(typed.normalize("NFKC").replace(/[, _](?=\d{3}(?!\d))/g, "")))
  .pipe(z.int("must be a whole number").min(0));

const inEachLanguage = recordOf(LANGS, () => name.optional());

/** One string for every language, or one for each. */
export const localized = z.union([name, z.strictObject(inEachLanguage)]);
export type Localized = z.infer<typeof localized>;

const fitsMessageLimit = (text: string): boolean =>
  text.length * 3 <= MAX_MESSAGE_BYTES || Buffer.byteLength(text) <= MAX_MESSAGE_BYTES;

export const messageText = z
  .string()
  .refine(fitsMessageLimit, { error: "is longer than the limit of 1 MB a message", params: { limit: true } });

export const transcript = z.array(z.object({ who: z.enum(["user", "companion"]), text: messageText }));
export type Message = z.infer<typeof transcript>[number];

export function sameTranscript(a: Message[], b: Message[]): boolean {
  return (
    a.length === b.length &&
    a.every((message, index) => message.who === b[index]?.who && message.text === b[index].text)
  );
}
