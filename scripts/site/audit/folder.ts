import { readFileSync } from "node:fs";
import { join } from "node:path";
import { indexBy } from "../../base/collections.ts";
import { error, type Finding, warning } from "../../base/diagnostic.ts";
import { bannerOf } from "../../docket/banner.ts";
import { numberMessages, SIDES } from "../../docket/evidence/turns.ts";
import { sealedEarlier } from "../../docket/standing/earlier-seals.ts";
import type { SiteConfig } from "../../record/formats/site-config.ts";
import { outputFile, portablePath, splitLanguage } from "../../routes/urls.ts";
import { type Inspection, isCustomised } from "../inspect.ts";
import { pathOf } from "../output/files.ts";
import type { Site } from "../render/site.ts";
import { type Audited, createAudit, isHtml } from "./audit.ts";

/** What the file at a path must hold. Any page that the docket did not plan needs the banner like the rest. */
export function expectations({ docket }: Inspection, { plan, own }: Site): (path: string) => Audited {
  const planned = indexBy<Audited, string>([...plan.rendered, ...plan.files], ({ path }) => portablePath(path));
  const sources = indexBy(own, ({ path }) => path);
  const verdicts = indexBy(docket.verdicts, ({ path }) => portablePath(path));
  return (path) => {
    const { lang, path: shared } = splitLanguage(path);
    const [output, verdict, file] = [planned.get(path), verdicts.get(shared), sources.get(path)?.file];
    if (output && verdict) {
      const numbered = () => SIDES.flatMap((side) => numberMessages(verdict.result.transcripts, side));
      return {
        ...output,
        messages: () => new Map(numbered().map(({ id, text }) => [id, text])),
        isSealedEarlier: () => sealedEarlier(docket.record.ledger, { kind: "run", id: verdict.run.id }),
      };
    }
    const banner = isHtml({ path }) ? bannerOf(docket, lang)?.text : undefined;
    return output ?? { path, origin: file ? { file } : undefined, banner };
  };
}

/** Audits the `files` of a finished folder. The writer has already seen the pages of a site that is not customised. */
export function auditFolder(inspection: Inspection, site: Site, folder: string, files: string[]): Finding[] {
  const paths = files.map(pathOf);
  const audit = createAudit(new Set(paths), inspection.site);
  const expected = isCustomised(inspection) ? paths.map(expectations(inspection, site)) : site.plan.files;
  for (const file of expected) audit.add(file, () => readFileSync(join(folder, outputFile(file.path)), "utf8"));
  return audit.findings();
}

/** The share of `maxSiteMB` at which the warning starts. */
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
