import { expect, test } from "vitest";
import { bibtex } from "../../scripts/browser/bibtex.ts";
import { run } from "../support/cli.ts";
import { lacks } from "../support/programs.ts";
import { emptyFolder } from "../support/record.ts";

test.skipIf(lacks("kpsewhich", "plain.bst"))(
  "BibTeX compiles citations side by side, and prints each address",
  async () => {
    const cited = [["RD-1", "para-3"], ["RD-1", "para-3", "zh"], ["run/借车"], ["run/独食"]].map((names, index) => ({
      names,
      publisher: "Court & Sons, and 100% {unbalanced",
      title: "A_b ~ #1 \\ } 借车",
      year: "2026",
      url: `https://example.org/a_b/%E5%80%9F/#para-${index}`,
      digest: "0".repeat(64),
    }));
    const folder = emptyFolder()
      .write("cited.bib", cited.map(bibtex).join("\n"))
      .write("paper.aux", "\\citation{*}\n\\bibstyle{plain}\n\\bibdata{cited}\n");
    expect(await run("bibtex", ["-terse", "paper"], { cwd: folder.root })).toMatchObject({ status: 0, output: "" });
    for (const { url } of cited) expect(folder.read("paper.bbl")).toContain(`\\url{${url}}`);
  },
);
