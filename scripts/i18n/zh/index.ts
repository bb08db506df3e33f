import type { Strings } from "../en/index.ts";
import { evidence } from "./evidence.ts";
import { labels } from "./labels.ts";
import { site } from "./site.ts";

export const zh: Strings = { ...site, ...labels, ...evidence };
