import type { Token } from "markdown-it";
import { ALERTS } from "../../record/read/syntax/markers.ts";
import type { Context } from "../context.ts";
import { changed, text, token, withAttributes, wrap } from "./tokens.ts";

/** A wide table scrolls by itself, by keyboard too. Alignment is a class, since the CSP allows no inline style. */
export function tableToken({ t }: Context, current: Token): Token | Token[] {
  if (current.type === "table_open")
    return [
      token("div_open", "div", 1, { class: "scroll", tabindex: "0", role: "group", "aria-label": t.prose.table }),
      current,
    ];
  if (current.type === "table_close") return [current, token("div_close", "div", -1)];
  if (current.type !== "th_open" && current.type !== "td_open") return current;
  const [dir, lang] = ["dir", "lang"].map((name) => String(current.attrGet(name) ?? ""));
  const align = String(current.attrGet("style") ?? "").replace("text-align:", "");
  return token(current.type, current.tag, 1, {
    ...(current.tag === "th" && { scope: "col" }),
    ...(align && { class: align }),
    ...(dir && { dir }),
    ...(lang && { lang }),
  });
}

export function alertOpening({ t, lang }: Context, quote: Token): Token[] {
  const kind = ALERTS.find((one) => one === quote.meta?.alert) ?? "note";
  return [
    withAttributes(quote, { class: `alert alert-${kind}` }),
    ...wrap("p", { lang }, text(t.markdown.alerts[kind])),
    text("\n"),
  ];
}

export function taskBox({ t }: Context, done: boolean): Token[] {
  const state: Record<string, string> = done
    ? { checked: "", "aria-label": t.markdown.done }
    : { "aria-label": t.markdown.toDo };
  return [token("task", "input", 0, { type: "checkbox", disabled: "", ...state }), text(" ")];
}

/** Closes each `<details>` within the list item, quote or text that opened it, and drops an end with no start. */
export function pairDetails(tokens: Token[]): Token[] {
  const open = [0];
  const close = (count = 0): Token[] => Array.from({ length: count }, () => token("details_close", "details", -1));
  const paired = tokens.flatMap((current) => {
    if (current.nesting === 1) open.push(0);
    if (current.nesting === -1) return [...close(open.pop()), current];
    if (current.tag !== "details") return current;
    const [count = 0, starts] = [open.pop(), current.type === "details_start"];
    open.push(starts ? count + 1 : Math.max(0, count - 1));
    return starts ? changed(current, { nesting: 1 }) : close(Math.min(1, count));
  });
  return [...paired, ...close(open.pop())];
}
