import { appendFileSync } from "node:fs";
import { relative, sep } from "node:path";
import { type Diagnostic, hasFailed } from "../../checks/diagnostics.ts";
import { countOf, formatText } from "../../checks/text-format.ts";
import { realPath } from "../../record/file-system.ts";
import { isInside } from "../../record/read/scan.ts";
import { inspect } from "../../site/inspect.ts";
import { annotations, jobSummary } from "../formats/github.ts";
import { EXIT, wantsColour } from "../terminal.ts";

interface Options {
  format: "text" | "json" | "github";
  strict?: boolean;
  baseLedger?: string;
  requireSeal?: boolean;
}

function printForGitHub(diagnostics: Diagnostic[], record: string): void {
  const { GITHUB_WORKSPACE = ".", GITHUB_STEP_SUMMARY } = process.env;
  const [workspace, root] = [realPath(GITHUB_WORKSPACE), realPath(record)];
  const folder = isInside(workspace, root) ? relative(workspace, root).replaceAll(sep, "/") : "";
  console.log([...annotations(diagnostics, folder && `${folder}/`), countOf(diagnostics)].join("\n"));
  if (GITHUB_STEP_SUMMARY) appendFileSync(GITHUB_STEP_SUMMARY, jobSummary(diagnostics));
}

export function check(record: string, { format, strict, baseLedger, requireSeal }: Options): void {
  const diagnostics = inspect(record, { baseLedger, requireSeal }).diagnostics();
  if (format === "json")
    console.log(JSON.stringify({ diagnostics: diagnostics.map(({ text: _, ...rest }) => rest) }, null, 2));
  else if (format === "github") printForGitHub(diagnostics, record);
  else console.log(formatText(diagnostics, wantsColour(process.stdout)));
  if (hasFailed(diagnostics, strict)) process.exitCode = EXIT.recordErrors;
}
