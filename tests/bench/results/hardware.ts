import { arch, availableParallelism, cpus, totalmem, type } from "node:os";
import type { Hugo } from "../hugo/hugo.ts";
import { shown } from "./figures.ts";

export function hardware(hugo: Hugo | undefined): string {
  const parts = [
    `${availableParallelism()} cores of ${cpus()[0]?.model.trim() ?? "an unknown processor"}`,
    `${shown(totalmem() / 2 ** 30)} GiB`,
    `${type()} ${arch()}`,
    `Node ${process.versions.node}`,
    ...(hugo ? [`Hugo ${hugo.version}`] : []),
  ];
  return `Hardware: ${parts.join(", ")}.`;
}
