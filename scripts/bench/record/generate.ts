import { newReports } from "../../authoring/report.ts";
import { assemble } from "../../docket/assemble.ts";
import { unsealed } from "../../docket/standing/seals.ts";
import { formatLedger, LEDGER_FILE } from "../../record/formats/ledger.ts";
import { loadRecord } from "../../record/load.ts";
import { writeFiles } from "../files.ts";
import { contentFiles } from "./content.ts";
import { anchorPack, CORPUS_VERSION, corpus } from "./corpus.ts";
import { LANGS } from "./languages.ts";
import { seeded } from "./random.ts";
import { rulingFiles } from "./rulings.ts";
import { runFiles } from "./runs.ts";

function writeEvidence(root: string, size: number, seed: string): void {
  // One corpus for every seed: its anchors are in every verdict, so their lengths would move every figure.
  const random = seeded("corpus");
  const cases = corpus(random);
  const packs = { en: anchorPack(random, cases, "en"), zh: anchorPack(random, cases, "zh") };
  writeFiles(root, [
    ...contentFiles(random, cases),
    { file: `content/corpus/${CORPUS_VERSION}.json`, content: JSON.stringify(cases, null, 2) },
    ...LANGS.map((lang) => ({ file: `content/packs/${lang}.json`, content: JSON.stringify(packs[lang], null, 2) })),
  ]);
  writeFiles(root, runFiles(size, seed, cases, packs));
}

function writeReportsAndRulings(root: string, seed: string): void {
  const docket = assemble(loadRecord(root));
  writeFiles(root, newReports(docket, [...docket.respondents.values()]));
  writeFiles(root, rulingFiles(docket, seed));
}

/** Fills an empty folder with a valid, sealed record of `size` verdicts. The same seed gives the same bytes. */
export function generateRecord(root: string, size: number, seed: string): void {
  writeEvidence(root, size, seed);
  writeReportsAndRulings(root, seed);
  writeFiles(root, [{ file: LEDGER_FILE, content: formatLedger(unsealed(assemble(loadRecord(root)))) }]);
}
