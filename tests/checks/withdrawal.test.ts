import { describe, expect, test } from "vitest";
import { docketOf, LABELLED, LEDGER, problems, RUN, RUN_ID, SITE, seal, withdraw } from "../support/checks.ts";
import { docket } from "../support/cli.ts";
import { sampleRecord } from "../support/record.ts";

const withoutRun = (record = sampleRecord()) => withdraw(seal(record).remove(RUN), RUN_ID);

describe("a typo in site.yaml", () => {
  const mistyped = () => withoutRun().replace(SITE, "publisher:", "publsher:");

  test("is the only problem, whatever was withdrawn", async () => {
    const record = withdraw(mistyped().remove(LABELLED), "SD-2026-002");
    expect(await problems(record, { requireSeal: true })).toEqual([`error invalid-file ${SITE} publsher`]);
  });

  test("stops every command that writes", async () => {
    const record = mistyped();
    // A ledger in conflict, which `seal` would otherwise mend.
    const inConflict = mistyped().replace(LEDGER, /\n(.*\n)/, "\n<<<<<<< ours\n$1=======\n$1>>>>>>> theirs\n");
    const state = (folder) => folder.files().map((file) => [file, folder.read(file)]);
    for (const [folder, ...args] of [
      [record, "recover"],
      [record, "report"],
      [record, "translate"],
      [record, "draft", "--respondent", "sample-willow-2", "--case", "sc-01"],
      [record, "update", "--since", "."],
      [record, "decide", "SA-2026-002", "--outcome", "upheld", "--reason", "It stands."],
      [inConflict, "seal"],
    ]) {
      const before = state(folder);
      const { status, output } = await docket(args, { cwd: folder.root });
      expect([status, output], args[0]).toEqual([1, expect.stringContaining("publsher")]);
      expect(state(folder), args[0]).toEqual(before);
    }
  });
});

describe.each([
  ["supersedes", "superseded"],
  ["amends", "amended"],
])("when a ruling that %s another is withdrawn", (key, state) => {
  const eventsOf = (record) => docketOf(record).standings.at("/rulings/sd-2026-001/");

  test("the earlier one still says so, until that is withdrawn too", async () => {
    const record = seal(
      sampleRecord().write(LABELLED, `---\n${key}: [SD-2026-001]\n---\n${sampleRecord().read(LABELLED)}`),
    );
    const before = eventsOf(record);
    withdraw(record.remove(LABELLED), "SD-2026-002");
    expect(eventsOf(record)).toEqual(before);
    expect(before).toMatchObject([{ state, by: { id: "SD-2026-002" } }]);
    expect(eventsOf(withdraw(record, "succession:SD-2026-002"))).toEqual([]);
    expect((await problems(record, { requireSeal: true })).filter((found) => found.includes("record-changed"))).toEqual(
      [],
    );
  });
});
