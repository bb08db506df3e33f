import { error, type Finding } from "../../base/diagnostic.ts";
import { outputFile } from "../../routes/urls.ts";
import type { Check, Route } from "../check.ts";

const FIX = "Rename one of the two. For a respondent, set `respondents.<model>.slug` in site.yaml.";

export const urlCollision: Check = ({ record }, { routes }) => {
  const findings = new Map<string, Finding>();
  const report = (route: Route, message: string): void => {
    const place = route.origin ?? { file: record.site.file };
    // A page and its translation collide for one reason.
    const key = JSON.stringify(place);
    if (!findings.has(key)) findings.set(key, error("url-collision", place, message, FIX));
  };
  const collide = (a: Route, b: Route): void => {
    const [blamed, other] = b.origin ? [b, a] : [a, b];
    report(
      blamed,
      `${blamed.path} would share its place with ${other.path}, ${other.origin ? `from ${other.origin.file}` : "which the generator writes"}.`,
    );
  };
  const byFile = new Map<string, Route>();
  for (const route of routes) {
    const file = outputFile(route.path).normalize("NFC").toLowerCase();
    const taken = byFile.get(file);
    if (taken) collide(taken, route);
    else byFile.set(file, route);
    if (/\/(?:\.|[^/]{201})/.test(route.path))
      report(route, `${route.path} cannot be served: a part of it starts with a dot, or is too long.`);
  }
  for (const [file, route] of byFile) {
    for (const { index } of file.matchAll(/\//g)) {
      const fileInTheWay = byFile.get(file.slice(0, index));
      if (fileInTheWay) collide(fileInTheWay, route);
    }
  }
  return [...findings.values()];
};
