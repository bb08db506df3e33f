import type { Rendered } from "../../pages/output.ts";
import type { Inspection } from "../inspect.ts";
import { asFault } from "../owner/fault.ts";
import type { Site } from "./site.ts";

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
  const render = async ({ template, data, finish }: Rendered): Promise<string> => {
    const view = data();
    try {
      const content = inspection.render(template, view);
      return finish?.(content) ?? content;
    } catch (problem) {
      throw templates.length > 1 ? asFault(problem, root, `templates/${template}`) : problem;
    }
  };
  const site = { plan, own: [], render };
  await write(site);
  return site;
}
