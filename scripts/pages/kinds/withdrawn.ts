import { indexBy } from "../../base/collections.ts";
import { IDS } from "../../routes/fragments.ts";
import { PATHS } from "../../routes/urls.ts";
import type { Page, PageKind } from "../page.ts";
import { addenda } from "../parts/contests.ts";

/** The URLs of what was withdrawn and not replaced keep answering, with the notice. */
export const withdrawnPages: PageKind = (docket) => {
  const { runs, verdicts, reports, rulings, withdrawals, record } = docket;
  const live = new Set([...runs, ...verdicts, ...reports, ...rulings].map(({ path }) => path));
  const notices = withdrawals.flatMap((withdrawal) =>
    withdrawal.subjects.flatMap(({ kind, id, url, cases = [] }) =>
      [{ path: url, name: id }, ...cases.map((key) => ({ path: `${url}${key}/`, name: `${id}/${key}` }))]
        .filter(({ path }) => /^(?:\/[^./\\][^/\\]*)+\/$/.test(path) && kind !== "annex" && !live.has(path))
        .map(
          ({ path, name }): Page => ({
            path,
            template: "withdrawn",
            origin: { file: record.site.file, at: ["withdrawn", withdrawal.index] },
            view: (context) => {
              const { t, date, local, href } = context;
              const text = t.contest.withdrawn(date(withdrawal.date));
              return {
                title: name,
                description: text,
                kind: path === url ? t.sealKinds[kind] : t.verdict.kind,
                notice: { text, reason: local(withdrawal.reason) },
                all: { text: t.transparency.withdrawals, href: href(PATHS.transparency, IDS.withdrawals) },
                addenda: addenda(context, path),
              };
            },
          }),
        ),
    ),
  );
  return [...indexBy(notices, ({ path }) => path).values()];
};
