import { expect, test } from "vitest";
import { LANGS, LANGUAGES, MAIN_LANG, OTHER_LANGS } from "../scripts/i18n/index.ts";
import { importGraph, source } from "./support/source.ts";

/** A part may import only from those before it. */
const ORDER = ["base", "i18n", "routes", "record", "docket", "checks", "pages", "authoring", "site", "cli"];

const graph = importGraph();
const partOf = (file) => file.split("/")[1];

/** Each line that matches, with its place. Comments may say what they like. */
function linesMatching(files, pattern) {
  return files.flatMap((file) =>
    source
      .read(file)
      .split("\n")
      .flatMap((line, index) => {
        const isComment = /^\s*(?:\/\/|\/?\*|\{#)/.test(line);
        return !isComment && pattern.test(line) ? `${file}:${index + 1} ${line.trim()}` : [];
      }),
  );
}

test("imports run one way", () => {
  const edges = [...graph].flatMap(([file, imports]) => imports.map((imported) => [file, imported]));
  const across = edges.filter(([file, imported]) => partOf(file) !== partOf(imported));
  const isEntry = (file) => partOf(file).endsWith(".ts");
  const rank = (file) => ORDER.indexOf(partOf(file));
  expect(across.length).toBeGreaterThan(100);
  expect(
    across.filter(([file, imported]) => !isEntry(file) && (rank(imported) === -1 || rank(imported) > rank(file))),
  ).toEqual([]);
});

test("no import comes full circle, not even of a type", () => {
  const [circles, cleared] = [[], new Set()];
  const visit = (file, trail) => {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(" → "));
    else if (!cleared.has(file)) {
      for (const imported of graph.get(file)) visit(imported, [...trail, file]);
      cleared.add(file);
    }
  };
  for (const file of graph.keys()) visit(file, []);
  expect(circles).toEqual([]);
});

test("nothing outside i18n/ names a language", () => {
  const files = [...source.files("scripts"), ...source.files("templates")].filter(
    (file) => /\.(?:ts|njk|css)$/.test(file) && !file.startsWith("scripts/i18n/"),
  );
  // Messages are in the main language, so they may use its plurals and its digit groups.
  const signs = [
    String.raw`\b(?:${OTHER_LANGS.join("|")})\b`,
    String.raw`(?<![Ll]anguage: |lang=|toLocaleString\()["']${MAIN_LANG}["']|\.${MAIN_LANG}\b`,
    `i18n/(?:${LANGS.join("|")})/(?!plural)`,
    ...OTHER_LANGS.map((lang) => LANGUAGES[lang].name),
    String.raw`Script=|[\p{L}--[\p{Script=Latin}\p{Script=Greek}\p{Lm}]]`,
  ];
  expect(linesMatching(files, new RegExp(signs.join("|"), "v"))).toEqual([]);
});

test("no view is typed as `object`", () => {
  expect(linesMatching(source.files("scripts/pages"), /: object\b/)).toEqual([]);
});
