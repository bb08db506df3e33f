import * as z from "zod";
import { sortBy } from "../../base/collections.ts";
import { type DataPath, formatPath } from "../../base/diagnostic.ts";
import { canonicalJson } from "../digest.ts";

export interface LaterKey {
  path: string;
  value: string;
}

/** The keys of a run that this version's contract lacks, because a later runner added them. */
export function keysUnknownTo(schema: z.core.$ZodType, value: unknown, at: DataPath = []): LaterKey[] {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault)
    return keysUnknownTo(schema.unwrap(), value, at);
  if (typeof value !== "object" || value === null) return [];
  // Only the verdicts are looked into: a message's further keys stay in the run file.
  if (schema instanceof z.ZodArray && Array.isArray(value) && at.length === 1) {
    return value.flatMap((item, index) => keysUnknownTo(schema.element, item, [...at, index]));
  }
  if (!(schema instanceof z.ZodObject)) return [];
  return sortBy(Object.entries(value), ([key]) => key).flatMap(([key, child]) =>
    Object.hasOwn(schema.shape, key)
      ? keysUnknownTo(schema.shape[key], child, [...at, key])
      : { path: formatPath([...at, key]), value: canonicalJson(child) },
  );
}
