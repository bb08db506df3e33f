import { IDENTITY_COLUMNS, OVERRIDES } from "../../docket/reports/report-rows.ts";
import { sha12 } from "../../record/digest.ts";
import type { Row } from "../../record/formats/report.ts";
import { ACTORS, type Actor, type Manifest, manifestSchema, type Pin } from "../../record/formats/run.ts";
import { Unrecoverable } from "./unrecoverable.ts";

const configurationSchema = manifestSchema.omit({ runId: true, startedAt: true, seed: true }).strip();

/** What an identity row tells of a manifest. */
export type Configuration = ReturnType<typeof configurationSchema.parse>;

const PIN = /^(.+?) \(t=([^,)]+)(?:, pv=(.*?))?(?:, adj=\[(.*)\])?\)$/;
const SEED_HONORED: Record<string, Manifest["seedHonored"]> = { true: true, false: false, unprobed: "unprobed" };
const HIGHEST_SEED_TRIED = 99_999;

function readPin(cell: string, line: number): Pin | undefined {
  const [, model, temperature, providerVersionField, adjustments] = PIN.exec(cell.replace(OVERRIDES, "")) ?? [];
  if (model === undefined) return undefined;
  const [overrides] = cell.matchAll(OVERRIDES);
  try {
    return {
      model,
      temperature: Number(temperature),
      providerVersionField,
      effectiveAdjustments: adjustments?.split(/, ?/),
      requestOverrides: overrides && JSON.parse(overrides[1] ?? ""),
    };
  } catch {
    throw new Unrecoverable(`It does not give the request overrides of ${model} as JSON.`, line);
  }
}

/** `sut:model/fingerprint · judgeA:model`. The model is taken to hold as many slashes as the one asked for. */
function readObserved(cell: string, pins: Record<Actor, Pin | undefined>): Record<string, object> {
  const entries = cell.split(" · ").flatMap((entry) => {
    const actor = ACTORS.find((name) => entry.startsWith(`${name}:`));
    if (!actor) return [];
    const parts = entry.slice(actor.length + 1).split("/");
    const responseModel = parts.splice(0, pins[actor]?.model.split("/").length ?? 1).join("/");
    return [[actor, { responseModel, systemFingerprint: parts.length > 0 ? parts.join("/") : undefined }] as const];
  });
  return Object.fromEntries(entries);
}

export function readConfiguration({ cells, line }: Row): Configuration {
  const cell = (column: string): string => cells[IDENTITY_COLUMNS.indexOf(column)] ?? "";
  const [judgeA = "", judgeB = ""] = cell("Judges").split(/(?<=\)) \/ (?=\S.* \(t=)/);
  const pins = {
    sut: readPin(cell("SUT"), line),
    anchor: readPin(cell("Anchor"), line),
    personaActor: readPin(cell("Persona"), line),
    judgeA: readPin(judgeA, line),
    judgeB: readPin(judgeB, line),
  };
  const [, corpusVersion, corpusHash] = /^(.*) \((\w+)\)$/.exec(cell("Corpus")) ?? [];
  const [, friend, persona, judges] = /^f:(\w+) p:(\w+) j:(\w+)$/.exec(cell("Prompt hashes")) ?? [];
  const observed = readObserved(cell("Provider observed"), pins);
  const actors = Object.keys(observed).join();
  const isFlat = cell("Bench").startsWith("0.1.") && actors === "sut";
  const { data, error } = configurationSchema.safeParse({
    benchVersion: cell("Bench"),
    adapterVersion: cell("Adapter"),
    corpusVersion,
    corpusHash,
    anchorPackHash: cell("Anchor pack"),
    promptHashes: { friend, persona, judges },
    mode: cell("Mode"),
    ...pins,
    ...(actors && { providerObserved: isFlat ? observed.sut : observed }),
    seedHonored: SEED_HONORED[cell("Seed honored").toLowerCase()],
  });
  if (data) return data;
  throw new Unrecoverable(
    `This row does not give \`${error.issues[0]?.path.join(".")}\` as the runner writes it.`,
    line,
  );
}

/** A report has no seeds, but a short id is the hash of one and the model's name. */
export function findSeed(shortId: string, model: string, suggested: string[]): string | undefined {
  const fits = (seed: string): boolean => sha12(seed + model) === shortId;
  const given = suggested.find(fits);
  for (let number = 0; given === undefined && number <= HIGHEST_SEED_TRIED; number++) {
    const found = [`${number}`, `-${number}`].find(fits);
    if (found) return found;
  }
  return given;
}
