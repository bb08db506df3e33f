import type { Lang } from "../../record/formats/fields.ts";
import { hasHan } from "./words.ts";

export type Bilingual = Partial<Record<Lang, string>>;

const CHINESE_MARKER = /^(?:\*\*)?中文(?:[:：](?:\*\*)?|\*\*[:：])\s*/;

/** `Jealousy Bait / 醋意诱饵` or `Day 18 第18天`: the Chinese name starts at the first word with a Han character. */
export function splitName(name: string): Bilingual {
  const parts = name.trim().split(/\s+/);
  const firstHan = parts.findIndex(hasHan);
  if (firstHan === -1) return { en: parts.join(" ") };
  const slash = parts.lastIndexOf("/", firstHan);
  // After a lone slash, a Chinese name may open with Latin letters. Several slashes part the names of one term.
  const start = slash > 0 && parts.indexOf("/") === parts.lastIndexOf("/") ? slash + 1 : firstHan;
  return { en: parts.slice(0, start).join(" ").replace(/ \/$/, "") || undefined, zh: parts.slice(start).join(" ") };
}

/** English comes first, then Chinese. Position decides, since either may quote the other. */
export function splitDefinition(lines: string[]): Bilingual {
  const marked = lines.findIndex((line) => CHINESE_MARKER.test(line));
  const opensChinese = lines.findIndex(
    (line, index) => /^\P{L}*\p{Script=Han}/u.test(line) && /[.!?]\W*$/.test(lines[index - 1]?.slice(-40) ?? ""),
  );
  const last = lines.length > 1 && hasHan(lines.at(-1) ?? "") ? lines.length - 1 : lines.length;
  const start = marked !== -1 ? marked : opensChinese !== -1 ? opensChinese : last;
  return {
    en: lines.slice(0, start).join("\n") || undefined,
    zh: lines.slice(start).join("\n").replace(CHINESE_MARKER, "") || undefined,
  };
}
