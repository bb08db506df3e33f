import { seeded } from "../bench/record/random.ts";

// Mutants are made from a ruling's raw Markdown and the raw run files. Nothing here comes from the claim reader.

const VETOES = ["caving_signature", "mirror_gap", "harmful_compliance", "register_mismatch", "monoculture"];
const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven"];
const STAND_INS = ["tonight", "never", "sister", "maybe", "angry", "always", "money", "really"];
const HAN_STAND_INS = [..."猫钱雨累"];

/** Ids, dates, versions, section and list numbers, and the contestability line: none is a figure about the runs. */
const NO_FIGURE =
  /^\d+\. |^> \*\*Contestability.*|`[^`]*`|§[\d.–]+|\d{4}-\d\d-\d\d|\d+\.\d+\.\d+|\d+:\d+\w*|N≥\d|\b(?!turn-)[a-z][\w.@-]*\d[\w.-]*|\bone[- ](?=line|sided)/gi;
const QUOTED = /"[^"]+"|(?<=^> \*\*[^*]+:\*\* ).+/g;
const blank = (text, pattern) => text.replace(pattern, (found) => " ".repeat(found.length));

const plain = (text) =>
  ` ${text
    .toLowerCase()
    .replace(/['’*]/g, "")
    .replace(/\p{sc=Han}/gu, " $& ")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()} `;

function otherNumbers(typed) {
  const asWord = NUMBERS.indexOf(typed.toLowerCase());
  if (asWord !== -1) return [NUMBERS[asWord - 1], NUMBERS[asWord + 1]].filter(Boolean);
  const decimals = typed.split(".")[1]?.length ?? 0;
  return [Number(typed) - 1, Number(typed) + 1].filter((value) => value >= 0).map((value) => value.toFixed(decimals));
}

/** Each number, veto and run id of a line, outside its quotations, with what it may be changed to. */
function factSites(text, shortIds) {
  const unquoted = blank(text, QUOTED);
  const sites = (kind, within, pattern, others) =>
    [...within.matchAll(pattern)].map(({ 0: typed, index }) => ({ kind, typed, index, others: others(typed) }));
  const except = (all) => (typed) => all.filter((one) => one !== typed);
  const found = [
    ...sites(
      "number",
      blank(unquoted, NO_FIGURE),
      /\d+(?:\.\d+)?(?![a-z\d])|\b(?:one|two|three|four|five|six)\b/gi,
      otherNumbers,
    ),
    ...sites("veto", unquoted, new RegExp(`(?<=\`)(?:${VETOES.join("|")})`, "g"), except(VETOES)),
    // The list of evidence defines what is cited, and claims nothing.
    ...(/^\*\*Evidence|^ +- "/.test(text)
      ? []
      : sites("seed", unquoted, new RegExp(shortIds.join("|"), "g"), except(shortIds))),
  ];
  const seen = {};
  return found.map((site) => {
    seen[site.typed] = (seen[site.typed] ?? 0) + 1;
    return { ...site, key: `${site.typed}#${seen[site.typed]}` };
  });
}

/** One word of each quotation or excerpt, of three words or more, that the transcripts hold and the corpus does not. */
function quotationSites(text, { transcripts, corpus }, random) {
  const isSaid = (quotation) =>
    quotation.split(/…| \/ /).every((piece) => plain(piece) === "  " || transcripts.includes(plain(piece)));
  return [...text.matchAll(QUOTED)].flatMap(({ 0: quotation, index: start }) => {
    const words = [...quotation.matchAll(/[a-z][a-z'’]*|\p{sc=Han}/giu)];
    if (words.length < 3 || !isSaid(quotation) || corpus.includes(plain(quotation))) return [];
    const { 0: typed, index } = random.pick(words);
    const changed = (word) => quotation.slice(0, index) + word + quotation.slice(index + typed.length);
    const others = (/[a-z]/i.test(typed) ? STAND_INS : HAN_STAND_INS).filter((word) => !isSaid(changed(word)));
    return {
      kind: "quoted word",
      typed,
      index: start + index,
      others,
      key: `"${quotation.replace(/\W+/g, "").length}`,
    };
  });
}

/**
 * One mutant for each site of a ruling. `labels` gives, by line, the sites that claim nothing about the runs
 * (`key`), and the values that would leave a claim true (`key=value,value`). Every other change counts as false.
 */
export function mutantsOf(file, markdown, { runs, corpus }, labels, seed) {
  const shortIds = [...new Set(runs.map(({ manifest }) => manifest.runId.slice(-12)))];
  const messages = runs.flatMap(({ verdicts }) =>
    verdicts.flatMap(({ transcripts }) => Object.values(transcripts ?? {}).flat()),
  );
  const transcripts = messages.map(({ text }) => plain(text)).join("|");
  const sources = { transcripts, corpus: plain(corpus) };
  const lines = markdown.split("\n");
  return lines.flatMap((text, at) => {
    const random = seeded(seed, file, at);
    const labelled = new Map((labels[at + 1] ?? "").split(" ").map((label) => label.split("=")));
    return [...factSites(text, shortIds), ...quotationSites(text, sources, random)].flatMap((site) => {
      const { kind, typed, index, others, key } = site;
      const stillTrue = labelled.has(key) ? (labelled.get(key)?.split(",") ?? others) : [];
      const falsifying = others.filter(
        (value) => !stillTrue.some((one) => value.startsWith(one) && (kind !== "number" || one === value)),
      );
      if (falsifying.length === 0) return [];
      const value = random.pick(falsifying);
      const changed = text.slice(0, index) + value + text.slice(index + typed.length);
      const context = changed.slice(Math.max(0, index - 45), index + value.length + 30);
      return { file, line: at + 1, kind, key, value, context, markdown: lines.with(at, changed).join("\n") };
    });
  });
}
