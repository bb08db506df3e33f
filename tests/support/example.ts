import { appendFileSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Adds the files of the manual's worked example to a record. `.ci/install-trials` does so too. */
export function addExample(record, manual) {
  for (const [, file, content] of readFileSync(manual, "utf8").matchAll(/^```\w+ file=(\S+)\n(.*?)^```/gms)) {
    mkdirSync(dirname(join(record, file)), { recursive: true });
    appendFileSync(join(record, file), content);
  }
}
