import type { SiteConfig } from "../../record/formats/site-config.ts";
import type { Speaker } from "../../record/formats/speaker.ts";

/** For the maintainer, in `diff` and in messages. */
export function speakerName({ by, affiliation }: Speaker): string {
  return `${by ?? "no name given"}, ${affiliation ?? "affiliation not stated"}`;
}

/** Who sent the runs in a folder of `runs/outside/`. */
export function submitterNamed({ submitters }: SiteConfig, folder: string): Speaker & { by: string } {
  const stated = Object.hasOwn(submitters, folder) ? submitters[folder] : undefined;
  return { by: stated?.by ?? folder, affiliation: stated?.affiliation };
}
