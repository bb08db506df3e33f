const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}](?<=\p{L})/gu;

/**
 * The `dir` of a text, absent where it runs left to right. A browser goes by the first letter,
 * which is wrong for Arabic or Hebrew after a Latin label or name.
 */
export function directionOf(text: string): "rtl" | "auto" | undefined {
  const count = text.match(RIGHT_TO_LEFT)?.length;
  if (!count) return undefined;
  return count * 2 > (text.match(/\p{L}/gu)?.length ?? 0) ? "rtl" : "auto";
}
