import { parse } from "yaml";
import { commitAll, git, shell } from "./installed.ts";
import { emptyFolder } from "./record.ts";

export const PAGES = ".github/workflows/pages.yml";
export const PULL_REQUEST = ".github/workflows/pull-request.yml";

/** Runs the docket steps of a record's own workflow file until one fails. `baseUrl` is what Pages reports. */
export async function runWorkflow(record, file, baseUrl = "http://example.github.io/court") {
  const expressions = { "steps.pages.outputs.base_url": baseUrl, "secrets.DOCKET_REDACT": "" };
  const steps = Object.values(parse(record.read(file)).jobs).flatMap((job) => job.steps);
  const runner = emptyFolder().write("summary", "");
  const env = { GITHUB_WORKSPACE: record.root, RUNNER_TEMP: runner.root, GITHUB_STEP_SUMMARY: runner.path("summary") };
  const results = [];
  for (const step of steps.filter((one) => one.run?.includes("docket"))) {
    const own = Object.entries(step.env ?? {}).map(([key, value]) => [key, expressions[value.slice(4, -3)]]);
    results.push(await shell(record, step.run, { ...env, ...Object.fromEntries(own) }));
    if (results.at(-1).status !== 0) break;
  }
  return {
    statuses: results.map(({ status }) => status),
    log: results.map(({ output }) => output).join(""),
    summary: runner.read("summary"),
    artifact: steps.find((step) => step.uses?.includes("upload")).with.path,
  };
}

/** Leaves HEAD as GitHub does: at the merge of the change into main. */
export async function openPullRequest(record, name, change) {
  await git(record, "switch", "-c", name, "main");
  await change();
  await commitAll(record);
  await git(record, "switch", "--detach", "main");
  await git(record, "merge", "--no-ff", "--no-edit", name);
}
