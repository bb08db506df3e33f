import { UsageError } from "../base/usage-error.ts";
import type { Diagnostic } from "../checks/diagnostics.ts";
import { formatText, printable } from "../checks/text-format.ts";
import type { Stage } from "../site/inspect.ts";

export const EXIT = { recordErrors: 1, usage: 2 } as const;

/** Only commands read the clock. A build never does. */
export const today = (): string => new Date().toISOString().slice(0, 10);

export function wantsColour(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  return !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : stream.isTTY === true && TERM !== "dumb");
}

export function say(line: string): void {
  console.log(printable(line));
}

export function printDiagnostics(diagnostics: Diagnostic[]): void {
  if (diagnostics.length > 0) console.error(formatText(diagnostics, wantsColour(process.stderr)));
}

/** What the system says of a path that was wrongly chosen. */
const WRONG_PLACE = ["EACCES", "EPERM", "EROFS", "ENOTDIR", "EISDIR", "EEXIST", "ENAMETOOLONG"];
const NO_ROOM = ["ENOSPC", "EDQUOT", "EFBIG"];

function explain(cause: unknown): [message: string, status: number] {
  if (cause instanceof UsageError) return [cause.message, EXIT.usage];
  const {
    code = "",
    path,
    message = String(cause),
  }: Partial<NodeJS.ErrnoException> = cause instanceof Error ? cause : {};
  if (path && WRONG_PLACE.includes(code))
    return [`Cannot use ${path} (${code}). Check the path, and that you may write there.`, EXIT.usage];
  if (NO_ROOM.includes(code))
    return [`Cannot write ${path ?? "a file"} (${message}). Free some space and try again.`, EXIT.recordErrors];
  return [`${message} (set DOCKET_DEBUG=1 to see where this arose)`, EXIT.recordErrors];
}

/** Prints why a command could not go on, and gives its exit status. */
export function printFailure(problem: unknown): number {
  const [message, status] = explain(problem);
  console.error(`error: ${printable(message)}`);
  if (process.env.DOCKET_DEBUG) console.error(problem);
  return status;
}

const STAGES: Record<Stage, string> = {
  read: "Reading the record",
  assemble: "Computing figures",
  check: "Checking",
  render: "Rendering",
  files: "Writing data",
  search: "Indexing for search",
  audit: "Auditing the output",
  swap: "Swapping the site in",
};

/** One line that rewrites itself, on a terminal only. */
export function showStatus(text: string): void {
  if (process.stderr.isTTY && process.env.TERM !== "dumb") process.stderr.write(`\r${text.padEnd(40)}\r`);
}

/** With no stage, it clears the line. */
export function showProgress(stage?: Stage, done?: number, total?: number): void {
  showStatus(stage ? `${STAGES[stage]}${total ? ` ${done} of ${total}` : ""}…` : "");
}

export function seconds(milliseconds: number): string {
  return `${(milliseconds / 1000).toFixed(2)} s`;
}
