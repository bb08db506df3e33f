import type { ChangeKind } from "../../docket/changes/change.ts";
import { dutiesAfterUpdate } from "../../docket/due/index.ts";
import { counted } from "../../i18n/en/plural.ts";
import { MAIN_STRINGS as t } from "../../i18n/index.ts";
import { UPDATES_FOLDER } from "../../record/formats/prose.ts";
import type { NewFile } from "../../record/write.ts";
import { asText } from "../markdown-text.ts";
import { drift, exposure, figures, newRuns, ownProduct } from "./boards.ts";
import { decidedAppeals, disputes, newRulings, waitingAppeals } from "./decisions.ts";
import { changesOf, type Lines, listed, type Period } from "./period.ts";
import { cases, corrections, procedure, standings } from "./record.ts";

// An update is sealed, so it says only what stays true: what happened, and how things stood on its date.
// It links to pages and never to places in them, since a page's address outlives a withdrawal.

const stillOwed: Lines = ({ after, date, findings }) =>
  dutiesAfterUpdate(after, { today: date, findings }).map(
    ({ due, what, rule }) => `${asText(what)} ${due < date ? "Overdue since" : "Due by"} ${due} (${rule}).`,
  );

interface Section {
  heading: string;
  lines: Lines;
  /** Without this, an empty section is left out. */
  none?: string;
}

const SECTIONS: Section[] = [
  { heading: "The boards", lines: figures, none: "No figure changed." },
  { heading: "New rulings", lines: newRulings, none: "No ruling was published." },
  { heading: "New runs", lines: newRuns, none: "No run was added." },
  { heading: "Disputes", lines: disputes },
  { heading: "Appeals decided", lines: decidedAppeals, none: "No appeal was decided." },
  { heading: "Appeals still waiting", lines: waitingAppeals, none: "No appeal was waiting." },
  { heading: "Exposure", lines: exposure },
  { heading: "Changes of standing", lines: standings },
  { heading: "Corrections and withdrawals", lines: corrections },
  { heading: "Drift", lines: drift, none: "No drift was found." },
  { heading: "Cases", lines: cases },
  { heading: "Procedure changes", lines: procedure, none: "The procedure did not change." },
  { heading: "Our own product", lines: ownProduct, none: "No product of ours was on the docket." },
  { heading: "Still owed", lines: stillOwed, none: "Nothing was owed." },
];

export const updateFile = (date: string): string => `${UPDATES_FOLDER}/${date.slice(0, 7)}.md`;

export function draftUpdate(period: Period): NewFile {
  const { date } = period;
  const month = t.month(Number(date.slice(0, 4)), Number(date.slice(5, 7)));
  const sections = SECTIONS.flatMap(({ heading, lines, none }) => {
    const body =
      lines(period)
        .map((line) => `- ${line}`)
        .join("\n") || none;
    return body ? [`## ${heading}`, body] : [];
  });
  const count = (kind: ChangeKind, noun: string): string[] => {
    const { length } = changesOf(period, kind);
    return length > 0 ? [counted(length, noun)] : [];
  };
  const news = listed([
    ...count("ruling", "new ruling"),
    ...count("run", "new run"),
    ...count("decision", "appeal decision"),
  ]);
  const blocks = [
    `---\ndate: ${date}\n---`,
    `# Docket Update, ${month}`,
    `This update describes the record as it stood on ${date}.${news && ` It reports ${news}.`}`,
    ...sections,
  ];
  return { file: updateFile(date), content: `${blocks.join("\n\n")}\n` };
}
