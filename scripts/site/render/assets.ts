import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { PACKAGE_ROOT, TEMPLATES } from "../../base/package.ts";
import { LANGS, LANGUAGES } from "../../i18n/index.ts";
import type { DataFile } from "../../pages/output.ts";
import { FILES } from "../../routes/urls.ts";
import { filesIn } from "../output/files.ts";

const FONTS = ["400-normal", "400-italic", "600-normal"].map((style) => `faustina-latin-${style}.woff2`);
/** Hidden files, and the preview's scripts. */
const UNPUBLISHED = /(?:^|\/)\.|^preview\/(?:reload|facts)\.js$/;
const STYLESHEET = /^css\/.*\.css$/i;
const TOKENS = "css/1-tokens.css";
/** These override the tokens, so they come right after them, and before any stylesheet of the owner's. */
const LANGUAGE_STYLES = LANGS.map((lang) => LANGUAGES[lang].styles ?? "").join("");

const fromFonts = (file: string): string => createRequire(import.meta.url).resolve(`@fontsource/faustina/${file}`);

/** Comments, indentation, and the space around punctuation. Our own styles have none of these inside a string. */
const NEEDLESS = /\/\*.*?\*\/\n?|^\s+|;\n(?=\s*})|(?<=[{};,]|^ +[a-z][a-z-]*:)\s| (?={)/gms;

function stylesIn(source: string): string {
  const text = new TextDecoder().decode(readFileSync(source));
  return source.startsWith(TEMPLATES) ? text.replace(NEEDLESS, "") : `${text}\n`;
}

/** The stylesheet, pictures, fonts and scripts. An owner's file replaces the one of its name, or comes after the rest. */
export function assets(templates: string[]): DataFile[] {
  const sources = new Map(FONTS.map((name) => [name, fromFonts(`files/${name}`)]));
  sources.set("faustina-license.txt", fromFonts("LICENSE"));
  for (const folder of [
    join(PACKAGE_ROOT, "dist/browser"),
    ...templates.toReversed().map((one) => join(one, "assets")),
  ]) {
    for (const name of filesIn(folder).filter((file) => !UNPUBLISHED.test(file))) sources.set(name, join(folder, name));
  }
  const styles = [...sources].filter(([name]) => STYLESHEET.test(name));
  const stylesheet = (): string =>
    styles.map(([name, source]) => stylesIn(source) + (name === TOKENS ? LANGUAGE_STYLES : "")).join("");
  // A stylesheet's `url()` starts from /assets/, so what lies beside it is served there.
  const copies = [...sources].flatMap(([name, source]) => {
    const path = FILES.assets + name.replace(/^css\//, "");
    const origin = { file: `templates/assets/${name}` };
    return STYLESHEET.test(name) ? [] : { path, origin, content: () => readFileSync(source) };
  });
  return [{ path: `${FILES.assets}site.css`, content: stylesheet }, ...copies];
}
