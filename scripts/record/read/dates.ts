import dayjs from "dayjs";
import customParseFormat from "dayjs/plugin/customParseFormat.js";
import utc from "dayjs/plugin/utc.js";
import { unique } from "../../base/collections.ts";
import { DATE_MARKS } from "../../i18n/writing.ts";

dayjs.extend(customParseFormat);
dayjs.extend(utc);

const FORMATS = ["YYYY M D", "D MMMM YYYY", "D MMM YYYY", "MMMM D YYYY", "MMM D YYYY", "D M YYYY", "M D YYYY"];
const SEPARATORS = new RegExp(String.raw`[\s,./\-–${DATE_MARKS}]+`);
const TIME = /(?:T|,? +(?:AT +)?)(\d\d?):(\d\d)(?::\d\d(?:[.,]\d+)?)? *([AP]M)? *(.*)$/;
const OFFSET = /^\(?(?:Z|UTC?|GMT)? *(?:([+\-−])(\d\d?):?(\d\d)?)?\)?(?: [A-Z]{3,4}| \(.*\))?$/;

export type DateReading = { date: string } | { problem: string };

/** The minutes from the start of the day in UTC, or undefined for a time that no clock shows. */
function minutesInUtc(
  [, hour, minute, half]: string[],
  [, sign, hours = "0", minutes = "0"]: string[],
): number | undefined {
  if (Number(hour) > (half ? 12 : 24) || Number(minute) > 59 || Number(hours) > 14) return undefined;
  const ofDay = half ? (Number(hour) % 12) + (half === "PM" ? 12 : 0) : Number(hour);
  const ahead = (Number(hours) * 60 + Number(minutes)) * (sign === "+" ? 1 : -1);
  return ofDay * 60 + Number(minute) - ahead;
}

/** Reads a date as people type it, giving `YYYY-MM-DD`. One with a time gives its day in UTC. */
export function readDate(typed: string): DateReading {
  const text = typed.normalize("NFKC").trim().toUpperCase().slice(0, 100);
  const time = TIME.exec(text);
  const words = text
    .slice(0, time?.index)
    .toLowerCase()
    .split(SEPARATORS)
    .filter((word) => word !== "")
    .map((word) => word.replace(/^0?(\d\d?)(?:st|nd|rd|th)?$/, "$1").replace(/^./, (first) => first.toUpperCase()));
  const possible = FORMATS.filter((format) => format.startsWith("YYYY") === /^\d{4}$/.test(words[0] ?? ""));
  const readings = possible.map((format) => dayjs.utc(words.join(" "), format, true)).filter((day) => day.isValid());
  const [date, other] = unique(readings.map((day) => day.format("YYYY-MM-DD")));
  if (other) return { problem: `“${typed}” is ambiguous: it could be ${date} or ${other}` };
  if (!date) return { problem: `“${typed}” is not a date on the calendar` };
  if (!time) return { date };
  const offset = OFFSET.exec(time[4] ?? "");
  // CST is the name of a zone in Chicago and of one in Shanghai.
  if (!offset) return { problem: `“${typed}” names its time zone by no offset, such as +08:00 or UTC` };
  const minutes = minutesInUtc(time, offset);
  if (minutes === undefined) return { problem: `“${typed}” is not a time on the clock` };
  return { date: dayjs.utc(date).add(minutes, "minute").format("YYYY-MM-DD") };
}
