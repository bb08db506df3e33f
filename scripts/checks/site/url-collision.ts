import { error, type Finding } from "../../base/diagnostic.ts";
import { feedPath, outputFile, portablePath } from "../../routes/urls.ts";
import type { Check, ServedRoute } from "../check.ts";

const FIX = "Rename one of the two. For a respondent, set `respondents.<model>.slug` in site.yaml.";
const OWN_FIX = "Give it another address. To change a page or asset of the docket's, replace it in templates/.";

/** A feed comes from whatever its page does. */
function withOrigins(routes: ServedRoute[]): ServedRoute[] {
  const origins = new Map(routes.map(({ path, origin }) => [feedPath(path), origin]));
  return routes.map((route) => (route.origin ? route : { ...route, origin: origins.get(route.path) }));
}

export const urlCollision: Check = ({ record }, { routes }) => {
  const findings = new Map<string, Finding>();
  const report = (route: ServedRoute, message: string): void => {
    const place = route.origin ?? { file: record.site.file };
    // A page, its translation and its feed collide for one reason.
    const key = JSON.stringify(place);
    if (!findings.has(key)) findings.set(key, error("url-collision", place, message, route.isOwn ? OWN_FIX : FIX));
  };
  const collide = (a: ServedRoute, b: ServedRoute): void => {
    const [blamed, other] = b.origin ? [b, a] : [a, b];
    report(
      blamed,
      `${blamed.path} would share its place with ${other.path}, ${other.origin ? `from ${other.origin.file}` : "which the generator writes"}.`,
    );
  };
  const byFile = new Map<string, ServedRoute>();
  for (const route of withOrigins(routes)) {
    const file = outputFile(route.path).normalize("NFC").toLowerCase();
    const taken = byFile.get(file);
    if (taken) collide(taken, route);
    else byFile.set(file, route);
    if (!route.isOwn && /\/(?:\.|[^/]{201})/.test(route.path))
      report(route, `${route.path} cannot be served: a part of it starts with a dot, or is too long.`);
    if (route.isOwn && portablePath(route.path) !== route.path)
      report(route, `${route.path} has a character, such as : or ?, that Windows and GitHub's artifacts refuse.`);
  }
  for (const [file, route] of byFile) {
    for (const { index } of file.matchAll(/\//g)) {
      const fileInTheWay = byFile.get(file.slice(0, index));
      if (fileInTheWay) collide(fileInTheWay, route);
    }
  }
  return [...findings.values()];
};
