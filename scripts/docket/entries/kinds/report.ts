import { counted } from "../../../i18n/en/plural.ts";
import { respondentNames } from "../../changes/names.ts";
import { CORRECT_BY_ANNEX, type SealedKindRules } from "../entry.ts";

export const reports: SealedKindRules = {
  inFeed: false,
  remedy: CORRECT_BY_ANNEX,
  list: (docket) =>
    docket.reports.map(({ name, path, source, models, runs }) => ({
      id: name,
      file: source.file,
      path,
      date: undefined,
      text: source,
      remarks: [],
      sealing: {
        content: source,
        describe: () => ({
          summary: `on ${respondentNames(docket, models).join(", ") || "no respondent"}, from ${counted(runs.length, "run")}`,
          facts: { title: source.document.title, file: source.file },
        }),
      },
    })),
};
