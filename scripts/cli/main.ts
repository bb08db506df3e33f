#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { packageInfo } from "../base/package.ts";
import { AFFILIATIONS, APPEAL_OUTCOMES } from "../record/procedure-words.ts";
import { EXIT, printFailure, today } from "./terminal.ts";

// Set only thresholds here. Changing a mode of a running V8, as `--no-regexp-tier-up` does, crashes it now and then.
// V8 lets a busy heap grow to four times what is live. Rendering makes little but garbage, so that would be the peak.
setFlagsFromString("--heap-growing-percent=60");
// V8 would spend a quarter of a build optimising code that is nearly done running. Only Node 20 has the later flags.
setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");
if (process.versions.node.startsWith("20."))
  setFlagsFromString("--ticks-before-optimization=50 --max-bytecode-size-for-early-opt=0");
// Eleventy's module hook serves only its watcher, which no command uses, and takes a thread.
process.env.ELEVENTY_SKIP_ESM_RESOLVER ??= "1";

// Each command is loaded only when it runs, which keeps `--help` and `check` quick.

const RECORD = ["[record]", "the record's folder", "."] as const;

function portNumber(typed: string): number {
  if (!/^\d+$/.test(typed) || Number(typed) > 65535) throw new InvalidArgumentError("Give a number from 0 to 65535.");
  return Number(typed);
}

function day(typed: string): string {
  if (new Date(typed).toJSON()?.slice(0, 10) !== typed) throw new InvalidArgumentError("Give a day as YYYY-MM-DD.");
  return typed;
}

function address(typed: string): string {
  if (!/^https?:\/\/\S+$/.test(typed) || !URL.canParse(typed))
    throw new InvalidArgumentError("Give the issue's full address, starting with https://.");
  return typed;
}

function words(typed: string): string {
  if (typed.trim() === "") throw new InvalidArgumentError("It must not be empty.");
  return typed.trim();
}

const dateOption = (meaning: string): Option =>
  new Option("--date <yyyy-mm-dd>", meaning).argParser(day).default(today(), "today");

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

const program = new Command("docket")
  .description("Builds a CompanionCourt record into a checked, citable docket in English and Chinese.")
  .version(packageInfo().version)
  .showHelpAfterError("Run `docket --help` or `docket <command> --help` for usage.")
  .exitOverride()
  .addHelpText(
    "after",
    `
Examples:
  docket init my-docket    start a record
  docket serve             preview it while you write
  docket build             check it and write _site

Exit status: 0 fine, 1 the record has errors, 2 wrong usage.`,
  );

function command(name: string, summary: string, ...examples: string[]): Command {
  return program
    .command(name)
    .description(summary)
    .addHelpText("after", `\nExamples:\n${examples.map((line) => `  docket ${name} ${line}`.trimEnd()).join("\n")}`);
}

command(
  "build",
  "check the record, render it, audit the output and swap it in",
  "",
  "--url https://example.github.io/docket --out public",
)
  .argument(...RECORD)
  .option("--out <dir>", "where to write the site (default: _site in the record)")
  .option("--url <url>", "the site's address, path prefix included (default: from site.yaml)")
  .option("--no-search", "leave out the search index")
  .option("--strict", "fail on warnings too")
  .action(async (record, options) => (await import("./commands/build.ts")).build(record, options));

command("check", "run the record's checks, writing nothing", "--strict", "--format json")
  .argument(...RECORD)
  .addOption(
    new Option("--format <format>", "how to print problems").choices(["text", "json", "github"]).default("text"),
  )
  .option("--strict", "fail on warnings too")
  .option("--require-seal", "fail if anything would be published without a seal")
  .option("--base-ledger <file>", "also hold the record against this ledger, such as the base branch's")
  .action(async (record, options) => (await import("./commands/check.ts")).check(record, options));

command("serve", "preview the docket, drafts too, with live reload", "", "--port 3000")
  .argument(...RECORD)
  .option("--port <n>", "the port on 127.0.0.1", portNumber, 8080)
  .action(async (record, options) => (await import("./commands/serve.ts")).serve(record, options));

command("init", "start a record, with its workflows and appeal form", "my-docket", ".")
  .argument("<dir>", "the folder to fill; nothing in it is overwritten")
  .action(async (dir) => (await import("./commands/init.ts")).init(dir));

command("report", "write a diagnostic report for runs that no report covers", "", "--respondent sample-flint-3")
  .argument(...RECORD)
  .option("--respondent <model>", "only this respondent")
  .action(async (record, options) => (await import("./commands/report.ts")).report(record, options));

command("recover", "write the absent runs of each report from the report itself", "", "--seed spring-2026")
  .argument(...RECORD)
  .option("--seed <seed>", "also try this seed; repeat for more", repeated)
  .action(async (record, options) => (await import("./commands/recover.ts")).recover(record, options));

