import { closest, distance } from "fastest-levenshtein";
import type * as z from "zod";
import { type DataPath, error, type Finding, formatPath, UnreadableFile } from "../../base/diagnostic.ts";

const MOST_ISSUES = 50;
const TYPE_NAMES: Record<string, string> = {
  object: "a set of `key: value` pairs",
  record: "a set of `key: value` pairs",
  array: "a list",
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
};

/** " Did you mean …?" where one of `known` is close to `typed`. */
export function suggest(typed: string, known: Iterable<string>): string {
  const options = [...known];
  if (options.length === 0) return "";
  const nearest = closest(typed, options);
  const near = distance(typed.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, typed.length / 2);
  return near ? ` Did you mean “${nearest}”?` : "";
}

export function validate<S extends z.ZodType>(schema: S, data: unknown, file: string, remedy: string): z.output<S> {
  const result = schema.safeParse(data, { error: inPlainWords });
  if (result.success) return result.data;
  const { issues } = result.error;
  const findings = issues.slice(0, MOST_ISSUES).flatMap((issue) => explain(issue, [], file, data, remedy));
  if (issues.length > MOST_ISSUES) {
    findings.push(error("invalid-file", { file }, `It has ${issues.length - MOST_ISSUES} more problems.`, remedy));
  }
  throw new UnreadableFile(findings);
}

function inPlainWords(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "unrecognized_keys") {
    const shape = issue.inst && "shape" in issue.inst ? issue.inst.shape : {};
    return Object.keys(shape ?? {}).join(" ");
  }
  if (issue.input === undefined) return "is missing";
  switch (issue.code) {
    case "invalid_type":
      return `must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
    case "invalid_value":
      return `must be one of ${issue.values.join(", ")}`;
    case "too_small":
      return issue.origin === "number" ? `must be at least ${issue.minimum}` : "must not be empty";
    case "too_big":
      return `must be at most ${issue.maximum}`;
    default:
      return "has the wrong form";
  }
}

function explain(issue: z.core.$ZodIssue, parent: DataPath, file: string, data: unknown, remedy: string): Finding[] {
  const at = [...parent, ...issue.path.map((key) => (typeof key === "symbol" ? String(key) : key))];
  if (issue.code === "unrecognized_keys") {
    const known = issue.message.split(" ");
    return issue.keys.slice(0, MOST_ISSUES).map((key) => {
      const fix = suggest(key, known).trim() || `Remove it. The keys here are ${known.join(", ")}.`;
      return error("invalid-file", { file, at: [...at, key] }, `“${key}” is not a known key.`, fix);
    });
  }
  if (issue.code === "invalid_union") {
    // Report the branch that had the right type, since it knows what is wrong inside.
    const inner = issue.errors.find((branch) => branch.some((one) => one.path.length > 0 || "keys" in one));
    if (inner) return inner.slice(0, MOST_ISSUES).flatMap((one) => explain(one, at, file, data, remedy));
  }
  const params = issue.code === "custom" ? issue.params : undefined;
  const wrong = issue.code === "invalid_key" ? issue.issues[0]?.message : issue.message;
  const message = `${at.length > 0 ? formatPath(at) : "The file"} ${wrong}${caseOf(data, at)}.`;
  return [error(params?.limit ? "input-limit" : "invalid-file", { file, at }, message, params?.fix ?? remedy)];
}

/** Names the case that a path lies in, which an index into a run's verdicts does not. */
export function caseOf(data: unknown, at: DataPath): string {
  const child = (value: unknown, key: string | number): unknown =>
    typeof value === "object" && value !== null ? Reflect.get(value, key) : undefined;
  const key = child(at.slice(0, 2).reduce(child, data), "caseKey");
  return typeof key === "string" ? ` (case ${key})` : "";
}
