/** Undefined where the words can be taken either way. Only `true` is vouched for, and only `false` is warned about. */
export type Truth = boolean | undefined;

/** What holds on every reading. */
export function agreed(readings: Truth[]): Truth {
  return readings.every((one) => one === readings[0]) ? readings[0] : undefined;
}

export function allOf(parts: Truth[]): Truth {
  return parts.includes(false) ? false : agreed(parts);
}

export const not = (truth: Truth): Truth => (truth === undefined ? undefined : !truth);