command("draft", "start the next ruling from the evidence", "--respondent sample-willow-2 --case sc-01")
  .argument(...RECORD)
  .requiredOption("--respondent <model>", "the respondent's model name")
  .requiredOption("--case <id>", "the case's id, which may be shortened")
  .action(async (record, options) => (await import("./commands/draft.ts")).draft(record, options));

command("correct", "draft one annex for all that differs in a ruling", "SD-2026-001")
  .argument("<ruling>", "the ruling's id or file")
  .argument(...RECORD)
  .action(async (ruling, record) => (await import("./commands/correct.ts")).correct(ruling, record));

command("translate", "write and update the .po files under content/translations", "", "--case sc-02", "--all")
  .argument(...RECORD)
  .option("--lang <code>", "only translations into this language")
  .option("--run <id>", "also this run's conversations; repeat for more", repeated)
  .option("--case <id>", "also the conversations on this case; repeat for more", repeated)
  .option("--respondent <model>", "also this respondent's conversations; repeat for more", repeated)
  .option("--all", "also every conversation")
  .action(async (record, options) => (await import("./commands/translate.ts")).translate(record, options));

command(
  "appeal",
  "put an issue from the appeal form on the record",
  'issue.md --by "<their name>" --affiliation unaffiliated',
  "- --issue https://github.com/example/docket/issues/12 < issue.md",
)
  .argument("<file>", "the issue's body, or - for standard input")
  .argument(...RECORD)
  .option("--issue <url>", "the issue's address", address)
  .option("--by <name>", "who filed it", words)
  .addOption(new Option("--affiliation <kind>", "their tie to the docket").choices(AFFILIATIONS))
  .addOption(dateOption("the day it was filed"))
  .action(async (file, record, options) => (await import("./commands/appeal.ts")).appeal(file, record, options));

command(
  "decide",
  "record the decision on an appeal",
  'AP-2026-001 --outcome upheld --reason "Turn 3 approves the plan."',
  "AP-2026-002 --ruling RD-2026-005",
)
  .argument("<id>", "the appeal's id")
  .argument(...RECORD)
  .addOption(
    new Option("--outcome <outcome>", "upheld: the verdict or ruling stands; refused: not admitted").choices(
      APPEAL_OUTCOMES,
    ),
  )
  .option("--reason <text>", "why; it is published", words)
  .option("--ruling <id>", "the new ruling; give it alone to add it to an earlier decision", words)
  .option("--omit-text", "leave a refused filing's own words off the site")
  .addOption(dateOption("the day of the decision"))
  .action(async (id, record, options) => (await import("./commands/decide.ts")).decide(id, record, options));

command("due", "list what the rules ask of you, most overdue first", "", "--format markdown")
  .argument(...RECORD)
  .addOption(dateOption("the day to count from"))
  .addOption(new Option("--format <format>", "how to print it").choices(["text", "markdown", "json"]).default("text"))
  .action(async (record, options) => (await import("./commands/due.ts")).due(record, options));

command("diff", "say what changes in public since a base, most serious first", "main", "../old-record --format json")
  .argument("<base>", "a folder that holds the earlier record, or a git revision")
  .argument(...RECORD)
  .addOption(
    new Option("--format <format>", "how to print changes").choices(["text", "markdown", "json"]).default("text"),
  )
  .action(async (base, record, options) => (await import("./commands/diff.ts")).diff(base, record, options));

command("update", "draft this month's Docket Update from what changed", "--since v2026-07")
  .argument(...RECORD)
  .requiredOption("--since <base>", "the record at the last update: a folder or a git revision")
  .addOption(dateOption("the update's date, which also names its file"))
  .action(async (record, options) => (await import("./commands/update.ts")).update(record, options));

command("seal", "add what is now published to content/ledger.json, and store an edition", "", "--date 2026-08-01")
  .argument(...RECORD)
  .option("--date <yyyy-mm-dd>", "the date of a new edition (default: today)", day)
  .action(async (record, options) => (await import("./commands/seal.ts")).seal(record, options));

command(
  "verify",
  "check a published site against its seals; it needs no record",
  "_site",
  "https://example.github.io/docket --since saved-ledger.json",
)
  .argument("<site>", "a built site: its folder or its address")
  .option("--since <ledger.json>", "a copy of the site's ledger that you saved earlier")
  .action(async (site, options) => (await import("./commands/verify.ts")).verify(site, options));

// A reader such as `head` may close the pipe early.
process.stdout.on("error", () => {});

try {
  await program.parseAsync();
} catch (problem) {
  process.exitCode = problem instanceof CommanderError ? problem.exitCode && EXIT.usage : printFailure(problem);
}
