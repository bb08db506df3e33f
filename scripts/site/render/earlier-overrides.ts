import { type Finding, notice } from "../../base/diagnostic.ts";
import { earlierSeals } from "../../docket/standing/earlier-seals.ts";
import type { Ledger } from "../../record/formats/ledger.ts";
import { describeFault } from "../owner/fault.ts";
import { PrintedObject, type Rescue } from "./strict-environment.ts";
import type { Render } from "./templates.ts";

/** What Nunjucks says when a template uses a field, a macro or another template that is no longer there. */
const IS_GONE = /null or undefined value|Unable to call|cannot import|template not found/;

/**
 * An upgrade must not stop a deploy, and a record that an earlier version sealed may hold templates written for that
 * version. There an object is printed as it was then, and a page whose override no longer fits is given the docket's
 * own templates. Each fault is a notice.
 */
export function excuseOverrides(
  root: string,
  ledger: Ledger | undefined,
  renderStock: Render,
): { rescue?: Rescue; notices(): Finding[] } {
  const found = new Map<string, Finding>();
  const notices = (): Finding[] => [...found.values()];
  if (earlierSeals(ledger).length === 0) return { notices };
  const rescue: Rescue = (problem, template, data) => {
    const isObject = problem instanceof PrintedObject;
    if (!isObject && !IS_GONE.test(problem.message)) throw problem;
    // This throws if the fault is in the docket's own templates.
    const stock = renderStock(template, data);
    const { place, message } = describeFault(problem, root, `templates/${template}`);
    const result = isObject ? "Pages show “[object Object]”" : "Pages were built without your templates";
    const fix = "Copy the docket's current template, and make your changes to it again.";
    found.set(`${place.file}:${place.line}`, notice("invalid-file", place, `${result}: ${message}`, fix));
    return isObject ? problem.content : stock;
  };
  return { rescue, notices };
}
