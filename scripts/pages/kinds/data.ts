import { quote } from "shlex";
import { corpusFilePath, FILES, PATHS, packFilePath, SEALED_TEXT } from "../../routes/urls.ts";
import { type Context, siteTitle } from "../context.ts";
import { type Link, type PageKind, sectionHead, type View } from "../page.ts";
import { sectionLink } from "../parts/links.ts";

interface DataView extends View {
  files: (Link & { about: string })[];
  runs: Link;
  verify: string;
  /** The commands that check one digest, and the whole site. */
  commands?: { digest: string; site: string };
}

function view(context: Context): DataView {
  const { t, docket, site, absolute } = context;
  const { license, publisher, editions } = docket.record.site;
  const stated = context.local(docket.record.site.statement);
  const files = [
    { path: FILES.boards, about: t.data.boards },
    { path: FILES.verdictsCsv, about: t.data.verdicts },
    { path: FILES.verdictsJson, about: t.data.verdicts },
    ...(editions
      ? [
          { path: FILES.ledger, about: t.seal.ledgerFile },
          { path: FILES.notices, about: t.seal.noticesFile },
        ]
      : []),
    ...docket.corpora.map(({ hash, cases }) => ({ path: corpusFilePath(hash), about: t.data.corpus(cases.length) })),
    ...[...docket.packs.values()].map(({ hash, anchorModel }) => ({
      path: packFilePath(hash),
      about: t.data.pack(anchorModel),
    })),
  ];
  return {
    ...sectionHead(context, "data"),
    script: "listing",
    jsonLd: {
      "@type": "Dataset",
      name: siteTitle(context),
      description: [t.sections.home.lede, t.sections.data.lede, ...(stated ? [stated.text] : [])].join(" · "),
      url: absolute(PATHS.data),
      license,
      creator: { "@type": "Organization", name: publisher ?? siteTitle(context) },
      distribution: files.map(({ path }) => ({
        "@type": "DataDownload",
        contentUrl: site.absolute(path),
        encodingFormat: path.endsWith(".csv") ? "text/csv" : "application/json",
      })),
    },
    files: [...files, { path: FILES.checksums, about: t.data.checksums }].map(({ path, about }) => ({
      text: path.slice(PATHS.data.length),
      href: site.href(path),
      about,
    })),
    commands: editions
      ? {
          digest: `sha256sum ${SEALED_TEXT}`,
          site: `docket verify ${quote(site.absolute(PATHS.home))} --since ledger.json`,
        }
      : undefined,
    runs: sectionLink(context, "runs"),
    verify: `sha256sum -c ${FILES.checksums.slice(1)}`,
  };
}

export const dataPage: PageKind = () => [
  { path: PATHS.data, template: "data", section: "data", menu: "every-footer", view },
];
