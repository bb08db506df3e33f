import dayjs from "dayjs";
import utc from "dayjs/plugin/utc.js";

dayjs.extend(utc);

// Days are `YYYY-MM-DD` in UTC, so they compare as text.

const DAY = "YYYY-MM-DD";

export const daysBetween = (from: string, to: string): number => dayjs.utc(to).diff(dayjs.utc(from), "day");
export const startOfMonth = (day: string): string => `${day.slice(0, 7)}-01`;
export const endOfMonth = (day: string): string => dayjs.utc(day).endOf("month").format(DAY);

export function later(day: string, count: number, unit: "day" | "month"): string {
  return dayjs.utc(day).add(count, unit).format(DAY);
}

/** An update may appear on any day of its month, so the next month's is due on that month's last. */
export const nextUpdateAfter = (day: string): string => endOfMonth(later(day, 1, "month"));
