import * as z from "zod";
import { httpUrl } from "./fields.ts";
import { siteSchema } from "./site-config.ts";

/** `/data/notices.json`: what `docket verify` needs besides the seals, mostly from `site.yaml`. */
export const noticesSchema = siteSchema
  .pick({ banner: true, excluded: true, withdrawn: true })
  .extend({
    url: httpUrl,
    /** Holdings and decisions, as `<kind>:<id>`, that were sealed and then found to differ from the record. */
    unshown: z.array(z.string()).default([]),
  })
  .strip();

export type Notices = z.infer<typeof noticesSchema>;
