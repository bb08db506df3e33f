import { evidence } from "./en/evidence.ts";
import { labels } from "./en/labels.ts";
import { site } from "./en/site.ts";

export const en = { ...site, ...labels, ...evidence };

/** Every other language is typed against English, so a missing string fails the type check. */
export type Strings = typeof en;
