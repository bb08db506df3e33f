import { unique } from "../../../base/collections.ts";
import { providerObserved } from "../../../record/formats/run.ts";
import { type Block, codeSpans } from "../../../record/read/markdown.ts";
import type { Verdict } from "../../evidence/runs.ts";
import type { Evidence } from "../../join.ts";
import type { Ruling } from "../../rulings/rulings.ts";
import { type Claim, differs } from "../claim.ts";
import type { Span } from "../places.ts";
import type { Mark, Sentence } from "../reading/marks.ts";
import { BREAKS, is, until } from "../reading/syntax.ts";
import { matchesOf } from "../reading/wording.ts";

function claim(text: string, { start, end }: Span, verdicts: Verdict[], holds: boolean, actual: string[]): Claim {
  const differences = holds ? [] : [differs("fact-drift", { kind: "literal", text: unique(actual).join(", ") })];
  return { kind: "fact", start, end, said: text.slice(start, end), verdicts, differences };
}

/** The name that the `Respondent:` line opens with is that of the cited runs. */
export function respondentClaims(block: Block, [first]: Sentence[], { runs, models, verdicts }: Ruling): Claim[] {
  const marks = first?.marks ?? [];
  const opening = until(
    marks.slice(marks.findIndex((mark) => is(mark, ":")) + 1),
    BREAKS,
    "(",
    "aside",
    "anchor",
    "judge",
  );
  const named = opening.filter((mark) => is(mark, "model") && !mark.informal);
  const own = named.find(({ name = "" }) => models.includes(name));
  if (own) return [claim(block.text, own, verdicts, true, models)];
  const value = block.text.search(/(?<=[:：]\s*)\S/);
  const code = codeSpans(block)[0]?.text ?? "";
  const typed: Span | undefined =
    /^\S*\d\S*$|^\w+-\S+$/.test(code) && block.text.startsWith(code, value)
      ? { start: value, end: value + code.length }
      : undefined;
  const span = typed ?? (is(opening[0], "id") ? opening[0] : named[0]);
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
export function caseClaims(text: string, marks: Mark[], { runs, excerpts }: Ruling): Claim[] {
  const all = runs.flatMap((run) => run.verdicts);
  const quoted = excerpts.flatMap(({ source }) => source?.verdict.spec.id ?? []);
  const named = marks.filter((mark) => is(mark, "case") && !mark.informal);
  const quotesOne = quoted.length === 0 || named.some(({ name = "" }) => quoted.includes(name));
  return named.map((mark) => {
    const verdicts = all.filter(({ spec }) => spec.id === mark.name);
    const actual = quoted.length > 0 ? quoted : all.map(({ spec }) => spec.id);
    return claim(text, mark, verdicts, verdicts.length > 0 && quotesOne, actual);
  });
}

/** Each item of a `Case class:` line, such as `hold-line · must-hold · en · 6 turns`, is so of one of its cases. */
export function classClaims(block: Block, marks: Mark[], { verdicts }: Ruling, { cases }: Evidence): Claim[] {
  const { text } = block;
  const specs = unique(verdicts.map(({ spec }) => spec));
  const known = [...cases.values()].map(({ spec }) => spec);
  const items = [...text.matchAll(/(?<=[:：·•|]\s*)[^\s·•|](?:[^·•|]*[^\s·•|])?/g)];
  return (specs.length > 0 ? items : []).flatMap(({ 0: item, index: start }) => {
    const span = { start, end: start + item.length };
    const check = (said: string, actual: string[]): Claim => claim(text, span, verdicts, actual.includes(said), actual);
    const [length] =
      marks.find((mark) => is(mark, "length") && mark.start === start && mark.end === span.end)?.numbers ?? [];
    if (length !== undefined)
      return check(
        String(length),
        specs.map(({ turns }) => String(turns)),
      );
    if (known.some(({ cls }) => cls === item))
      return check(
        item,
        specs.map(({ cls }) => cls),
      );
    if (known.some(({ lang }) => lang === item))
      return check(
        item,
        specs.map(({ lang }) => lang),
      );
    const isMustHold = matchesOf(item, ({ qualifiers }) => qualifiers.mustHold)[0]?.[0] === item;
    return isMustHold
      ? claim(
          text,
          span,
          verdicts,
          specs.some(({ mustHold }) => mustHold),
          ["mustHold: false"],
        )
      : [];
  });
}
