import { removeFolder } from "../output/files.ts";
import { createEngine, type Engine } from "./engine.ts";

export interface Call {
  id: number;
  method: keyof Engine;
  argument: unknown;
}

export interface Answer {
  id: number;
  result?: unknown;
  problem?: unknown;
}

const [root = "", url = "", work = ""] = process.argv.slice(2);
const engine = createEngine(root, url, work);

process.on("message", async ({ id, method, argument }: Call) => {
  const answer: Answer = await engine[method](argument as never).then(
    (result) => ({ id, result }),
    (problem) => ({ id, problem }),
  );
  process.send?.(answer, () => {});
});
// The preview was killed, and cannot clear up.
process.on("disconnect", () => {
  removeFolder(work);
  process.exit();
});
