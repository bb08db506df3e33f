// A process of its own: the least that any build must do. It parses the run files and writes files of the given sizes.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { OutputFile } from "../measure/output.ts";

const [record = "", listing = "", out = ""] = process.argv.slice(2);

for (const name of readdirSync(join(record, "runs"))) JSON.parse(readFileSync(join(record, "runs", name), "utf8"));

const files: OutputFile[] = JSON.parse(readFileSync(listing, "utf8"));
const largest = files.reduce((most, { bytes }) => Math.max(most, bytes), 0);
const filler = Buffer.alloc(largest, "<p>floor</p>");
for (const { file, bytes } of files) {
  mkdirSync(dirname(join(out, file)), { recursive: true });
  writeFileSync(join(out, file), filler.subarray(0, bytes));
}
