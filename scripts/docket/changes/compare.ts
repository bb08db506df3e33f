import { sortBy } from "../../base/collections.ts";
import { counted } from "../../i18n/en/plural.ts";
import { OTHER_LANGS } from "../../i18n/index.ts";
import { inLanguage } from "../../routes/urls.ts";
import { type Change, ifAny, lostFacts, type Side, seriousnessOf } from "./change.ts";
import { reportFigureChanges, rowChanges } from "./rows.ts";
import { exclusionChanges, sealedChanges } from "./sealed.ts";
import { countChanges, gateChanges, ledgerChanges, settingChanges } from "./settings.ts";
import { standingChanges } from "./standings.ts";
import { caseChanges, respondentChanges } from "./subjects.ts";
import { textChanges } from "./texts.ts";

const OF_EVIDENCE = [
  rowChanges,
  reportFigureChanges,
  gateChanges,
  sealedChanges,
  exclusionChanges,
  ledgerChanges,
  standingChanges,
  respondentChanges,
  caseChanges,
  countChanges,
  settingChanges,
];

/** Names the outermost of them: a run's address stands for its verdicts', and a page's for its twins'. */
function lostAddresses(before: Side, after: Side): Change[] {
  const lost = new Set([...before.addresses].filter((path) => !after.addresses.has(path)));
  const twins = new Set([...lost].flatMap((path) => OTHER_LANGS.map((lang) => inLanguage(lang, path))));
  const outermost = [...lost].filter((path) => !twins.has(path) && !lost.has(path.replace(/[^/]+\/?$/, "")));
  return ifAny({
    kind: "address-lost",
    subject: counted(lost.size, "address", "addresses"),
    summary: "would no longer answer",
    values: lostFacts({ "at or under": outermost.join(" ") }),
  });
}

/** What differs in public between two states of a record, the most serious first. */
export function compare(before: Side, after: Side): Change[] {
  const changes = [
    ...OF_EVIDENCE.flatMap((find) => find(before.docket, after.docket)),
    ...textChanges(before, after),
    ...lostAddresses(before, after),
  ];
  const served = (path = ""): string | undefined => (after.addresses.has(path) ? path : undefined);
  return sortBy(
    changes.map((change) => ({ ...change, path: served(change.path) })),
    seriousnessOf,
    ({ subject }) => subject,
  );
}
