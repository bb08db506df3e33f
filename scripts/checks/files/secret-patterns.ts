/** Short words or a row of x, as in `sk-your-key-goes-here`. A real key has a long run of random characters. */
const PLACEHOLDER = /(?:(?:[A-Za-z]{1,12}\d{0,2}|x{13,}|X{13,})(?:[-_]|(?![\w-]))){1,12}(?![\w-])/;

const TOKEN_SHAPES = [
  new RegExp(String.raw`sk-(?!${PLACEHOLDER.source})[\w-]{20,}`),
  /[sr]k_live_[A-Za-z\d]{20,}/,
  /gh[pousr]_[A-Za-z\d]{30,}/,
  /github_pat_\w{30,}/,
  /glpat-[\w-]{20,}/,
  /(?:hf|gsk|npm)_[A-Za-z\d]{30,}/,
  /xai-[A-Za-z\d]{40,}/,
  /xox[abeprs]-\d[A-Za-z\d-]{10,}/,
  /(?:AKIA|ASIA)[A-Z\d]{16}\b/,
  /AIza[\w-]{35}/,
  /eyJ[\w-]{10,400}\.eyJ[\w-]{10,}\.[\w-]{10,}/,
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^"]*/,
]
  .map((shape) => shape.source)
  .join("|");

export interface Secrets {
  foundIn(text: string): boolean;
  redact(text: string): string;
  /** A quick test on a file's bytes. When false, nothing decoded from them holds a secret. */
  mayBeIn(bytes: Buffer): boolean;
}

/** `extra` is the maintainer's own list, one value a line. */
export function secretPatterns(extra: string = process.env.DOCKET_REDACT ?? ""): Secrets {
  const values = extra
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter((line) => line !== "");
  const literals = values
    .toSorted((a, b) => b.length - a.length)
    .map((value) => value.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  const pattern = new RegExp([...literals, `(?<![A-Za-z\\d])(?:${TOKEN_SHAPES})`].join("|"), "g");
  // Messages may quote a value in another letter case than the record has it.
  const anyCase = new RegExp(pattern, "gi");
  // Escapes can spell a secret that the bytes do not show.
  const suspicious = new RegExp(String.raw`${TOKEN_SHAPES}|\\[u/_-]|&#`);
  return {
    foundIn: (text) => text.search(pattern) !== -1,
    redact: (text) => text.replace(anyCase, "[redacted]"),
    mayBeIn: (bytes) => values.length > 0 || suspicious.test(bytes.toString("latin1")),
  };
}
