import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { chunk } from "../../base/collections.ts";
import { UnreadableFile } from "../../base/diagnostic.ts";
import type { Rendered } from "../../pages/output.ts";
import { outputFile } from "../../routes/urls.ts";
import type { Inspection } from "../inspect.ts";
import { asFault } from "../owner/fault.ts";
import { pageRenderer } from "../owner/page-renderer.ts";
import { causesOf, type EleventyConfig, type PageInfo, runEleventy } from "./eleventy.ts";
import { PAGES_TEMPLATE, type Site, type SiteSetup } from "./site.ts";
import { renderPackaged } from "./templates.ts";

/** Eleventy keeps each of its pages in memory, and these are nine tenths of a site. */
const STREAMED = ["pages/verdict.njk", "pages/run.njk"];

/** Pages that reach the writer together share what they have in common, which it renders once. */
export const PAGES_AT_ONCE = 50;
/** The streamed pages are sent this much faster than the reading pages, so that both threads end together. */
const HEAD_START = 1.25;

const isReadingPage = ({ template }: Rendered): boolean =>
  template.startsWith("pages/") && !STREAMED.includes(template);

function plainSite(inspection: Inspection): Site {
  const { root, plan, templates } = inspection;
  if (templates.length > 1) {
    const { render, notices } = pageRenderer(inspection);
    const blamed = (page: Rendered): Promise<string> =>
      render(page).catch((problem) => Promise.reject(asFault(problem, root, `templates/${page.template}`)));
    return { plan, own: [], render: blamed, notices };
  }
  const render = async ({ template, data, linking }: Rendered): Promise<string> =>
    plan.linkTerms(renderPackaged(template, data()), linking);
  return { plan, own: [], render, notices: () => [] };
}

/** With no configuration there is no page of the owner's and no transform. */
function plainSetup(inspection: Inspection, folder: string): SiteSetup {
  const site = plainSite(inspection);
  // Eleventy needs an input folder, so it gets an empty one.
  const input = join(dirname(folder), "input");
  mkdirSync(input, { recursive: true });
  return {
    input,
    known: site,
    prepare: (config) => config.setUseGitIgnore(false),
    configure: () => ({ templateFormats: [] }),
    render: site.render,
    open: () => ({ site, outdated: false }),
    around: (run) =>
      run().catch((problem) => {
        const causes = causesOf(problem);
        throw causes.find((cause) => cause instanceof UnreadableFile) ?? causes.at(-1);
      }),
  };
}

type PageData = { docketPage: number; page: PageInfo };

/** The record is never Eleventy's input, since it would run `{{ }}` there. One virtual template pages through the plan. */
function addPages(
  config: EleventyConfig,
  pages: Rendered[],
  render: (page: Rendered, info: PageInfo) => Promise<string | Buffer>,
): void {
  const at = ({ docketPage }: PageData): Rendered => pages[docketPage] as Rendered;
  config.addExtension("docket", { compile: () => (data: PageData) => render(at(data), data.page) });
  config.addTemplateFormats("docket");
  config.addTemplate(PAGES_TEMPLATE, "", {
    // Numbers, since the data cascade would copy the pages themselves.
    docketPages: pages.map((_, index) => index),
    pagination: { data: "docketPages", size: 1, alias: "docketPage" },
    permalink: (data: PageData) => outputFile(at(data).path),
    eleventyAllowMissingExtension: true,
    // `collections.all` is the owner's.
    eleventyExcludeFromCollections: true,
  });
  // Global data may set these for every page, and means the owner's.
  config.addPreprocessor("docket-pages", "docket", (data) => {
    for (const key of ["layout", "eleventyComputed", "eleventyDataSchema"]) delete data[key];
  });
}

/** What a build does within the run. */
export interface BuildSteps {
  /** The streamed pages that need no rendering any more. */
  begun: Rendered[];
  /** Sees each reading page before the transforms do. */
  onPage(page: Rendered, content: string): Promise<void>;
  /** Renders and writes pages that are not Eleventy's own. */
  stream(site: Site, pages: Rendered[]): Promise<void>;
  /** The last step, before the owner's `eleventy.after` hooks run. */
  finish(site: Site): Promise<void>;
}

/**
 * The one run of Eleventy. It writes the owner's pages and copies into `folder`, and with `steps` the docket's too.
 * A fault in the owner's code or templates is thrown as an `UnreadableFile`.
 */
export async function openSite(inspection: Inspection, folder: string, steps?: BuildSteps): Promise<Site> {
  const { project, plan } = inspection;
  if (!project && !steps) return plainSite(inspection);
  const setup = project
    ? (await import("../owner/configure.ts")).ownerSetup(inspection, project, folder)
    : plainSetup(inspection, folder);
  const reading = steps ? plan.rendered.filter(isReadingPage) : [];
  // Streaming a share after each reading page keeps the writer's thread busy from the start.
  const written = new Set(steps?.begun);
  const streamed = setup.known ? plan.rendered.filter((page) => !isReadingPage(page) && !written.has(page)) : [];
  const batches = chunk(streamed, PAGES_AT_ONCE);
  const share = (HEAD_START * batches.length) / reading.length;
  let due = 1;
  let site: Site | undefined;
  let ownWork: Promise<void> | undefined;

  const passOn = async (page: Rendered, content: string): Promise<void> => {
    const more = batches.splice(0, Math.floor(due)).flat();
    due = (due % 1) + share;
    for (const one of [page, ...more]) written.add(one);
    await steps?.onPage(page, content);
    if (setup.known) await steps?.stream(setup.known, more);
  };
  const writeRest = async (opened: Site, outdated: boolean): Promise<void> => {
    const done = new Set(outdated ? [] : [...written].map(({ path }) => path));
    await steps?.stream(
      opened,
      opened.plan.rendered.filter(({ path }) => !done.has(path)),
    );
    await steps?.finish(opened);
  };
  const prepare = (config: EleventyConfig): void => {
    setup.prepare(config);
    if (steps)
      addPages(config, reading, async (page, info) => {
        const content = await setup.render(page, info);
        ownWork = passOn(page, content);
        await ownWork;
        // Eleventy keeps each page to the end. Unless a transform is to read it, bytes take half the room.
        return project ? content : Buffer.from(content);
      });
    config.on("eleventy.after", () => {
      const opened = setup.open([...written]);
      site = opened.site;
      ownWork = writeRest(site, opened.outdated);
      return ownWork;
    });
  };
  try {
    await setup.around(() => runEleventy(setup.input, folder, { prepare, configure: setup.configure }));
  } catch (problem) {
    // A failure in writing the docket is not the owner's fault, and is thrown as it was.
    await ownWork;
    throw problem;
  }
  return site as Site;
}
