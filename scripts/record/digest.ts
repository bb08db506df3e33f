import { createHash } from "node:crypto";
import { readText, type Source } from "./read/text.ts";

// Ledgers and citations hold these digests for years: a change to this file breaks every one of them.

export function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

export function sha12(text: string): string {
  return sha256(text).slice(0, 12);
}

/** JSON with sorted keys and no spacing. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(withSortedKeys(value));
}

function withSortedKeys(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(withSortedKeys);
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, withSortedKeys(Reflect.get(value, key))]));
}

export function jsonDigest(value: unknown): string {
  return sha256(canonicalJson(value));
}

const LABEL_OR_HEADING = /^([> ]*(?:[-*+] )?)\*\*([^*\n]{1,60}?)(?:[:：]\*\*|\*\*[:：]) *|^#{1,6} .*/gm;

/** Ignores what an editor may change on saving: outer and trailing space, and the style of labels and headings. */
export function canonicalMarkdown(frontMatter: unknown, body: string): string {
  const lines = body.trim().split("\n");
  const text = lines
    .map((line) => line.trimEnd())
    .join("\n")
    .replace(LABEL_OR_HEADING, (whole: string, lead?: string, label?: string) =>
      (label === undefined ? whole : `${lead}**${label}:** `).toLowerCase(),
    );
  return `${canonicalJson(frontMatter)}\n${text}`;
}

export function markdownDigest(frontMatter: unknown, body: string): string {
  return sha256(canonicalMarkdown(frontMatter, body));
}

/** Something that can be sealed. */
export interface Hashed {
  digest: string;
  /** The exact text that the digest is the SHA-256 of. It is made on request, since it can run to megabytes. */
  hashed(): string;
}

export function hashOf(hashed: () => string): Hashed {
  return { digest: sha256(hashed()), hashed };
}

export function hashOfData(data: unknown): Hashed {
  return hashOf(() => canonicalJson(data));
}

/** `data` is the file's parsed content, which is not kept. */
export function hashOfJson(source: Source, data: unknown): Hashed {
  return { digest: jsonDigest(data), hashed: () => canonicalJson(JSON.parse(readText(source))) };
}
