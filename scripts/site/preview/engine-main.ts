import { removeFolder } from "../output/files.ts";
import { createEngine, type Engine } from "./engine.ts";

export interface EngineCall {
  id: number;
  method: keyof Engine;
  argument: unknown;
}

export interface EngineAnswer {
  id: number;
  result?: unknown;
  problem?: unknown;
}

const [root = "", url = "", work = ""] = process.argv.slice(2);
const engine = createEngine(root, url, work);

process.on("message", async ({ id, method, argument }: EngineCall) => {
  const answer: EngineAnswer = await engine[method](argument as never).then(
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
