import type * as z from "zod";
import { httpUrl } from "./fields.ts";
import { siteSchema } from "./site-config.ts";

/** `/data/notices.json`: what `docket verify` needs of `site.yaml`. The pages show all of it too. */
export const noticesSchema = siteSchema
  .pick({ banner: true, excluded: true, withdrawn: true })
  .extend({ url: httpUrl })
  .strip();

export type Notices = z.infer<typeof noticesSchema>;
