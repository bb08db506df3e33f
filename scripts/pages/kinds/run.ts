import { isPresent } from "../../base/collections.ts";
import type { Run } from "../../docket/evidence/runs.ts";
import { sha256 } from "../../record/digest.ts";
import { manifestFilePath, runFilePath } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import { hrefOf } from "../markdown/destinations.ts";
import { type Link, type PagedView, type PageKind, paginate, type View } from "../page.ts";
import { runCitation } from "../parts/citation.ts";
import { type Notice, replacedNotice } from "../parts/contests.ts";
import { type Disclosure, runDisclosures } from "../parts/disclosures.ts";
import { configurationFields, type Field } from "../parts/identity.ts";
import { labelLink, respondentLink } from "../parts/links.ts";
import { RUNNER_URL, rerunCommand } from "../parts/rerun.ts";
import { VERDICTS_A_PAGE, type VerdictTable, verdictTable } from "../parts/verdict-table.ts";

/** With editions on, the citation already shows the digest and links to its text. */
function digests({ t, docket }: Context, { source }: Run): Field[] {
  if (docket.record.site.editions) return [];
  return [
    { label: t.cite.digest, value: source.digest, detail: t.run.digestHelp },
    { label: t.run.checksum, value: sha256(source.bytes) },
  ];
}

function origin(context: Context, { source, manifest }: Run): Field {
  const { t, docket } = context;
  if (!source.recoveredFrom) return { label: t.run.started, value: manifest.startedAt };
  const report = docket.resolve("", source.recoveredFrom);
  return {
    label: t.run.recoveredFrom,
    value: source.recoveredFrom,
    href: report?.kind === "page" ? hrefOf(context, report) : undefined,
  };
}

/** What every page of a run shows. */
interface RunHead extends View {
  respondent: Link;
  manifestLabel: Link;
  replaced?: Notice;
  disclosures: Disclosure[];
  fields: Field[];
  laterKeys: Field[];
  files: Link[];
  command: string;
  runner: Link;
}

interface RunView extends RunHead, PagedView {
  table: VerdictTable;
}

function head(context: Context, run: Run): RunHead {
  const { t, site, docket } = context;
  const { manifest, source } = run;
  return {
    title: t.run.title(
      run.model,
      manifest.seed,
      [...run.langs.map((lang) => t.languageName(lang)), manifest.mode !== "dyad" && t.modes[manifest.mode]]
        .filter(isPresent)
        .join(t.comma),
    ),
    description: `${t.terms.manifest.name}${t.colon}${run.id}`,
    script: "listing",
    respondent: respondentLink(context, run.model),
    manifestLabel: labelLink(context, "manifest"),
    replaced: replacedNotice(context, run.path),
    disclosures: runDisclosures(context, run),
    fields: [
      { label: t.run.id, value: run.id },
      origin(context, run),
      { label: t.terms.seed.name, value: manifest.seed },
      ...configurationFields(context, run),
      ...digests(context, run),
    ],
    laterKeys: source.laterKeys.map(({ path, value }) => ({ label: path, value })),
    files: [
      { text: "run.json", href: site.href(runFilePath(run.id)) },
      { text: "manifest.json", href: site.href(manifestFilePath(run.id)) },
    ],
    command: rerunCommand(run),
    citation: docket.record.site.editions ? runCitation(context, run, run.id) : undefined,
    runner: { text: t.run.runner, href: RUNNER_URL },
  };
}

export const runPages: PageKind = (docket) =>
  docket.runs.flatMap((run) =>
    paginate(run.path, run.verdicts, VERDICTS_A_PAGE).map(({ path, items, paging }) => ({
      path,
      template: "run",
      origin: { file: run.source.file },
      about: [run.model],
      view: (context: Context): RunView => ({
        ...head(context, run),
        table: verdictTable(context, items, { showRun: false }),
        paging: paging(context),
      }),
    })),
  );
