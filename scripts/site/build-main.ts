// The process that `buildApart` starts. It builds the record in its current folder, answers and ends.
import { once } from "node:events";
import { UsageError } from "../base/usage-error.ts";
import { buildSite } from "./build.ts";
import type { BuildAnswer } from "./build-apart.ts";

const [options] = await once(process, "message");
process.once("disconnect", () => process.exit(1));
const answer: BuildAnswer = await buildSite(process.cwd(), options).then(
  ({ inspection: _, ...built }) => ({ built }),
  (problem) => ({ problem, fields: { ...problem }, isUsage: problem instanceof UsageError }),
);
// The owner's plugins may have left timers or sockets open.
process.send?.(answer, () => process.exit());
