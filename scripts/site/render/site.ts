import type { OwnFile } from "../../docket/prose/own-files.ts";
import type { SitePlan } from "../../pages/index.ts";
import type { Rendered } from "../../pages/output.ts";
import { isHtml } from "../audit/audit.ts";

/** A checked record together with what its owner adds. A build writes all of it, and a preview what is asked for. */
export interface Site {
  plan: SitePlan;
  /** These are already written. */
  own: OwnFile[];
  /** The finished content of one of the plan's pages. */
  render(page: Rendered): Promise<string>;
}

export function countPages({ plan, own }: Site): number {
  const planned = plan.rendered.filter(({ template }) => template.startsWith("pages/"));
  return planned.length + own.filter(isHtml).length;
}
