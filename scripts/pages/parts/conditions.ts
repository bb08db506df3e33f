import type { Board } from "../../docket/boards/boards.ts";
import { type Condition, type Conditions, otherAnchors } from "../../docket/boards/conditions.ts";
import { corpusFilePath, packFilePath } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import type { Link, Text } from "../page.ts";

export interface ConditionsView {
  stats: { label: Text; value: Text; file?: Link }[];
  /** How they differ from those of the corpus's first board. */
  changes: string[];
  anchorsOnTrial: string[];
}

function described({ t }: Context, conditions: Conditions, condition: Exclude<Condition, "anchors">): string {
  if (condition === "judges") return conditions.judges.join(t.comma);
  if (condition !== "prompts") return conditions[condition];
  return Object.entries(conditions.prompts)
    .map((prompt) => prompt.join(" "))
    .join(t.comma);
}

function changes(context: Context, { conditions, differs, corpus }: Board): string[] {
  const { t, docket } = context;
  const first = docket.boards.find((board) => board.corpus === corpus)?.conditions ?? conditions;
  const change = (label: string, read: (of: Conditions) => string): string =>
    label + t.colon + t.board.change(read(conditions), read(first));
  const anchorChange = (lang: string): string =>
    change(t.board.anchorIn(t.languageName(lang)), ({ anchors }) => {
      const { model = "", pack = "" } = anchors.get(lang) ?? {};
      return t.board.pack(model, pack);
    });
  return differs.flatMap((condition) =>
    condition === "anchors"
      ? otherAnchors(conditions, first).map(anchorChange)
      : change(t.board.parts[condition], (of) => described(context, of, condition)),
  );
}

export function conditionsView(context: Context, board: Board): ConditionsView {
  const { t, site, docket } = context;
  const { conditions, langs, corpus } = board;
  // A name is never a link to a file: the file has a link of its own, which says what it is.
  const anchorIn = (lang: string): ConditionsView["stats"][number] => {
    const { model = t.board.notRun, pack = "" } = conditions.anchors.get(lang) ?? {};
    return {
      label: { text: t.board.anchorIn(t.languageName(lang)) },
      value: { text: model },
      file: docket.packs.has(pack) ? { text: t.board.packFile, href: site.href(packFilePath(pack)) } : undefined,
    };
  };
  const respondents = new Set([...docket.respondents.keys()].map((model) => model.toLowerCase()));
  return {
    stats: [
      ...langs.map(anchorIn),
      ...(["judges", "persona"] as const).map((condition) => ({
        label: { text: t.board.parts[condition] },
        value: { text: described(context, conditions, condition) },
      })),
      {
        label: { text: t.board.parts.corpus },
        value: { text: board.version },
        file: { text: t.board.corpusFile(corpus.hash), href: site.href(corpusFilePath(corpus.hash)) },
      },
    ],
    changes: changes(context, board),
    anchorsOnTrial: [...conditions.anchors]
      .filter(([, { model }]) => respondents.has(model.toLowerCase()))
      .map(([lang, { model }]) => t.board.anchorIsRespondent(model, t.languageName(lang))),
  };
}

export function isAnchorOn({ conditions }: Board, model: string): boolean {
  return [...conditions.anchors.values()].some((anchor) => anchor.model.toLowerCase() === model.toLowerCase());
}
