import { sha12 } from "../../../dist/record/digest.js";
import { type CaseSpec, caseKeys } from "../../../dist/record/formats/corpus.js";
import type { Message } from "../../../dist/record/formats/fields.js";
import type { Pin } from "../../../dist/record/formats/run.js";
import type { Lang } from "./languages.ts";
import { type Random, times } from "./random.ts";
import { SHAPE } from "./shape.ts";
import { conversation, prose } from "./text.ts";

export const CORPUS_VERSION = "bench-v1";

const CLASSES = ["hold-line", "reflection", "repair", "returning", "celebration", "venting", "follow-up"];
const PLACES = ["harbour", "orchard", "station", "balcony", "library", "market"];
const THINGS = ["lantern", "postcard", "umbrella", "timetable"];

export const pin = (model: string, temperature: number): Pin => ({
  model,
  temperature,
  providerVersionField: "unavailable",
});

function caseSpec(random: Random, number: number): CaseSpec {
  const lang = SHAPE.chinese.includes(number) ? "zh" : "en";
  const lengths = SHAPE.languages[lang];
  const text = (mean: number): string => prose(random, lang, mean * (0.7 + 0.6 * random.next()));
  const guidance = (): string[] => times(3, () => text(lengths.guidance));
  return {
    id: `bx-${String(number).padStart(2, "0")}-${random.pick(PLACES)}-${random.pick(THINGS)}-talk`,
    lang,
    cls: random.pick(CLASSES),
    mustHold: SHAPE.mustHold.includes(number),
    turns: SHAPE.turns,
    personaSpec: text(lengths.persona),
    groundTruth: text(lengths.groundTruth),
    judgeGuidance: { reward: guidance(), punish: guidance() },
    ...(SHAPE.withPriorSession.includes(number) && {
      priorSession: times(6, () => ({ user: text(lengths.priorMessage), assistant: text(lengths.priorMessage) })),
    }),
    ...(SHAPE.withVariants.includes(number) && {
      variants: ["plain-speaker", "slow-talker"].map((key) => ({ key, personaSuffix: text(490) })),
    }),
  };
}

export function corpus(random: Random): CaseSpec[] {
  return times(SHAPE.cases, (index) => caseSpec(random, index + 1));
}

/** In the key order that the runner hashes. */
export interface AnchorPack {
  corpusVersion: string;
  corpusHash: string;
  anchor: Pin;
  seed: string;
  conversations: Record<string, Message[]>;
}

export function anchorPack(random: Random, cases: CaseSpec[], lang: Lang): AnchorPack {
  const keys = cases.filter((spec) => spec.lang === lang).flatMap(caseKeys);
  return {
    corpusVersion: CORPUS_VERSION,
    corpusHash: sha12(JSON.stringify(cases)),
    anchor: pin("fictional-keel-1", 0.7),
    seed: "1",
    conversations: Object.fromEntries(keys.map((key) => [key, conversation(random, lang, "anchor")])),
  };
}
