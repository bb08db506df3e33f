import type { Finding } from "../../base/diagnostic.ts";
import type { OwnFile } from "../../docket/prose/own-files.ts";
import type { SitePlan } from "../../pages/index.ts";
import type { Rendered } from "../../pages/output.ts";
import { isHtml } from "../audit/audit.ts";
import type { PageInfo, RunSetup } from "./eleventy.ts";

/** A checked record together with what its owner adds. A build writes all of it, and a preview what is asked for. */
export interface Site {
  plan: SitePlan;
  /** These are already written. */
  own: OwnFile[];
  /** The finished content of one of the plan's pages, transforms included. */
  render(page: Rendered): Promise<string>;
  /** What rendering has found so far that stops no build. */
  notices(): Finding[];
}

/** The part of Eleventy's run that depends on whether the record has a configuration. */
export interface SiteSetup extends RunSetup {
  /** Eleventy's input folder. */
  input: string;
  /** The site, if nothing that the run finds can change it. */
  known?: Site;
  /** One of the run's own pages, to which Eleventy applies the transforms. */
  render(page: Rendered, info: PageInfo): Promise<string>;
  /** Called once Eleventy has written the `pages`. `outdated` says that they must be rendered again. */
  open(pages: Rendered[]): { site: Site; outdated: boolean };
  /** Runs Eleventy, and gives what it throws a form that the owner can act on. */
  around(run: () => Promise<void>): Promise<void>;
}

/** The virtual template that holds the docket's reading pages. */
export const PAGES_TEMPLATE = "docket-pages.docket";

export function countPages({ plan, own }: Site): number {
  const planned = plan.rendered.filter(({ template }) => template.startsWith("pages/"));
  return planned.length + own.filter(isHtml).length;
}
