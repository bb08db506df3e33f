import { decisionDue, messageAt } from "../../docket/procedure/appeals.ts";
import type { FiledAppeal } from "../../docket/standing/contests.ts";
import { lacks } from "../../docket/translation/source-text.ts";
import { PARAGRAPH_PREFIX } from "../../routes/fragments.ts";
import { rulingPath } from "../../routes/urls.ts";
import type { Context } from "../context.ts";
import { renderOutsideText } from "../markdown/outside-text.ts";
import type { Link } from "../page.ts";
import { rulingLink } from "./links.ts";
import { ruleLink, type Sourced, speakerLine } from "./procedure.ts";
import { prose } from "./prose.ts";
import { flaggedLink } from "./standing.ts";
import { verbatim } from "./translation.ts";

interface Rendered {
  html: string;
  lang?: string;
}

/** Who filed an appeal, with what, and what is to follow. */
export interface FilingView {
  speaker: string;
  issue?: string;
  /** The turn or paragraph that it contests. */
  place?: Link;
  /** Only what came from an issue is Markdown. */
  markdown?: Rendered & { translation?: Rendered & { credit: string }; isUntranslated: boolean };
  artifact?: Rendered;
  omitted: boolean;
  next?: Sourced;
  newRuling?: Link;
}

function placeOf(context: Context, { filing, verdict, ruling, path }: FiledAppeal): Link | undefined {
  const { t, href, lang } = context;
  const at = filing?.at;
  if (!at) return undefined;
  const message = verdict && messageAt(verdict, at);
  if (message) return { text: t.procedure.atTurn(message.turn, message.side === "anchor"), href: href(path, at) };
  // A translated file numbers its own paragraphs, so the original's number would mislead.
  const hasIt =
    ruling &&
    !ruling.source.translations[lang] &&
    prose(context, ruling.source, { ruling }).html.includes(` id="${at}"`);
  return hasIt ? { text: t.procedure.atParagraph(at.slice(PARAGRAPH_PREFIX.length)), href: href(path, at) } : undefined;
}

/** Pages never read the clock: they give the day on which a thing is due, whether or not it has passed. */
function nextStep(context: Context, appeal: FiledAppeal): Sourced | undefined {
  const { t, docket, date } = context;
  const link = ruleLink(context, "appeals");
  if (!appeal.response) return { text: t.procedure.decisionDue(date(decisionDue(docket.record.site, appeal))), link };
  const due = appeal.rulingDue;
  return due ? { text: t.procedure.rulingDue(date(due)), link } : undefined;
}

function newRulingLink(context: Context, { followedBy, newRuling }: FiledAppeal): Link | undefined {
  if (followedBy) return rulingLink(context, followedBy);
  if (!newRuling || !context.docket.standings.isWithdrawn(rulingPath(newRuling))) return undefined;
  return flaggedLink(context, { text: newRuling }, rulingPath(newRuling));
}

export function filingView(context: Context, appeal: FiledAppeal): FilingView {
  const { t, docket, written } = context;
  const { filing, argument, response } = appeal;
  const { file } = docket.record.appeals;
  const rendered = (text: string): Rendered => ({
    html: renderOutsideText(text, t.procedure.image),
    lang: written(text).lang,
  });
  const { translation } = verbatim(context, file, argument);
  return {
    speaker: speakerLine(context, filing),
    issue: filing?.issue,
    place: placeOf(context, appeal),
    markdown:
      filing && argument
        ? {
            ...rendered(argument),
            translation: translation && { ...rendered(translation.text), credit: translation.credit },
            isUntranslated: !translation && lacks(argument, context.lang),
          }
        : undefined,
    artifact: filing?.artifact ? rendered(filing.artifact) : undefined,
    omitted: response?.resolved === "refused" && response.omitText === true,
    next: nextStep(context, appeal),
    newRuling: newRulingLink(context, appeal),
  };
}
