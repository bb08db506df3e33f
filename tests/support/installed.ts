import { mkdirSync, symlinkSync } from "node:fs";
import { CLI, run } from "./cli.ts";
import { PROJECT } from "./paths.ts";

/** Links this checkout in where npm would install it. `.ci/install-trials` tries the real thing. */
export function linkPackage(folder) {
  mkdirSync(folder.path("node_modules/.bin"), { recursive: true });
  symlinkSync(PROJECT, folder.path("node_modules/companioncourt-docket"));
  symlinkSync(CLI, folder.path("node_modules/.bin/docket"));
  return folder;
}

/** Runs shell lines as a workflow step does. npm is kept offline, so a missing link can download nothing. */
export function shell(folder, script, env = {}) {
  return run("bash", ["-e", "-c", script], { cwd: folder.root, env: { npm_config_offline: "true", ...env } });
}

/** Runs git under a fixed identity and none of the user's settings, and fails if it does. */
export async function git(folder, ...args) {
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  const env = { GIT_CONFIG_GLOBAL: "/dev/null" };
  const { status, output } = await run("git", [...identity, ...args], { cwd: folder.root, env });
  if (status !== 0) throw new Error(output);
  return output;
}

export async function commitAll(folder) {
  await git(folder, "add", "-A");
  await git(folder, "commit", "-m", "Change the record");
}
