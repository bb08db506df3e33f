import { expect, test } from "vitest";
import { importGraph } from "./support/source.ts";

/** A part may import only from those before it. */
const ORDER = ["base", "i18n", "routes", "record", "docket", "checks", "pages", "authoring", "site", "cli", "bench"];

const graph = importGraph();
const partOf = (file) => file.split("/")[1];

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
