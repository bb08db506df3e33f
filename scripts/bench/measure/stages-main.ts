// A process of its own: does what `docket check` or `docket build` does, and prints the seconds of each stage as JSON.
import type { Stage } from "../../site/inspect.ts";

const [command, record = "", out] = process.argv.slice(2);
const seconds: Record<string, number> = {};
let [current, since] = ["start", 0];

function onStage(next: Stage | "end"): void {
  const now = performance.now();
  seconds[current] = (seconds[current] ?? 0) + (now - since) / 1000;
  [current, since] = [next, now];
}

if (command === "check") {
  const { inspect } = await import("../../site/inspect.ts");
  inspect(record, { onStage }).diagnostics();
} else {
  const { buildSite } = await import("../../site/build.ts");
  const { ok } = await buildSite(record, { out, search: command === "search", onStage });
  if (!ok) process.exitCode = 1;
}
onStage("end");
console.log(JSON.stringify(seconds));
