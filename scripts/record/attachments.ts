// The files that are published, as they are, when a page shows them or links to them.

const PICTURES = "png|jpe?g|gif|webp|avif|svg";
/** A browser shows or saves these, and runs none. So no HTML, XML, script or style sheet is listed. */
const DOWNLOADS = [
  "csv|tsv|json|jsonl|ndjson|ya?ml|toml|parquet",
  "txt|text|log|bib|ris|tex|diff|patch|py|r|ipynb",
  "xlsx?|ods|docx?|odt|rtf|pptx?|odp",
  "zip|gz|tgz|tar",
  "mp3|m4a|wav|ogg|mp4|mov|webm",
].join("|");

export const ATTACHMENT = new RegExp(`^(?:content|rulings|reports)/.+\\.(?:${PICTURES}|pdf|${DOWNLOADS})$`, "i");
const DOWNLOAD = new RegExp(`\\.(?:${DOWNLOADS})$`, "i");
const PICTURE = new RegExp(`\\.(?:${PICTURES})$`, "i");

export const isPicture = (file: string): boolean => PICTURE.test(file);

/** An attachment that could also be a misnamed data file, or private notes. */
export const isDownload = (file: string): boolean => ATTACHMENT.test(file) && DOWNLOAD.test(file);

export function canBeShownInPage(address: string): boolean {
  const path = address.replace(/[?#].*/s, "");
  return !DOWNLOAD.test(path) && !/\.pdf$/i.test(path);
}
