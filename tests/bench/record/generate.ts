import { newEdition } from "../../../dist/authoring/edition.js";
import { newReports } from "../../../dist/authoring/report.js";
import { chunk } from "../../../dist/base/collections.js";
import { assemble } from "../../../dist/docket/assemble.js";
import { unsealed } from "../../../dist/docket/standing/seals.js";
import { formatLedger, LEDGER_FILE } from "../../../dist/record/formats/ledger.js";
import { loadRecord } from "../../../dist/record/load.js";
import type { NewFile } from "../../../dist/record/write.js";
import { inspect } from "../../../dist/site/inspect.js";
import { writeFiles } from "../files.ts";
import { contentFiles, siteFile } from "./content.ts";
import { contestFiles } from "./contests.ts";
import { anchorPack, CORPUS_VERSION, corpus } from "./corpus.ts";
import { LANGS } from "./languages.ts";
import { seeded } from "./random.ts";
import { rulingFiles } from "./rulings.ts";
import { type Evidence, RUNS_A_RESPONDENT, runAt, runFiles } from "./runs.ts";
import { SHAPE } from "./shape.ts";

/** What a maintainer adds next. None of it is in the record. */
export interface Additions {
  ruling: NewFile;
  /** Each is a new respondent's. */
  run(index: number): NewFile & { id: string };
}

function writeCorpus(root: string, seed: string): Evidence {
  // One corpus for every seed: its anchors are in every verdict, so their lengths would move every figure.
  const random = seeded("corpus");
  const cases = corpus(random);
  const packs = { en: anchorPack(random, cases, "en"), zh: anchorPack(random, cases, "zh") };
  writeFiles(root, [
    ...contentFiles(random, cases),
    { file: `content/corpus/${CORPUS_VERSION}.json`, content: JSON.stringify(cases, null, 2) },
    ...LANGS.map((lang) => ({ file: `content/packs/${lang}.json`, content: JSON.stringify(packs[lang], null, 2) })),
  ]);
  return { seed, cases, packs };
}

/** As `docket seal --date` does, but without the checks. */
function seal(root: string, month: number): void {
  const { docket, plan } = inspect(root);
  const seals = [...(docket.record.ledger?.seals ?? []), ...unsealed(docket, plan.rendered)];
  const edition = newEdition(docket, seals, new Date(Date.UTC(2027, month)).toISOString().slice(0, 10));
  const ledger = { file: LEDGER_FILE, content: formatLedger(edition ? [...seals, ...edition.seals] : seals) };
  writeFiles(root, edition ? [edition.file, ledger] : [ledger]);
}

/** Gives the ruling that comes next. */
function writeCommentary(root: string, seed: string): NewFile {
  const docket = assemble(loadRecord(root));
  const rulings = rulingFiles(docket, seed);
  writeFiles(root, newReports(docket, [...docket.respondents.values()]));
  writeFiles(root, [...rulings.slice(0, -1), ...contestFiles(docket, seed)]);
  return rulings.at(-1) as NewFile;
}

/** Fills an empty folder with a valid, sealed record of `size` verdicts. The same seed gives the same bytes. */
export function generateRecord(root: string, size: number, seed: string): Additions {
  const evidence = writeCorpus(root, seed);
  const runs = [...runFiles(size, evidence)];
  const months = chunk(runs, Math.ceil(runs.length / SHAPE.editions));
  const models = new Set<string>();
  for (const [month, files] of months.entries()) {
    for (const { model } of files) models.add(model);
    writeFiles(root, [...files, siteFile([...models])]);
    if (month < months.length - 1) seal(root, month);
  }
  const ruling = writeCommentary(root, seed);
  seal(root, months.length);
  return { ruling, run: (index) => runAt((models.size + index) * RUNS_A_RESPONDENT, evidence) };
}
