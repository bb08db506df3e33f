import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../base/package.ts";
import type { DataFile } from "../../pages/output.ts";
import { FILES } from "../../routes/urls.ts";

const FONTS = ["400-normal", "400-italic", "600-normal"].map((style) => `faustina-latin-${style}.woff2`);

/** The stylesheet, pictures, fonts and scripts. */
export function assets(templates: string): DataFile[] {
  const copy = (name: string, source: string): DataFile => ({
    path: FILES.assets + name,
    content: () => readFileSync(source),
  });
  const fromFonts = (file: string): string => createRequire(import.meta.url).resolve(`@fontsource/faustina/${file}`);
  const [styles, scripts] = [join(templates, "assets/css"), join(PACKAGE_ROOT, "dist/browser")];
  const stylesheet = (): string =>
    readdirSync(styles)
      .sort()
      .map((name) => readFileSync(join(styles, name), "utf8").replace(/\/\*.*?\*\/|^\s+/gms, ""))
      .join("");
  return [
    { path: `${FILES.assets}site.css`, content: stylesheet },
    ...["icon.svg", "card.png"].map((name) => copy(name, join(templates, "assets", name))),
    ...FONTS.map((name) => copy(name, fromFonts(`files/${name}`))),
    copy("faustina-license.txt", fromFonts("LICENSE")),
    ...readdirSync(scripts)
      .sort()
      .map((name) => copy(name, join(scripts, name))),
  ];
}
