import { fork } from "node:child_process";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../base/package.ts";
import type { Engine } from "./engine.ts";
import type { EngineAnswer, EngineCall } from "./engine-main.ts";

export interface EngineProcess extends Engine {
  isRunning(): boolean;
  stop(): Promise<void>;
}

/** Node cannot load a module anew, so the owner's code runs in a process that can be replaced. */
export function startEngine(root: string, url: string, work: string): EngineProcess {
  const main = join(PACKAGE_ROOT, "dist/site/preview/engine-main.js");
  const child = fork(main, [root, url, work], { cwd: root, serialization: "advanced" });
  const waiting = new Map<number, (answer: Omit<EngineAnswer, "id">) => void>();
  const stopped = { problem: new Error("The preview's build stopped. Save a file to start it again.") };
  let lastId = 0;

  child.on("message", (answer: EngineAnswer) => waiting.get(answer.id)?.(answer));
  const ended = new Promise<void>((resolve) => {
    child.once("exit", () => {
      for (const answer of waiting.values()) answer(stopped);
      resolve();
    });
  });

  const call = <Result>(method: keyof Engine, argument?: unknown): Promise<Result> =>
    new Promise((resolve, reject) => {
      const message: EngineCall = { id: ++lastId, method, argument };
      waiting.set(message.id, ({ result, problem }) => {
        waiting.delete(message.id);
        if (problem) reject(problem);
        else resolve(result as Result);
      });
      child.send(message, (problem) => problem && waiting.get(message.id)?.(stopped));
    });

  return {
    refresh: (ownerChanged) => call("refresh", ownerChanged),
    sweep: () => call("sweep"),
    get: (path) => call("get", path),
    isRunning: () => child.connected,
    stop() {
      child.kill("SIGKILL");
      return ended;
    },
  };
}
