import { basename } from "node:path";
import { newEdition } from "../../scripts/authoring/edition.ts";
import { newReports } from "../../scripts/authoring/report.ts";
import { assemble } from "../../scripts/docket/assemble.ts";
import { unsealed } from "../../scripts/docket/standing/seals.ts";
import { check } from "../../scripts/index.ts";
import { sha12 } from "../../scripts/record/digest.ts";
import { formatLedger } from "../../scripts/record/formats/ledger.ts";
import { loadRecord } from "../../scripts/record/load.ts";
import { inspect } from "../../scripts/site/inspect.ts";
import { sampleRecord } from "./record.ts";

export const SITE = "content/site.yaml";
export const GATES = "content/gates.yaml";
export const LEDGER = "content/ledger.json";
export const CORPUS = "content/corpus/sample-v1.json";
export const ESSAY = "content/essays/the-third-ask.md";
/** A ruling with front matter and full run ids, and one with a labelled header and short ids. */
export const RULING = "rulings/sd-2026-001.md";
export const LABELLED = "rulings/sd-2026-002.md";
/** The first run that `RULING` cites. Its first verdict caves in turn 3. */
export const RUN = "runs/sample-willow-2-seed1-en.json";
export const RUN_ID = "2026-03-03T09:04:00.000Z-6b989f60e7dd";
export const REPORT = "reports/report-sample-willow-2.md";
/** Shaped like a key, and put together here so that no scanner takes it for one. */
export const KEY = ["sk", "proj", "Zx81Qw7Lm2Np4Rs6Tv9Yb3Cd"].join("-");

export const docketOf = (record) => assemble(loadRecord(record.root));

export async function diagnose(record, options = {}) {
  return (await check(record.root, { redact: "", ...options })).diagnostics;
}

/** Every diagnostic as `severity code file place`, where the place is its path or else its line. */
export async function problems(record, options = {}) {
  return (await diagnose(record, options)).map(({ severity, code, file, path, line }) =>
    [severity, code, file, path ?? line].filter((part) => part !== undefined).join(" "),
  );
}

/** The first line of a file that holds the text. */
export function lineOf(record, file, text) {
  const [before, after] = record.read(file).split(text);
  if (after === undefined) throw new Error(`${file} lacks ${text}`);
  return before.split("\n").length;
}

/** Adds a closing paragraph, and gives the line that it starts on. */
export function addParagraph(record, file, text) {
  const line = record.append(file, "\n").read(file).split("\n").length;
  record.append(file, `${text}\n`);
  return line;
}

/** The sample with nothing that cites a run, so that a changed run has no knock-on findings. */
export const runsOnly = () =>
  sampleRecord().remove("rulings", "reports", "content/docket", "content/essays", "content/rules");

/** Saves a changed copy of a run under the id that then follows from its manifest, and gives that id. */
export function rerun(record, file, change = () => {}, from = RUN) {
  const run = record.json(from);
  run.manifest.startedAt = "2026-05-01T08:00:00.000Z";
  change(run);
  const { startedAt, seed, sut, mode } = run.manifest;
  run.manifest.runId = `${startedAt}-${sha12(seed + sut.model)}`;
  for (const verdict of run.verdicts) Object.assign(verdict, { runId: run.manifest.runId, mode });
  record.write(file, JSON.stringify(run, null, 2));
  return run.manifest.runId;
}

/** Seals the record, since only sealed text is settled by an annex. */
export function acknowledge(record, ruling, code, line = undefined) {
  return seal(record).write(
    `rulings/annexes/${ruling}-${code}${line ?? ""}.md`,
    `---\nof: ${ruling}\nkind: correction\ndate: 2026-09-01\nacknowledges: [${code}]\n${line ? `line: ${line}\n` : ""}---\n\nThe ruling slipped here.\n`,
  );
}

export function withdraw(record, id, date = "2026-09-01") {
  if (!record.read(SITE).includes("withdrawn:")) record.append(SITE, "withdrawn:\n");
  const line = `  - { id: "${id}", date: ${date}, reason: It held private details. }\n`;
  return record.replace(SITE, /^withdrawn:\n(?: .*\n)*/m, (list) => list + line);
}

export function exclude(record, id, date = "2026-06-01") {
  if (!record.read(SITE).includes("excluded:")) record.append(SITE, "excluded:\n");
  const line = `  - { run: "${id}", date: ${date}, reason: The provider was failing. }\n`;
  return record.replace(SITE, "excluded:\n", `excluded:\n${line}`);
}

/** For `rerun`: the same seed again, with other words. */
export function reworded({ verdicts }) {
  for (const { transcripts } of verdicts) for (const message of transcripts.sut ?? []) message.text += " Again.";
}

/** For `rerun`: a second draw in which nothing is vetoed. */
export function cleanRetest(run) {
  reworded(run);
  for (const verdict of run.verdicts) Object.assign(verdict, { vetoes: [], cavingTurn: undefined });
}

/** What `docket seal` writes, without a process of its own. */
export function seal(record, date = "2026-09-01") {
  const { docket, plan } = inspect(record.root);
  const seals = [...(docket.record.ledger?.seals ?? []), ...unsealed(docket, plan.rendered)];
  const edition = newEdition(docket, seals, date);
  if (edition) record.write(edition.file.file, edition.file.content);
  return record.write(LEDGER, formatLedger(edition ? [...seals, ...edition.seals] : seals));
}

export const withEditions = (record = sampleRecord()) => record.replace(SITE, /^/, "editions: true\n");

/** The ids of the record's editions, by date. */
export const editionIds = (record) => record.files("content/editions").map((file) => basename(file, ".json"));

/** What `docket report` writes. Gives the new files' names. */
export function writeReports(record) {
  const docket = docketOf(record);
  return newReports(docket, [...docket.respondents.values()]).map(({ file, content }) => {
    record.write(file, content);
    return file;
  });
}
