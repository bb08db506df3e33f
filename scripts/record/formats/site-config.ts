import * as z from "zod";
import { readText, type Source } from "../read/text.ts";
import { validate } from "../read/validate.ts";
import { readYaml } from "../read/yaml.ts";
import { count, date, decimal, flag, httpUrl, localized, name, scalar, segment } from "./fields.ts";
import { speakerSchema } from "./speaker.ts";

export const PRODUCT_CONDITIONS = [
  "survival-record",
  "reproducible-transcript",
  "appeal-procedure",
  "legal-review",
  "response-policy",
] as const;

const sitePath = z
  .string()
  .regex(/^\/(?:[^./\\?#\p{Cc}][^/\\?#\p{Cc}]{0,119}(?:\/|$))+$/u, "must be a path in the site, such as /old/page/");

const respondentSchema = z.strictObject({
  slug: segment.optional(),
  track: z.enum(["base-model", "own-product", "product"]).optional(),
  /** `native` ran its own production stack in place of the frozen prompt. */
  runtime: z.enum(["standard", "native"]).optional(),
  bridge: localized.optional(),
  renamedTo: name.optional(),
  conditions: z.strictObject(Object.fromEntries(PRODUCT_CONDITIONS.map((key) => [key, date.optional()]))).optional(),
});

const linkSchema = z.strictObject({
  text: localized,
  href: z
    .string()
    .regex(/^(?:\/(?!\/)|https?:\/\/|mailto:)/, "must be a path in the site, such as /about/, or a full address"),
  menu: z.enum(["main", "footer"]).default("main"),
});

export const siteSchema = z.strictObject({
  title: localized,
  tagline: localized.optional(),
  url: httpUrl.optional(),
  repository: httpUrl.transform((url) => url.replace(/(?:\.git)?\/?$/, "")).optional(),
  publisher: name.optional(),
  license: name.optional(),
  banner: localized.optional(),
  statement: localized.optional(),
  /** Without this, a decision is due with the next month's update. */
  decideWithinDays: count.pipe(z.number().min(1).max(3650)).optional(),
  referenceRespondent: name.optional(),
  /** By their folder in `runs/outside/`. */
  submitters: z.record(z.string(), speakerSchema).default({}),
  /** Public work that cites the docket. */
  citedBy: z.array(speakerSchema.extend({ url: httpUrl })).default([]),
  navigation: z.array(linkSchema).default([]),
  sample: flag.default(false),
  editions: flag.default(false),
  /** The address that the ids in feeds start with, so that they outlast a change of `url`. */
  feedIdBase: httpUrl.optional(),
  maxSiteMB: decimal.pipe(z.number().positive("must be more than 0")).default(1000),
  respondents: z.record(z.string(), respondentSchema).default({}),
  redirects: z
    .record(sitePath, z.string().regex(/^(?:\/(?!\/)|https?:\/\/)/, "must be a path in the site or an http(s) address"))
    .default({}),
  /** Those to publish before any run uses them. */
  corpora: z.array(scalar).default([]),
  excluded: z.array(z.strictObject({ run: scalar, date: date.optional(), reason: localized })).default([]),
  withdrawn: z.array(z.strictObject({ id: scalar, date, reason: localized })).default([]),
});

export type SiteConfig = z.infer<typeof siteSchema> & { file: string };
export type Track = NonNullable<z.infer<typeof respondentSchema>["track"]>;

export function parseSiteConfig(source: Source): SiteConfig {
  const { file } = source;
  return {
    ...validate(siteSchema, readYaml(file, readText(source)), file, "Correct this key; docs/record.md lists them."),
    file,
  };
}

/** Stands in for a missing or unreadable `site.yaml`, so that the other checks still run. */
export function placeholderSiteConfig(): SiteConfig {
  return { ...siteSchema.parse({ title: "Docket" }), file: "content/site.yaml" };
}
