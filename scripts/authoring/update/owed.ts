import { dutiesAfterUpdate } from "../../docket/due/index.ts";
import { RULES } from "../../docket/procedure/rule-texts.ts";
import { asText } from "../markdown-text.ts";
import type { Lines } from "./period.ts";

export const stillOwed: Lines = ({ after, date, notices }) =>
  dutiesAfterUpdate(after, { today: date, notices }).map(
    ({ due, what, rule }) => `${asText(what)} ${due < date ? "Overdue since" : "Due by"} ${due} (${RULES[rule].name}).`,
  );
