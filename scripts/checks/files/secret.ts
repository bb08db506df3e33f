import { type DataPath, error, type Place } from "../../base/diagnostic.ts";
import { readJson } from "../../record/read/json.ts";
import { markdown } from "../../record/read/markdown.ts";
import { readText, type Source } from "../../record/read/text.ts";
import { caseOf } from "../../record/read/validate.ts";
import { readYaml } from "../../record/read/yaml.ts";
import type { Check } from "../check.ts";
import type { Secrets } from "./secret-patterns.ts";

const FIX = "Revoke it, then take it out of the file. If the file is sealed, list it under `withdrawn` in site.yaml.";

export const secret: Check = ({ record }, { secrets }) => {
  const unreadable = new Set(record.gaps.map(({ file }) => file));
  return [...record.sources.values()]
    .filter(({ file }) => !unreadable.has(file))
    .flatMap((source) => [
      ...(secrets.foundIn(source.file) ? [{ place: { file: source.file }, where: " in its name" }] : []),
      ...(secrets.mayBeIn(source.bytes) ? search(source, secrets) : []),
    ])
    .map(({ place, where }) =>
      error("secret", place, `This would publish a key, token or redacted value${where}.`, FIX),
    );
};

function search(source: Source, secrets: Secrets): { place: Place; where: string }[] {
  const { file } = source;
  const isYaml = /\.ya?ml$/i.test(file);
  if (isYaml || /\.json$/i.test(file)) {
    const data = isYaml ? readYaml(file, readText(source)) : readJson(source);
    const found = pathsOfSecrets(data, [], secrets).map((at) => ({ place: { file, at }, where: caseOf(data, at) }));
    // JSON is published byte for byte, so a value that parsing drops, under a repeated key, counts too.
    if (isYaml || found.length > 0) return found;
  }
  return source.bytes
    .toString()
    .split("\n")
    .flatMap((text, index) =>
      secrets.foundIn(text) || secrets.foundIn(markdown.utils.unescapeAll(text))
        ? [{ place: { file, line: index + 1 }, where: "" }]
        : [],
    );
}

function pathsOfSecrets(value: unknown, at: DataPath, secrets: Secrets): DataPath[] {
  if (typeof value === "string") return secrets.foundIn(value) ? [at] : [];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) =>
    secrets.foundIn(key) ? [at] : pathsOfSecrets(child, [...at, Array.isArray(value) ? Number(key) : key], secrets),
  );
}
