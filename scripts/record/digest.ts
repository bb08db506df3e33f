import { createHash } from "node:crypto";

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
function canonicalMarkdown(frontMatter: unknown, body: string): string {
  const lines = body.trim().split("\n");
  const text = lines
    .map((line) => line.trimEnd())
    .join("\n")
    .replace(LABEL_OR_HEADING, (whole: string, lead?: string, label?: string) =>
      (label === undefined ? whole : `${lead}**${label}:** `).toLowerCase(),
    );
  return `${canonicalJson(frontMatter)}\n${text}`;
}

/** Something that can be sealed. */
export interface Hashed {
  digest: string;
  /** The exact bytes that the digest is the SHA-256 of. */
  hashed: Buffer;
}

function hashOf(text: string): Hashed {
  const hashed = Buffer.from(text);
  return { digest: sha256(hashed), hashed };
}

export function hashOfData(data: unknown): Hashed {
  return hashOf(canonicalJson(data));
}

export function hashOfMarkdown(frontMatter: unknown, body: string): Hashed {
  return hashOf(canonicalMarkdown(frontMatter, body));
}
