import { Parser } from "htmlparser2";

const ROOTED_LINK = /(?<=\s(?:href|src|action)=["']|\scontent="0; url=)\/(?!\/)[^"']*/g;

/** Changes each link that starts at the host's root. Text that only looks like one is left alone. */
export function changeRootedLinks(html: string, change: (link: string) => string): string {
  let [changed, done] = ["", 0];
  const parser = new Parser({
    onopentag(_name, _attributes, isImplied) {
      if (isImplied) return;
      const [start, end] = [parser.startIndex, parser.endIndex + 1];
      changed += html.slice(done, start) + html.slice(start, end).replace(ROOTED_LINK, change);
      done = end;
    },
  });
  parser.end(html);
  return changed + html.slice(done);
}
