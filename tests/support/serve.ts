import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "vitest";
import { CLI } from "./cli.ts";
import { scratch } from "./paths.ts";

/** Retries an assertion. The limit only catches a hang. */
export const eventually = (read) => expect.poll(read, { timeout: 120_000, interval: 50 });

export type Server = Awaited<ReturnType<typeof serve>>;

/** Starts `docket serve` on a free port, with a temporary folder of its own. */
export async function serve(record) {
  const temporary = scratch();
  const child = spawn(process.execPath, [CLI, "serve", record.root, "--port", "0"], {
    env: { ...process.env, NO_COLOR: "1", TMPDIR: temporary },
  });
  const closed = once(child, "close");
  let output = "";
  const url = await new Promise((resolve, reject) => {
    const collect = (text) => {
      output += text;
      const address = /Serving the docket at (\S+)\/ /.exec(output)?.[1];
      if (address) resolve(address);
    };
    for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", collect);
    closed.then(([status, signal]) => reject(new Error(`It ended with ${signal ?? status}.\n${output}`)));
  });
  return {
    url,
    temporary,
    output: () => output,
    text: async (path) => (await fetch(url + path)).text(),
    status: async (path) => (await fetch(url + path, { method: "HEAD" })).status,
    async stop() {
      child.kill("SIGINT");
      return (await closed)[0];
    },
  };
}
