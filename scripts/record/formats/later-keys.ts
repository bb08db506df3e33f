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
  if (typeof value !== "object" || value === null) return [];
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault)
    return keysUnknownTo(schema.unwrap(), value, at);
  // Only the verdicts are looked into: a message's further keys stay in the run file.
  if (schema instanceof z.ZodArray && Array.isArray(value) && at.length === 1) {
    return value.flatMap((item, index) => keysUnknownTo(schema.element, item, [...at, index]));
  }
  if (!(schema instanceof z.ZodObject)) return [];
  const { shape } = schema;
  const unsure = Object.entries(value).filter(
    ([key, child]) => typeof child === "object" || !Object.hasOwn(shape, key),
  );
  return sortBy(unsure, ([key]) => key).flatMap(([key, child]) =>
    Object.hasOwn(shape, key)
      ? keysUnknownTo(shape[key], child, [...at, key])
      : { path: formatPath([...at, key]), value: canonicalJson(child) },
  );
}
