const UNSEEN = ["template", "svg"];
const BLOCKS =
  /^(?:article|aside|blockquote|caption|details|div|dl|fieldset|figcaption|figure|footer|form|h\d|header|legend|li|nav|ol|p|pre|section|summary|table|tr|ul)$/;
const BEFORE = { li: "- ", summary: "▸ ", blockquote: "> ", h1: "# ", h2: "## ", h3: "### ", h4: "#### " };
/** The style sets these apart where the markup has no space. */
const SPACED = ["label", "button", "option", "small", "b"];
const LINE = "\u2028";

const oneLine = (text) => text.split(LINE).join(" ").trim();

function textOf(node) {
  if (node.type === "text") return node.data;
  if (node.type !== "tag" || UNSEEN.includes(node.name)) return "";
  const { name, attribs, parent } = node;
  const classes = attribs.class?.split(" ") ?? [];
  const inner = node.children.map(textOf).join("");
  if (classes.includes("flag") || classes.includes("badge")) return ` [${inner}] `;
  if (classes.includes("mark") && attribs["aria-label"]) return ` ${inner}(${attribs["aria-label"]}) `;
  if (name === "br") return LINE;
  if (name === "td" || name === "th") return `${oneLine(inner)} | `;
  if (name === "dt") return `${LINE}${oneLine(inner)}: `;
  if (name === "dd") return inner + LINE;
  if (BLOCKS.test(name)) return `${LINE}${inner.trim() ? (BEFORE[name] ?? "") : ""}${inner.trim()}${LINE}`;
  const isInRow = parent.name === "nav" || /\bactions\b/.test(parent.attribs?.class ?? "");
  return SPACED.includes(name) || isInRow ? ` ${inner} ` : inner;
}

/** What a reader meets in these elements with every panel open: a line for each block, and flags in brackets. */
export function visibleText(nodes) {
  const lines = nodes.map(textOf).join(LINE).split(LINE);
  return lines
    .map((line) =>
      line
        .replace(/\s+/g, " ")
        .replace(/\|\s*$/, "")
        .trim(),
    )
    .filter(Boolean)
    .map((line) => `${line}\n`)
    .join("");
}
