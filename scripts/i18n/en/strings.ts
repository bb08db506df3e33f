import { boards } from "./boards.ts";
import { claims } from "./claims.ts";
import { compare } from "./compare.ts";
import { editions } from "./editions.ts";
import { evidence } from "./evidence.ts";
import { glossary } from "./glossary.ts";
import { home } from "./home.ts";
import { labels } from "./labels.ts";
import { markdown } from "./markdown.ts";
import { procedure } from "./procedure.ts";
import { site } from "./site.ts";
import { standing } from "./standing.ts";
import { translation } from "./translation.ts";

export const strings = {
  ...site,
  ...labels,
  ...evidence,
  ...boards,
  ...standing,
  ...editions,
  claims,
  compare,
  glossary,
  home,
  markdown,
  procedure,
  translation,
};

/** Every other language is typed against English, so a missing string fails the type check. */
export type Strings = typeof strings;
