import { indexBy } from "../../base/collections.ts";
import type { Docket } from "../../docket/assemble.ts";
import { bannerOf } from "../../docket/banner.ts";
import { splitLanguage } from "../../pages/own.ts";
import { portablePath } from "../../routes/urls.ts";
import type { Site } from "../render/site.ts";
import { type Audited, isHtml } from "./audit.ts";

/** What the file at a path must hold. Any page that the docket did not plan needs the banner like the rest. */
export function expectations(docket: Docket, { plan, own }: Site): (path: string) => Audited {
  const planned = indexBy<Audited, string>([...plan.rendered, ...plan.files], ({ path }) => portablePath(path));
  const sources = indexBy(own, ({ path }) => path);
  return (path) => {
    const file = sources.get(path)?.file;
    const banner = (): string | undefined => bannerOf(docket, splitLanguage(path).lang)?.text;
    return (
      planned.get(path) ?? {
        path,
        origin: file ? { file } : undefined,
        banner: isHtml({ path }) ? banner() : undefined,
      }
    );
  };
}
