import { describe, expect, test } from "vitest";
import { docket } from "../support/cli.ts";
import { FIXTURE, PROJECT } from "../support/paths.ts";
import { emptyFolder, folderAt } from "../support/record.ts";

const project = folderAt(PROJECT);
const COMMANDS = [
  "build",
  "check",
  "serve",
  "init",
  "report",
  "recover",
  "draft",
  "correct",
  "translate",
  "appeal",
  "decide",
  "due",
  "diff",
  "update",
  "seal",
  "verify",
];

describe.concurrent("help", () => {
  test("lists every command, with examples and the exit statuses", async () => {
    const { status, stdout } = await docket(["--help"]);
    expect(status).toBe(0);
    expect([...stdout.matchAll(/^ {2}(\w+) [[<]/gm)].map((match) => match[1])).toEqual([...COMMANDS, "help"]);
    expect(stdout).toMatch(/Examples:.*Exit status/s);
  });

  test.each(COMMANDS)("%s has examples, and the manual has each of its flags", async (name) => {
    const { stdout } = await docket([name, "--help"]);
    expect(stdout).toContain(`Examples:\n  docket ${name}`);
    const section = project.read("docs/cli.md").split(`### docket ${name}`)[1].split("\n##")[0];
    for (const flag of stdout.match(/(?<=^ {2})--[\w-]+/gm) ?? []) expect(section).toContain(flag);
  });

  test("--version is the package's", async () => {
    expect(await docket(["--version"])).toMatchObject({
      status: 0,
      stdout: `${project.json("package.json").version}\n`,
    });
  });
});

describe.concurrent("wrong usage gives status 2, a remedy and no stack trace", () => {
  test.each([
    ["", "Usage: docket"],
    ["biuld", "Did you mean build?"],
    ["check --stric", "Did you mean --strict?"],
    ["check --format xml", "text, json, github"],
    ["check no-such-folder", "docket init"],
    ["check --base-ledger package.json", "is not a ledger"],
    ["build --url example.org", "https://example.github.io/docket"],
    ["serve --port 70000", "from 0 to 65535"],
    ["draft --case sc-01", "--respondent"],
    ["init package.json", "Name a folder"],
    ["init package.json/inside", "Check the path"],
  ])("docket %s", async (line, remedy) => {
    const { status, stdout, stderr } = await docket(line.split(" ").filter(Boolean));
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(remedy);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test("a folder that docket did not write is not replaced", async () => {
    const out = emptyFolder().write("notes.txt", "mine");
    const { status, stderr } = await docket(["build", FIXTURE, "--out", out.root]);
    expect([status, out.files()]).toEqual([2, ["notes.txt"]]);
    expect(stderr).toContain("Name another folder with --out");
  });

  test("DOCKET_DEBUG adds the stack", async () => {
    expect((await docket(["check", "no-such-folder"], { env: { DOCKET_DEBUG: "1" } })).stderr).toMatch(/^\s+at /m);
  });
});
