import * as z from "zod";
import { AFFILIATIONS } from "../procedure-words.ts";
import { name } from "./fields.ts";

/** Who filed, sent or wrote something. What is left out is shown as not stated. */
export const speakerSchema = z.strictObject({ by: name.optional(), affiliation: z.enum(AFFILIATIONS).optional() });
export type Speaker = z.infer<typeof speakerSchema>;
