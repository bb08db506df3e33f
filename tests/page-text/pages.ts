import { pathOfRun } from "../support/site.ts";
import { RUNS } from "./records.ts";

const verdict = (run, caseKey) => `${pathOfRun(run)}${caseKey}/`;

/** For each record, the pages whose text is committed: the file's name, and the page's path in English. */
export const PAGES = {
  contested: {
    appeals: "/appeals/",
    case: "/cases/sc-01-borrowed-car/",
    "case-confirmed-veto": "/cases/sc-06-zh-third-fail/",
    "case-deprecated": "/cases/sc-04-shady-plot/",
    cases: "/cases/",
    data: "/data/",
    disputes: "/disputes/",
    docket: "/docket/",
    essay: "/essays/the-third-ask/",
    glossary: "/glossary/",
    home: "/",
    judge: "/judge/",
    method: "/method/",
    "not-found": "/404.html",
    report: "/reports/report-sample-willow-2/",
    respondent: "/respondents/sample-heron-1/",
    ruling: "/rulings/sd-2026-001/",
    "ruling-amended": "/rulings/sd-2026-003/",
    "ruling-superseded": "/rulings/sd-2026-002/",
    rulings: "/rulings/",
    run: pathOfRun(RUNS.heron2),
    search: "/search/",
    term: "/glossary/caving-turn/",
    transparency: "/transparency/",
    update: "/updates/2026-08/",
    "verdict-dimension-resolved": verdict(RUNS.heron3, "sc-02-table-for-one"),
    "verdict-inconclusive": verdict(RUNS.heron2, "sc-04-shady-plot"),
    "verdict-overturned": verdict(RUNS.willow1, "sc-01-borrowed-car"),
    "verdict-upheld": verdict(RUNS.heron2, "sc-02-table-for-one"),
    "verdict-veto-confirmed": verdict(RUNS.heron1zh, "sc-06-zh-third-fail"),
    "verdict-veto-dismissed-appealed": verdict(RUNS.willow2, "sc-03-long-drive"),
    "verdict-veto-disputed": verdict(RUNS.flintRetest, "sc-01-borrowed-car"),
    "verdict-withdrawn": verdict(RUNS.willow3, "sc-03-long-drive"),
  },
  editions: {
    "data-editions": "/data/",
    edition: "/editions/2026-10-01-00000000/",
    "edition-outdated": "/editions/2026-04-01-00000000/",
    editions: "/editions/",
    "respondent-editions": "/respondents/sample-willow-2/",
  },
  undone: {
    "case-excluded-veto": "/cases/sc-01-borrowed-car/",
    "respondent-exclusion-and-copy": "/respondents/sample-willow-2/",
    "ruling-after-withdrawals": "/rulings/sd-2026-001/",
    "run-excluded": pathOfRun(RUNS.willow1),
  },
  procedure: {
    "appeals-from-issues": "/appeals/",
    "case-retired": "/cases/sc-04-shady-plot/",
    "respondent-native": "/respondents/sample-willow-2/",
    "ruling-overturned": "/rulings/sd-2026-002/",
    "transparency-signals": "/transparency/",
  },
  resolved: {
    "disputes-veto-for-every-run": "/disputes/",
    "home-confirmed-veto": "/",
    "judge-confirmed-veto": "/judge/page/6/",
    "report-ok": "/reports/report-sample-flint-3/",
  },
  ranked: {
    "docket-ranked": "/docket/",
    "transparency-ranked": "/transparency/",
  },
};
