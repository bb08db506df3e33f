import { Parser } from "htmlparser2";

/** What HTML can hold of a text. */
const asShown = (text: string): string => text.toWellFormed().replaceAll("\0", "\ufffd");

/** The id of the first of these messages whose `data-text` element holds another text. */
export function changedMessage(html: string, messages: Map<string, string>): string | undefined {
  // For each open element, the message that it lies in.
  const open: (string | undefined)[] = [];
  let [textDepth, text] = [0, ""];
  let changed: string | undefined;
  const parser = new Parser({
    onopentag(_name, { id = "", "data-text": marker }) {
      open.push(messages.has(id) ? id : open.at(-1));
      if (textDepth === 0 && marker !== undefined) [textDepth, text] = [open.length, ""];
    },
    ontext(more) {
      if (textDepth > 0) text += more;
    },
    onclosetag() {
      const isText = open.length === textDepth;
      const id = open.pop();
      if (!isText) return;
      textDepth = 0;
      if (id && asShown(text) !== asShown(messages.get(id) ?? "")) changed ??= id;
    },
  });
  // A browser reads every raw line ending as LF.
  parser.end(html.replace(/\r\n?/g, "\n"));
  return changed;
}
