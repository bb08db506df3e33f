import { existsSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));

/** The tests' own record. The sample at the project's root may be replaced, so no test relies on it. */
export const FIXTURE = join(PROJECT, "tests/fixtures/record");

/** The real record and its expected results, where they lie beside the checkout. */
export const SHARED = join(PROJECT, "../shared");
export const REAL = join(SHARED, "record");
export const hasShared = existsSync(REAL);

/** A new empty folder, removed when the test run ends. */
export function scratch() {
  return mkdtempSync(join(process.env.DOCKET_TEST_SCRATCH ?? tmpdir(), "case-"));
}
