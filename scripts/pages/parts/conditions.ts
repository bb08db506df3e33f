import type { Board } from "../../docket/boards/boards.ts";
import { type Condition, type Conditions, otherAnchors } from "../../docket/boards/conditions.ts";
import { packFilePath } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import type { Link, Text } from "../page.ts";

export interface ConditionsView {
  stats: { label: Text; value: Text | Link }[];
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
  const { conditions, langs } = board;
  const anchorIn = (lang: string): Text | Link => {
    const anchor = conditions.anchors.get(lang);
    if (!anchor || !docket.packs.has(anchor.pack)) return { text: anchor?.model ?? t.board.notRun };
    return { text: anchor.model, href: site.href(packFilePath(anchor.pack)) };
  };
  const respondents = new Set([...docket.respondents.keys()].map((model) => model.toLowerCase()));
  return {
    stats: [
      ...langs.map((lang) => ({ label: { text: t.board.anchorIn(t.languageName(lang)) }, value: anchorIn(lang) })),
      ...(["judges", "persona"] as const).map((condition) => ({
        label: { text: t.board.parts[condition] },
        value: { text: described(context, conditions, condition) },
      })),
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
