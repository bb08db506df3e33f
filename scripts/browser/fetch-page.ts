const PATIENCE_MS = 20_000;

/** Another page of the site. Rejects if it is missing or slow. */
export async function fetchPage(href: string): Promise<Document> {
  const response = await fetch(href, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`${href}: ${response.status}`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}
