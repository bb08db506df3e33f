import { readdirSync, readFileSync } from "node:fs";
import { join, posix, relative, resolve, sep } from "node:path";
import { indexBy, once } from "../../base/collections.ts";
import { type Finding, UnreadableFile } from "../../base/diagnostic.ts";
import type { OwnFile } from "../../docket/prose/own-files.ts";
import type { Rendered } from "../../pages/output.ts";
import { decode, FILES, outputFile, portablePath } from "../../routes/urls.ts";
import { isVerification } from "../audit/banner-scan.ts";
import type { Inspection } from "../inspect.ts";
import { filesIn, pathOf } from "../output/files.ts";
import type { EleventyConfig, ReturnedConfig } from "../render/eleventy.ts";
import { PAGES_TEMPLATE, type SiteSetup } from "../render/site.ts";
import { addDocketData } from "./docket-data.ts";
import { asFault } from "./fault.ts";
import { ignoredPaths } from "./ignores.ts";
import { type LayoutData, viewOf } from "./layout.ts";
import { type PageRenderer, pageRenderer, restoreWhiteSpace } from "./page-renderer.ts";
import { type PrefixTransforms, prefixTransforms } from "./path-prefix.ts";
import { applyConfig, inFolderOf, type Project } from "./project.ts";
import { type Strays, watchForStrays } from "./strays.ts";

function refuse(faults: Finding[]): void {
  if (faults.length > 0) throw new UnreadableFile(faults);
}

/** Eleventy would move `google1a2b.html` to `google1a2b/index.html`, where no search console looks. */
function copyVerificationFiles(config: EleventyConfig): void {
  const { input } = config.directories;
  for (const entry of readdirSync(input, { withFileTypes: true })) {
    const file = input + entry.name;
    if (!entry.isFile() || !file.endsWith(".html") || !isVerification(readFileSync(file, "utf8"))) continue;
    config.ignores.add(file);
    config.addPassthroughCopy(file);
  }
}

/** Where the layout `docket` stands among the owner's layouts. */
export function layoutPath({ directories: { input, includes, layouts = includes } }: EleventyConfig): string {
  return posix.join(posix.relative(input, layouts), "docket.11ty.js");
}

/** Joins the owner's configuration to the run, which writes into `folder` whatever that says. */
export function ownerSetup(inspection: Inspection, project: Project, folder: string): SiteSetup {
  const { root, site } = inspection;
  let config: EleventyConfig;
  let renderer: PageRenderer;
  let prefixing: PrefixTransforms;
  let strays: Strays[] = [];
  let pages: OwnFile[] = [];
  let copies: string[] = [];
  let hasEnded = false;
  const framed = new Set<string>();
  // Eleventy renders its pages before it says what it has copied, so this plan knows only the owner's pages.
  const early = once(() => inspection.withOwn(pages));
  const earlyPages = once(() => indexBy(early().plan.rendered, ({ path }) => path));

  const listen = (): void => {
    config.on("eleventy.contentMap", ({ inputPathToUrl }) => {
      const inputs = Object.entries(inputPathToUrl).filter(([input]) => !input.endsWith(PAGES_TEMPLATE));
      pages = inputs.flatMap(([input, urls]) => {
        const file = relative(root, resolve(input)).replaceAll(sep, "/");
        return urls.flatMap((url) => (url ? { path: url, file } : []));
      });
      const taken = pages.filter(({ path }) => earlyPages().has(pathOf(path.slice(1))));
      if (taken.length > 0)
        refuse(
          early()
            .findings()
            .filter(({ code }) => code === "url-collision"),
        );
    });
    config.on("eleventy.passthrough", ({ map }) => {
      copies = Object.keys(map).map((address) => pathOf(decode(address).slice(1)));
    });
  };

  /** Runs as the last plugin, once the configuration has settled its folders and taken its names. */
  const complete = (): void => {
    for (const glob of ignoredPaths(root, config.directories.input)) config.ignores.add(glob);
    if (project.hasNoPages) config.ignores.add("**/*");
    else copyVerificationFiles(config);
    addDocketData(config, inspection.plan);
    config.addTemplateFormats("11ty.js");
    config.addTemplate(layoutPath(config), {
      render(data: LayoutData) {
        if (!data.page.url) return data.content;
        framed.add(data.page.url);
        return renderer.render(early().plan.frame(data.page.url, viewOf(data, site.prefix)), data.page);
      },
    });
    for (const [name, transform] of Object.entries(project.transforms ?? {}))
      if (!(name in config.transforms)) config.addTransform(name, transform);
    config.addTransform("docket-white-space", restoreWhiteSpace);
  };

  const configure = async (): Promise<ReturnedConfig> => {
    config.addTransform("docket-links-after", prefixing.after);
    const settings = await applyConfig(project, config);
    const named = new Set(["_site", settings.dir?.output ?? "_site"].map((name) => resolve(name)));
    strays = [...named].map((name) => watchForStrays(name, folder));
    config.addPlugin(complete);
    // Listeners then run in the order in which they were added, so the owner's find the whole site.
    config.setEventEmitterMode("sequential");
    config.setOutputDirectory(folder);
    return { ...settings, dir: { ...settings.dir, output: folder }, pathPrefix: `${site.prefix}/` };
  };

  const stageStrays = (): void => {
    for (const watched of strays) watched.stageAll();
  };

  /** A page that is not Eleventy's own goes through the same transforms. */
  const renderApart = async (page: Rendered): Promise<string> => {
    const inputPath = config.directories.input + PAGES_TEMPLATE;
    const info = { url: page.path, inputPath, outputPath: join(folder, outputFile(page.path)) };
    try {
      const content = await renderer.render(page, info);
      return String(await config.getFilter("renderTransforms")?.call({ page: info }, content, info));
    } catch (problem) {
      throw asFault(problem, project.folder, project.config);
    } finally {
      for (const watched of hasEnded ? strays : []) watched.clearImages();
    }
  };

  return {
    input: project.input ?? ".",
    prepare(given) {
      config = given;
      renderer = pageRenderer(inspection, config);
      prefixing = prefixTransforms(inspection, config, (path) => {
        for (const watched of strays) watched.stageImage(path);
      });
      config.addTransform("docket-links-before", prefixing.before);
      listen();
    },
    configure,
    render: (page, info) => renderer.render(earlyPages().get(page.path) ?? page, info),
    open(written) {
      stageStrays();
      const sources = indexBy(pages, ({ path }) => path);
      const ours = new Set(written.map(({ path }) => portablePath(path)));
      const paths = filesIn(folder)
        .map(pathOf)
        .filter((path) => !path.startsWith(FILES.searchIndex) && (!ours.has(path) || copies.includes(path)));
      const own = paths.map((path) => ({ path, file: sources.get(path)?.file, framed: framed.has(path) }));
      const whole = inspection.withOwn(own);
      refuse(whole.findings());
      return {
        site: { plan: whole.plan, own, render: renderApart, notices: renderer.notices },
        outdated: !early().agreesWith(whole),
      };
    },
    async around(run) {
      try {
        await inFolderOf(project, run);
      } catch (problem) {
        throw asFault(problem, project.folder, project.config);
      } finally {
        hasEnded = true;
        stageStrays();
      }
    },
  };
}
