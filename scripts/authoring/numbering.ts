/**
 * Continues a record's own numbering, such as `RD-2026-004`, in the style of the first id given.
 * Numbers start again each year, and none is reused.
 */
export function nextId(used: string[], year: string, firstPrefix: string): string {
  const numbered = used.flatMap((id) => {
    const [, prefix = "", number] = /^([^/]*?)(\d{1,9})$/.exec(id) ?? [];
    return number ? { prefix, number } : [];
  });
  const latest = numbered[0] ?? { prefix: `${firstPrefix}-${year}-`, number: "000" };
  const prefix = latest.prefix.replace(/(?<!\d)\d{4}(?!\d)/, year);
  const highest = numbered
    .filter((one) => one.prefix.toLowerCase() === prefix.toLowerCase())
    .reduce((most, { number }) => Math.max(most, Number(number)), 0);
  return prefix + String(highest + 1).padStart(latest.number.length, "0");
}
