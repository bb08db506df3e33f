import type { OwnFile } from "../../docket/prose/own-files.ts";
import type { SitePlan } from "../../pages/index.ts";
import type { Rendered } from "../../pages/output.ts";
import { isHtml } from "../audit/audit.ts";
import type { Inspection } from "../inspect.ts";
import { asFault } from "../owner/fault.ts";

/** A checked record together with what its owner adds. A build writes all of it, and a preview what is asked for. */
export interface Site {
  plan: SitePlan;
  /** These are already written. */
  own: OwnFile[];
  /** The finished content of one of the plan's pages. */
  render(page: Rendered): Promise<string>;
}

/**
 * Has Eleventy write the owner's pages and copies into `folder`, and lets `write` add the docket's before the owner's
 * `eleventy.after` hooks run. A fault in the owner's code or templates is thrown as an `UnreadableFile`.
 */
export async function openSite(
  inspection: Inspection,
  folder: string,
  write: (site: Site) => Promise<void>,
): Promise<Site> {
  const { root, project, plan, templates } = inspection;
  if (project) return (await import("../owner/run.ts")).runProject(inspection, project, folder, write);
  const render = async ({ template, data }: Rendered): Promise<string> => {
    const view = data();
    try {
      return inspection.render(template, view);
    } catch (problem) {
      throw templates.length > 1 ? asFault(problem, root, `templates/${template}`) : problem;
    }
  };
  const site = { plan, own: [], render };
  await write(site);
  return site;
}

export function countPages({ plan, own }: Site): number {
  const planned = plan.rendered.filter(({ template }) => template.startsWith("pages/"));
  return planned.length + own.filter(isHtml).length;
}
