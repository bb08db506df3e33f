import { REQUIRED_SECTIONS } from "../../record/formats/ruling.ts";

/** A ruling's required headings read the same in whatever letter case they were typed. */
export function tidyHeading(text: string): string {
  const name = REQUIRED_SECTIONS.find((section) => text.toLowerCase().startsWith(section.toLowerCase()));
  if (!name) return text;
  const rest = text.slice(name.length);
  return name + (text === text.toUpperCase() ? rest.toLowerCase() : rest);
}
