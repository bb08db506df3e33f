import type { DataPath } from "../../base/diagnostic.ts";
import type { SiteConfig } from "../../record/formats/site-config.ts";

/** Every string in a value. Interface strings with arguments are functions, whose source holds their wording. */
export function stringsIn(value: unknown, at: DataPath = []): { text: string; at: DataPath }[] {
  if (typeof value === "string") return [{ text: value, at }];
  if (typeof value === "function") return [{ text: String(value).replace(/[`"]/g, " "), at }];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) =>
    stringsIn(child, [...at, Array.isArray(value) ? Number(key) : key]),
  );
}

/** The settings that pages show as the docket's own words. */
export function shownSettings({
  title,
  tagline,
  banner,
  publisher,
  excluded,
  withdrawn,
  statement,
  respondents,
}: SiteConfig): ReturnType<typeof stringsIn> {
  const bridges = Object.fromEntries(Object.entries(respondents).map(([model, { bridge }]) => [model, { bridge }]));
  return stringsIn({ title, tagline, banner, statement, publisher, excluded, withdrawn, respondents: bridges });
}
