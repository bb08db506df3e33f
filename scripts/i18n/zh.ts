import type { Strings } from "./en.ts";
import { evidence } from "./zh/evidence.ts";
import { labels } from "./zh/labels.ts";
import { site } from "./zh/site.ts";

export const zh: Strings = { ...site, ...labels, ...evidence };
