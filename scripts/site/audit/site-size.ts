import { error, type Finding, warning } from "../../base/diagnostic.ts";
import type { SiteConfig } from "../../record/formats/site-config.ts";

const WARN_FROM = 0.8;

export function siteSize(bytes: number, { file, maxSiteMB }: SiteConfig): Finding[] {
  const megabytes = bytes / 1e6;
  if (megabytes < maxSiteMB * WARN_FROM) return [];
  const raise = megabytes > maxSiteMB ? error : warning;
  const message = `The site is ${megabytes.toFixed(1)} MB, which is ${Math.floor((100 * megabytes) / maxSiteMB)}% of its limit of ${maxSiteMB} MB.`;
  return [
    raise(
      "site-size",
      { file, at: ["maxSiteMB"] },
      message,
      "Build with --no-search, or move to a host with more room and raise `maxSiteMB`.",
    ),
  ];
}
