import { spawnSync } from "node:child_process";

/** Whether to skip the tests that need a program. Under CI they run, and fail without it. */
export function lacks(program, ...args) {
  const missing = !process.env.CI && spawnSync(program, args).status !== 0;
  if (missing) console.warn(`Skipping some tests: \`${[program, ...args].join(" ")}\` fails here.`);
  return missing;
}
