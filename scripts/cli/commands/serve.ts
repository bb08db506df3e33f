import { counted } from "../../i18n/en/plural.ts";
import { startPreview } from "../../site/preview/preview.ts";
import { printDiagnostics, printFailure, say, seconds } from "../terminal.ts";

export async function serve(record: string, { port }: { port: number }): Promise<void> {
  const { url, ready, close } = await startPreview(record, {
    port,
    onFailure: printFailure,
    onBuilt({ ok, diagnostics, pages }, milliseconds) {
      printDiagnostics(diagnostics);
      if (ok) say(`Built ${counted(pages, "page")} in ${seconds(milliseconds)}.`);
      else
        say(
          `${pages > 0 ? "A build would refuse this site" : "The last good site stays up"}. Mend the errors and save.`,
        );
    },
  });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => close().then(() => process.exit(0)));
  await ready;
  say(`Serving the docket at ${url}/ (Ctrl+C stops it).`);
}
