import { type Finding, notice, warning } from "../../base/diagnostic.ts";
import { writeUpCaseId } from "../../docket/evidence/cases.ts";
import { imagesUsedBy } from "../../docket/prose/references.ts";
import { LANGS } from "../../i18n/index.ts";
import { isDownload } from "../../record/attachments.ts";
import { isInAnotherLanguage } from "../../record/catalogue-paths.ts";
import { translationOf } from "../../record/classify.ts";
import { documentsOf, hasGap, lacksCorpus } from "../../record/load.ts";
import type { Check } from "../check.ts";
import { strayCatalogueFindings } from "./stray-catalogue.ts";

export const unreadFile: Check = (docket) => {
  const { record } = docket;
  const unread = (file: string, why: string, fix: string): Finding =>
    warning("unread-file", { file }, `It is not published: ${why}.`, fix);
  const used = new Set(imagesUsedBy(docket, documentsOf(record)));
  const shown = new Set([...docket.cases.values()].map(({ writeUp }) => writeUp));
  const strayImages = hasGap(record, "prose", "ruling", "annex", "case", "glossary", "report", "gates")
    ? []
    : record.images.filter((image) => !used.has(image));
  const strayWriteUps = lacksCorpus(record) ? [] : record.writeUps.filter((writeUp) => !shown.has(writeUp));
  return [
    ...record.unread
      .filter(isInAnotherLanguage)
      .map((file) =>
        notice(
          "unread-file",
          { file },
          "It is not published: the site has no such language.",
          `Use a folder for one of: ${LANGS.join(", ")}.`,
        ),
      ),
    ...record.unread
      .filter((file) => !isInAnotherLanguage(file))
      .map((file) =>
        translationOf(file)
          ? unread(
              file,
              "it is named as a translation, but has no original",
              `Put it beside its original, which would be ${translationOf(file)?.original}, or rename it.`,
            )
          : unread(
              file,
              "nothing reads a file of this name in this folder",
              "Move or rename it as docs/record.md shows, or remove it.",
            ),
      ),
    ...strayCatalogueFindings(docket),
    ...strayImages.map(({ file }) =>
      isDownload(file)
        ? unread(
            file,
            "nothing reads a file of this name in this folder, and no page links to it",
            "Link to it in a page, move or rename it as docs/record.md shows, or remove it.",
          )
        : unread(file, "no page uses it", "Show it or link to it in a page, or remove it."),
    ),
    ...strayWriteUps.map((writeUp) =>
      unread(
        writeUp.document.file,
        `“${writeUpCaseId(writeUp)}” is no case in a corpus, or has another write-up`,
        "Give the folder the case's id as its name.",
      ),
    ),
  ];
};
