import dayjs from "dayjs";
import customParseFormat from "dayjs/plugin/customParseFormat.js";
import utc from "dayjs/plugin/utc.js";
import { unique } from "../../base/collections.ts";
import { DATE_MARKS } from "../../i18n/writing.ts";

dayjs.extend(customParseFormat);
dayjs.extend(utc);

const FORMATS = ["YYYY M D", "D MMMM YYYY", "D MMM YYYY", "MMMM D YYYY", "MMM D YYYY", "D M YYYY", "M D YYYY"];
const SEPARATORS = new RegExp(String.raw`[\s,./\-–${DATE_MARKS}]+`);
const INSTANT = /^(\d{4}-\d\d-\d\d)[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?$/;

export type DateReading = { date: string } | { problem: string };

/** Reads a date as people type it, giving `YYYY-MM-DD`. An instant gives its day in UTC. */
export function readDate(typed: string): DateReading {
  const text = typed.normalize("NFKC").trim().toUpperCase();
  const instant = INSTANT.exec(text);
  const words = (instant?.[1] ?? text)
    .toLowerCase()
    .split(SEPARATORS)
    .filter((word) => word !== "")
    .map((word) => word.replace(/^0?(\d\d?)(?:st|nd|rd|th)?$/, "$1").replace(/^./, (first) => first.toUpperCase()));
  const readings = FORMATS.map((format) => dayjs.utc(words.join(" "), format, true)).filter((day) => day.isValid());
  const [date, other] = unique(readings.map((day) => day.format("YYYY-MM-DD")));
  if (other) return { problem: `“${typed}” is ambiguous: it could be ${date} or ${other}` };
  if (!date || (instant && !dayjs.utc(text).isValid())) return { problem: `“${typed}” is not a date on the calendar` };
  return { date: instant ? dayjs.utc(text).format("YYYY-MM-DD") : date };
}
