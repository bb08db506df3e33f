import { join, posix, relative, resolve, sep } from "node:path";
import { promisify } from "node:util";
import { indexBy, once } from "../../base/collections.ts";
import { UnreadableFile } from "../../base/diagnostic.ts";
import type { OwnFile } from "../../docket/prose/own-files.ts";
import type { Rendered } from "../../pages/output.ts";
import { FILES, outputFile } from "../../routes/urls.ts";
import type { Inspection } from "../inspect.ts";
import { filesIn, pathOf } from "../output/files.ts";
import { type EleventyConfig, runEleventy } from "../render/eleventy.ts";
import type { Site } from "../render/site.ts";
import { createEnvironment } from "../render/templates.ts";
import { asFault } from "./fault.ts";
import { addHelpers, PAGE_INFO, type PageInfo } from "./helpers.ts";
import { ignoredPaths } from "./ignores.ts";
import { type LayoutData, viewOf } from "./layout.ts";
import { changeRootedLinks } from "./path-prefix.ts";
import { applyConfig, inFolderOf, type Project } from "./project.ts";

type RenderPage = (page: Rendered, info: PageInfo) => Promise<string>;

/** Renders the docket's templates with the owner's filters and shortcodes. */
function pageRenderer({ templates, site }: Inspection, config: EleventyConfig): RenderPage {
  // Plugins add their filters late.
  const environment = once(() => createEnvironment(templates, (stock) => addHelpers(stock, config)));
  const render = promisify<string, object, string | null>((...args) => environment().render(...args));
  const rendered = new Set<string>();
  // Eleventy's HTML <base> plugin adds the path prefix to every link, even one that has it.
  config.addTransform("docket-path-prefix", function (content) {
    if (!site.prefix || !config.getFilter("htmlBaseUrl") || !rendered.has(this.page.url)) return content;
    const doubled = `${site.prefix}${site.prefix}/`;
    return changeRootedLinks(content, (link) => (link.startsWith(doubled) ? link.slice(site.prefix.length) : link));
  });
  return async ({ template, data, finish }, info) => {
    if (info.outputPath.endsWith(".html")) rendered.add(info.url);
    const content = (await render(template, { ...data(), [PAGE_INFO]: info })) ?? "";
    return finish?.(content) ?? content;
  };
}

/** Adds the layout `docket`, and gives a function that opens the site once the owner's files are written. */
function joinDocket(config: EleventyConfig, inspection: Inspection, project: Project, folder: string): () => Site {
  const { root } = inspection;
  const renderPage = pageRenderer(inspection, config);
  let pages: OwnFile[] = [];
  const framed = new Set<string>();
  const framing = once(() => inspection.withOwn(pages).plan);

  config.on("eleventy.contentMap", ({ inputPathToUrl }) => {
    pages = Object.entries(inputPathToUrl).flatMap(([input, urls]) => {
      const file = relative(root, resolve(input)).replaceAll(sep, "/");
      return urls.flatMap((url) => (url ? { path: url, file } : []));
    });
  });
  // A plugin runs after the configuration, which may move Eleventy's folders.
  config.addPlugin(() => {
    const { input, includes, layouts = includes } = config.directories;
    for (const glob of ignoredPaths(root, input)) config.ignores.add(glob);
    config.addTemplateFormats("11ty.js");
    config.addTemplate(posix.join(posix.relative(input, layouts), "docket.11ty.js"), {
      render(data: LayoutData) {
        if (!data.page.url) return data.content;
        framed.add(data.page.url);
        return renderPage(framing().frame(data.page.url, viewOf(data, inspection.site.prefix)), data.page);
      },
    });
  });

  return () => {
    const sources = indexBy(pages, ({ path }) => path);
    const paths = filesIn(folder)
      .map(pathOf)
      .filter((path) => !path.startsWith(FILES.searchIndex));
    const own = paths.map((path) => ({ path, file: sources.get(path)?.file, framed: framed.has(path) }));
    const { plan, findings } = inspection.withOwn(own);
    const faults = findings();
    if (faults.length > 0) throw new UnreadableFile(faults);
    const render = async (page: Rendered): Promise<string> => {
      const inputPath = `./templates/${page.template}`;
      const info = { url: page.path, inputPath, outputPath: join(folder, outputFile(page.path)) };
      try {
        const content = await renderPage(page, info);
        return String(await config.getFilter("renderTransforms")?.call({ page: info }, content, info));
      } catch (problem) {
        throw asFault(problem, project.folder, project.config);
      }
    };
    return { plan, own, render };
  };
}

/** One run of Eleventy with the owner's configuration, which writes into `folder` whatever that says. */
export async function runProject(
  inspection: Inspection,
  project: Project,
  folder: string,
  write: (site: Site) => Promise<void>,
): Promise<Site> {
  let site: Site | undefined;
  let writing: Promise<void> | undefined;
  const configure = async (config: EleventyConfig): ReturnType<typeof applyConfig> => {
    const open = joinDocket(config, inspection, project, folder);
    config.on("eleventy.after", () => {
      site = open();
      writing = write(site);
      return writing;
    });
    const settings = await applyConfig(project, config);
    // Listeners then run in the order in which they were added, so the owner's find the whole site.
    config.setEventEmitterMode("sequential");
    config.setOutputDirectory(folder);
    return { ...settings, dir: { ...settings.dir, output: folder }, pathPrefix: `${inspection.site.prefix}/` };
  };
  try {
    await inFolderOf(project, () => runEleventy(".", folder, configure));
  } catch (problem) {
    // A failure in writing the docket is not the owner's fault.
    await writing;
    throw asFault(problem, project.folder, project.config);
  }
  return site as Site;
}
