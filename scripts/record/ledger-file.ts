import { existsSync, statSync } from "node:fs";
import { UnreadableFile } from "../base/diagnostic.ts";
import { UsageError } from "../base/usage-error.ts";
import { type Ledger, parseLedger } from "./formats/ledger.ts";
import { readSource } from "./load.ts";

/** A ledger outside the record, which an option names. */
export function readLedgerFile(path: string): Ledger {
  if (!existsSync(path)) throw new UsageError(`The ledger ${path} does not exist.`);
  try {
    return parseLedger(readSource({ file: path, path, size: statSync(path).size }));
  } catch (problem) {
    throw problem instanceof UnreadableFile ? new UsageError(`${path} is not a ledger. ${problem.message}`) : problem;
  }
}
