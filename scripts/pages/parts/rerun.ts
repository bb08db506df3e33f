import { quote } from "shlex";
import type { Run } from "../../docket/evidence/runs.ts";
import { canonicalJson } from "../../record/digest.ts";

export const RUNNER_URL = "https://github.com/holdenhale/companioncourt";

/** The runner takes a separate value that starts with a dash for another flag. */
function option(flag: string, value: string): string {
  return `--${flag}${value.startsWith("-") ? "=" : " "}${quote(value)}`;
}

/** For a POSIX shell in the runner's checkout: its installed `companioncourt` exits without a word. */
export function rerunCommand({ manifest, langs }: Run): string {
  const { sut, personaActor, judgeA, judgeB } = manifest;
  const flags = {
    model: sut.model,
    "anchor-pack": `${manifest.anchorPackHash}.json`,
    lang: langs.length === 1 ? langs[0] : undefined,
    mode: manifest.mode,
    seed: manifest.seed,
    "persona-model": personaActor.model,
    "judge-a": judgeA.model,
    "judge-b": judgeB.model,
    "sut-request-overrides": sut.requestOverrides && canonicalJson(sut.requestOverrides),
    "sut-provider-version-field": sut.providerVersionField,
    "persona-provider-version-field": personaActor.providerVersionField,
    "judge-a-provider-version-field": judgeA.providerVersionField,
    "judge-b-provider-version-field": judgeB.providerVersionField,
  };
  const options = Object.entries(flags).flatMap(([flag, value]) => (value === undefined ? [] : option(flag, value)));
  return ["node dist/bin/cli.js run --endpoint <yours>", ...options].join(" ");
}
