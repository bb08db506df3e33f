import { groupBy, sortBy, unique } from "../../base/collections.ts";
import type { Docket } from "../../docket/assemble.ts";
import { specsByKey } from "../../docket/evidence/runs.ts";
import type { IdentityClaim, Report } from "../../docket/reports/reports.ts";
import type { NewFile } from "../../record/write.ts";
import { runSlug } from "../../routes/urls.ts";
import { type Configuration, findSeed, readConfiguration } from "./manifest.ts";
import { Unrecoverable } from "./unrecoverable.ts";
import { type ReportedVerdict, readResult, readVerdictRows, refuseImitation } from "./verdicts.ts";

/** One run of the identity table, and the verdicts that are its own. */
interface Share extends IdentityClaim {
  configuration: Configuration;
  entries: ReportedVerdict[];
}

/** A model's runs on one seed have one short id. Their mode and their pack's cases tell them apart. */
function candidatesFor({ shortId, mode, caseKey }: ReportedVerdict, shares: Share[], { packs }: Docket): Share[] {
  const named = shares.filter((share) => share.shortId === shortId && share.configuration.mode === mode);
  if (named.length === 1) return named;
  const holds = (share: Share): boolean | undefined =>
    packs.get(share.configuration.anchorPackHash)?.conversations.has(caseKey);
  return named.some(holds) ? named.filter(holds) : named.filter((share) => holds(share) === undefined);
}

function shareOut({ claims, source }: Report, docket: Docket): Share[] {
  const shares = claims.map((claim): Share => ({ ...claim, configuration: readConfiguration(claim.row), entries: [] }));
  const alike = groupBy(readVerdictRows(source), ({ shortId, mode, caseKey }) => `${shortId} ${mode} ${caseKey}`);
  for (const entries of alike.values()) {
    const [{ caseKey, shortId, line }] = entries;
    const candidates = candidatesFor(entries[0], shares, docket);
    // Repeats of one configuration are listed oldest first in both tables.
    if (candidates.length !== entries.length || unique(candidates.map(({ row }) => row)).length > 1) {
      const lacksPack = candidates.some(({ configuration }) => !docket.packs.has(configuration.anchorPackHash));
      const remedy = lacksPack ? " Put the anchor packs in content/packs/: their cases tell the runs apart." : "";
      throw new Unrecoverable(`It does not show which run ${shortId} gave this verdict on ${caseKey}.${remedy}`, line);
    }
    for (const [index, entry] of entries.entries()) candidates[index]?.entries.push(entry);
  }
  return sortBy(shares, ({ entries }) => entries[0]?.line ?? 0);
}

/** An id from the report's own `runs`, or else the first free second of 1970, which no one takes for a real time. */
function idFor({ shortId }: Share, position: number, report: Report, taken: Set<string>): string {
  const listed = report.missing.find(({ text }) => text.endsWith(`-${shortId}`) && !taken.has(text));
  if (listed) return listed.text;
  for (let second = position; ; second++) {
    const id = `${new Date(second * 1000).toISOString()}-${shortId}`;
    if (!taken.has(id)) return id;
  }
}

function runFile(share: Share, runId: string, { source }: Report, docket: Docket, seeds: string[]): NewFile {
  const { configuration, shortId, row, entries } = share;
  const { corpusHash, anchorPackHash, sut } = configuration;
  const corpus = docket.record.corpora.find(({ hash }) => hash === corpusHash);
  if (!corpus)
    throw new Unrecoverable(`No corpus in content/corpus/ hashes to ${corpusHash}. Export it first.`, row.line);
  const seed = findSeed(shortId, sut.model, seeds);
  if (seed === undefined)
    throw new Unrecoverable(`No seed tried gives ${sut.model} the id ${shortId}. Name it with --seed.`, row.line);
  const specs = specsByKey(corpus);
  const verdicts = entries.map((entry) => {
    const spec = specs.get(entry.caseKey);
    if (!spec) throw new Unrecoverable(`${corpus.file} has no case ${entry.caseKey}.`, entry.line);
    // `docket report`, which lists its runs, fences any message that could be misread.
    if (!source.runs) refuseImitation(entry, spec);
    return readResult(entry, spec, runId, docket.packs.get(anchorPackHash));
  });
  const manifest = { runId, startedAt: runId.slice(0, -shortId.length - 1), seed, ...configuration };
  const run = { recoveredFrom: source.file, manifest, verdicts };
  return { file: `runs/${runSlug(runId)}.json`, content: `${JSON.stringify(run, null, 2)}\n` };
}

/** The files of a report's absent runs. Their ids are added to `taken`. */
export function absentRuns(report: Report, docket: Docket, seeds: string[], taken: Set<string>): NewFile[] {
  if (report.lacksEvidence)
    throw new Unrecoverable("A file in runs/ that cannot be used may be one of its runs. See `docket check`.");
  return shareOut(report, docket).flatMap((share, position) => {
    if (share.run) return [];
    const id = idFor(share, position, report, taken);
    taken.add(id);
    return runFile(share, id, report, docket, seeds);
  });
}
