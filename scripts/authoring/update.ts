import type { Docket } from "../docket/assemble.ts";
import type { BoardRow } from "../docket/boards/boards.ts";
import { obstaclesInWords } from "../docket/boards/obstacles.ts";
import { formatWinRate } from "../docket/boards/statistics.ts";
import type { Change, ChangeKind } from "../docket/changes/change.ts";
import { rowPlace, verdictName } from "../docket/changes/names.ts";
import { counted } from "../i18n/en/plural.ts";
import { MAIN_STRINGS as t } from "../i18n/index.ts";
import { UPDATES_FOLDER } from "../record/formats/prose.ts";
import type { NewFile } from "../record/write.ts";
import { PATHS } from "../routes/urls.ts";
import { asText, link } from "./markdown-text.ts";

// An update is sealed, so it says only what stays true: what happened, and how things stood on its date.
// It links to pages and never to places in them, since a page's address outlives a withdrawal.

interface Section {
  heading: string;
  kinds: ChangeKind[];
  /** How things stand on the update's date. */
  standing?(docket: Docket, date: string): string[];
  /** Without this, an empty section is left out. */
  none?: string;
}

/** The values that an update repeats, with the words before each. The rest quote the record at length, and are a link away. */
const REPEATED = new Map([
  ["open", "open:"],
  ["resolved", "resolved:"],
  ["superseded, through", "superseded by"],
  ["amended, through", "amended by"],
  ["later row", "later row:"],
]);

/** A ruling goes by its title, which may hold its id already. */
function nameOf({ kind, subject, values }: Change): string {
  const title = kind === "ruling" && values.find(({ name }) => name === "title")?.after;
  if (!title) return subject;
  return title.includes(subject) ? title : `${subject} · ${title}`;
}

function told(change: Change): string {
  const { path, summary, values } = change;
  const repeated = values.flatMap(({ name, after }) =>
    after && REPEATED.has(name) ? ` (${REPEATED.get(name)} ${after})` : [],
  );
  return `${path ? link(nameOf(change), path) : asText(nameOf(change))}: ${asText(summary + repeated.join(""))}.`;
}

function openDisputes({ disputes }: Docket, date: string): string[] {
  const open = [...disputes.values()].filter((dispute) => dispute.open);
  return [`On ${date}, ${link("the docket", PATHS.disputes)} had ${counted(open.length, "open dispute")}.`];
}

function waitingAppeals({ appeals }: Docket, date: string): string[] {
  return appeals
    .filter(({ response }) => !response)
    .map(({ id, path, verdict, verdictRef, submittedAt }) => {
      const against = asText(verdict ? verdictName(verdict) : verdictRef);
      return `${link(`${t.sealKinds.appeal} ${id}`, path)}: filed on ${submittedAt} against ${against}, and undecided on ${date}.`;
    });
}

function rowStanding({ standings, rankingsPublished }: Docket, row: BoardRow): string {
  const { integrity, dims, verdicts } = row.figures;
  const overturned = standings.overturned(verdicts).length;
  const unranked = rankingsPublished ? `It had no rank: ${obstaclesInWords(t, row)}.` : "Rankings were withheld.";
  return [
    `Integrity was ${t.integrity[integrity]}.`,
    ...(dims.presence?.n ? [`Its presence was ${formatWinRate(dims.presence)}.`] : []),
    ...(overturned > 0 ? [`That includes ${counted(overturned, "verdict")} overturned on appeal.`] : []),
    row.rank === undefined ? unranked : `Its rank was ${row.rank}.`,
  ].join(" ");
}

function ownProduct(docket: Docket, date: string): string[] {
  return [...docket.respondents.values()]
    .filter(({ track }) => track === "own-product")
    .flatMap(({ model, path, rows }) => {
      if (rows.length === 0) return `${link(model, path)} had no row on any board on ${date}.`;
      return rows.map(
        (row) => `${link(model, path)} on ${asText(rowPlace(row))}, as of ${date}. ${rowStanding(docket, row)}`,
      );
    });
}

const SECTIONS: Section[] = [
  { heading: "New rulings", kinds: ["ruling"], none: "No ruling was published." },
  { heading: "New runs", kinds: ["respondent", "run", "report"], none: "No run was added." },
  { heading: "Disputes", kinds: ["resolution", "dispute-standing", "disputes"], standing: openDisputes },
  { heading: "Appeals decided", kinds: ["decision"], none: "No appeal was decided." },
  { heading: "Appeals still waiting", kinds: [], standing: waitingAppeals, none: "No appeal was waiting." },
  { heading: "Changes of standing", kinds: ["integrity", "verdict-standing", "ruling-standing", "case-standing"] },
  {
    heading: "Corrections and withdrawals",
    kinds: ["annex", "withdrawn", "removed", "rewritten", "excluded", "readmitted"],
  },
  { heading: "Drift", kinds: ["drift"], none: "No drift was found." },
  { heading: "Cases", kinds: ["corpus", "case", "case-edited"] },
  {
    heading: "Procedure changes",
    kinds: ["rule", "rankings", "gate", "judge-bias", "track"],
    none: "The procedure did not change.",
  },
  { heading: "Our own product", kinds: [], standing: ownProduct, none: "No product of ours was on the docket." },
];

export const updateFile = (date: string): string => `${UPDATES_FOLDER}/${date.slice(0, 7)}.md`;

export function draftUpdate(docket: Docket, changes: Change[], date: string): NewFile {
  const month = t.month(Number(date.slice(0, 4)), Number(date.slice(5, 7)));
  const sections = SECTIONS.flatMap(({ heading, kinds, standing, none }) => {
    const own = kinds.flatMap((wanted) => changes.filter(({ kind }) => kind === wanted));
    const lines = [...own.map(told), ...(standing?.(docket, date) ?? [])];
    const body = lines.map((line) => `- ${line}`).join("\n") || none;
    return body ? [`## ${heading}`, body] : [];
  });
  const count = (wanted: ChangeKind, noun: string): string =>
    counted(changes.filter(({ kind }) => kind === wanted).length, noun);
  const blocks = [
    `---\ndate: ${date}\n---`,
    `# Docket Update, ${month}`,
    `This update reports ${count("ruling", "new ruling")}, ${count("run", "new run")} and ${count("decision", "appeal decision")}. It describes the record as it stood on ${date}.`,
    ...sections,
  ];
  return { file: updateFile(date), content: `${blocks.join("\n\n")}\n` };
}
