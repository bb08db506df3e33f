export interface Cited {
  /** What sets it apart from every other citation. */
  names: (string | undefined)[];
  publisher: string;
  title: string;
  year?: string;
  /** The day of reading, for what has no year. */
  accessed?: string;
  url: string;
  digest: string;
}

const TEX: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "{": "\\textbraceleft{}",
  "}": "\\textbraceright{}",
};

function tex(text: string): string {
  return text.replace(/[\\~^{}&%$#_]/g, (mark) => TEX[mark] ?? `\\${mark}`);
}

export function bibtex({ names, publisher, title, year, accessed, url, digest }: Cited): string {
  // A key is ASCII, so other letters are given by number.
  const key = names
    .join("-")
    .replace(/(?![a-z])\p{L}/giu, (letter) => `${letter.codePointAt(0)}`)
    .match(/[a-z\d]+/gi);
  const fields = [
    `author = {{${tex(publisher)}}}`,
    `title = {{${tex(title)}}}`,
    ...(year ? [`year = {${year}}`] : []),
    ...(accessed ? [`urldate = {${accessed}}`] : []),
    // The standard styles print no `url`.
    `howpublished = {\\url{${url}}}`,
    `url = {${url}}`,
    `note = {SHA-256 ${digest}}`,
  ];
  return `@misc{${key?.join("-")},\n  ${fields.join(",\n  ")}\n}`;
}
