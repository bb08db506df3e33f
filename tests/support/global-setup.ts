import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { hasShared } from "./paths.ts";

export default function setup() {
  if (!hasShared) console.warn("Skipping the tests on the real record: there is no ../shared folder.");
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "docket-tests-")));
  process.env.DOCKET_TEST_SCRATCH = scratch;
  return () => rmSync(scratch, { recursive: true, force: true });
}
