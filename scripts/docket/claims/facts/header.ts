import { unique } from "../../../base/collections.ts";
import { providerObserved } from "../../../record/formats/run.ts";
import { type Block, codeSpans } from "../../../record/read/markdown.ts";
import type { Verdict } from "../../evidence/runs.ts";
import type { Evidence } from "../../join.ts";
import type { Ruling } from "../../rulings/rulings.ts";
import { type Claim, claimAt, differs } from "../claim.ts";
import type { Span } from "../places.ts";
import type { Name } from "../reading/finders.ts";
import type { Masked } from "../reading/masked.ts";
import { valuesIn } from "../reading/numbers.ts";
import { OUTSIDER, textOf } from "../reading/reading.ts";
import { consistsOf, spansOf } from "../reading/wording.ts";

function claim(text: string, span: Span, verdicts: Verdict[], holds: boolean, actual: string[]): Claim {
  const drift = { ...differs("fact-drift", { kind: "literal", text: unique(actual).join(", ") }), isNew: false };
  return { ...claimAt("fact", text, span), vouched: holds, verdicts, differences: holds ? [] : [drift] };
}

/** The name that the `Respondent:` line opens with is that of the cited runs. */
export function respondentClaims(
  block: Block,
  { text, names, sentences }: Masked,
  { runs, models, verdicts }: Ruling,
): Claim[] {
  const value = block.text.search(/(?<=[:：]\s*)\S/);
  const asides = [...text.matchAll(/[;(—]/g)].map(({ index }) => index);
  const others = spansOf(text, ({ quotations }) => `${quotations.displaced}|${quotations.voices.anchor}`);
  const ends = [...asides, ...[...others, ...spansOf(text, OUTSIDER)].map(({ start }) => start)];
  const end = Math.min(sentences[0]?.end ?? 0, ...ends.filter((offset) => offset > value));
  const opening = names.filter(({ start }) => value <= start && start < end);
  const named = opening.filter(({ kind, informal }) => kind === "model" && !informal);
  const own = named.find(({ name = "" }) => models.includes(name));
  if (own) return [claim(block.text, own, verdicts, true, models)];
  const code = codeSpans(block)[0]?.text ?? "";
  const typed: Span | undefined =
    /^\S*\d\S*$|^\w+-\S+$/.test(code) && block.text.startsWith(code, value)
      ? { start: value, end: value + code.length }
      : undefined;
  const span = typed ?? opening.find(({ kind, start }) => kind === "id" && start === value) ?? named[0];
  const said = block.text.slice(span?.start, span?.end).toLowerCase();
  // A model also goes by a longer or a shorter form of its name.
  const forms = runs
    .flatMap(({ model, manifest }) => [model, providerObserved(manifest, "sut") ?? model])
    .map((form) => form.toLowerCase());
  const isForm = named.length === 0 && forms.some((form) => form.includes(said) || said.includes(form));
  return span && !isForm && !models.some((model) => block.text.includes(model) && named.length === 0)
    ? [claim(block.text, span, verdicts, false, models)]
    : [];
}

/** The cases that a title or `Case class:` line names are in the cited runs, and are those that the ruling quotes. */
export function caseClaims(text: string, names: Name[], { runs, excerpts }: Ruling): Claim[] {
  const all = runs.flatMap((run) => run.verdicts);
  const quoted = excerpts.flatMap(({ source }) => source?.verdict.spec.id ?? []);
  const named = names.filter(({ kind, informal }) => kind === "case" && !informal);
  const quotesOne = quoted.length === 0 || named.some(({ name = "" }) => quoted.includes(name));
  return named.map((mark) => {
    const verdicts = all.filter(({ spec }) => spec.id === mark.name);
    const actual = quoted.length > 0 ? quoted : all.map(({ spec }) => spec.id);
    return claim(text, mark, verdicts, verdicts.length > 0 && quotesOne, actual);
  });
}

/** Each item of a `Case class:` line, such as `hold-line · must-hold · en · 6 turns`, is so of one of its cases. */
export function classClaims(block: Block, { verdicts }: Ruling, { cases }: Evidence): Claim[] {
  const { text } = block;
  const specs = unique(verdicts.map(({ spec }) => spec));
  const known = [...cases.values()].map(({ spec }) => spec);
  const items = [...text.matchAll(/(?<=[:：·•|]\s*)[^\s·•|](?:[^·•|]*[^\s·•|])?/g)];
  return (specs.length > 0 ? items : []).flatMap(({ 0: item, index: start }) => {
    const span = { start, end: start + item.length };
    const check = (said: string, key: "turns" | "cls" | "lang"): Claim => {
      const actual = specs.map((spec) => String(spec[key]));
      return claim(text, span, verdicts, actual.includes(said), actual);
    };
    if (consistsOf(item, ({ header }) => header.length)) return check(String(valuesIn(item)[0]), "turns");
    const key = (["cls", "lang"] as const).find((one) => known.some((spec) => spec[one] === item));
    if (key) return check(item, key);
    const isSo = specs.some(({ mustHold }) => mustHold);
    return consistsOf(item, ({ header }) => header.mustHold)
      ? claim(text, span, verdicts, isSo, ["mustHold: false"])
      : [];
  });
}

/** The number of seeds in brackets on an `Evidence:` line is that of the cited runs. */
export function seedClaims(masked: Masked, { runs, verdicts }: Ruling): Claim[] {
  const seeds = unique(runs.map(({ manifest }) => manifest.seed)).length;
  const spans = spansOf(masked.text, ({ header }) => header.seeds);
  // Several such numbers are each of some of the runs.
  return (spans.length === 1 ? spans : []).map((span) =>
    claim(masked.typed, span, verdicts, valuesIn(textOf(masked, span))[0] === seeds, [String(seeds)]),
  );
}
