import { counted } from "../../i18n/en/plural.ts";
import { startPreview } from "../../site/preview/preview.ts";
import { printDiagnostics, printFailure, say, seconds } from "../terminal.ts";

export async function serve(record: string, { port }: { port: number }): Promise<void> {
  // Exiting, rather than dying of the signal, lets the preview remove its temporary folder.
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => process.exit(0));
  const { url } = await startPreview(record, {
    port,
    onFailure: printFailure,
    onBuilt({ ok, diagnostics, pages }, milliseconds) {
      printDiagnostics(diagnostics);
      say(
        ok
          ? `Built ${counted(pages, "page")} in ${seconds(milliseconds)}.`
          : "The last good site stays up. Mend the errors and save.",
      );
    },
  });
  say(`Serving the docket at ${url}/ (Ctrl+C stops it).`);
}
