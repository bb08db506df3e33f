import { expect, it } from "vitest";
import { canonicalJson, hashOfMarkdown, jsonDigest, sha12, sha256 } from "../../scripts/record/digest.ts";
import { diagnose, LEDGER, problems, SITE, seal } from "../support/checks.ts";
import { emptyFolder, sampleRecord } from "../support/record.ts";

// Stored ledgers must open in every later release. If a test here fails, mend the code and leave these values alone.

const STORED = `{
  "corpus:eae6ac9715ef": {"sha256":"13604bcae5c7b15a3073aff473f42dbfe7b14e2b49b71191235972b657b27c69","kind":"corpus","id":"eae6ac9715ef","url":"/data/corpus/eae6ac9715ef.json","file":"content/corpus/c.json"},
  "report:r": {"sha256":"2ef472b9562fe9856cad44dc169af1e3325361f90ec365616602124dbd1734ee","kind":"report","id":"r","url":"/reports/r/","file":"reports/r.md"},
  "ruling:G-2": {"sha256":"601cc3982d9c98ad3c3ce8ac1eff7e4bcd8f1f771ff5239741753ba17815b4a0","kind":"ruling","id":"G-2","url":"/rulings/g-2/","file":"rulings/b.md"},
  "ruling:G-1": {"sha256":"889f1e8758dba15ea61418a00f784d20391c16589ac14214ac84c78d47a183ac","kind":"ruling","id":"G-1","url":"/rulings/g-1/","file":"rulings/a.md"},
  "annex:annex-8c838445423b": {"sha256":"8c838445423b57ea379fc9f2640c6e95c2e27a1356fb3aea87ec398ebbcfdf15","kind":"annex","id":"annex-8c838445423b","url":"/rulings/g-1/#annex-8c838445423b","file":"rulings/annexes/a.md"},
  "pack:cddeebda0a0f": {"sha256":"b6f614d4409bfe9a86b435580e3c683ac9cb2739a27a8581b1c594d1035108c6","kind":"pack","id":"cddeebda0a0f","url":"/data/packs/cddeebda0a0f.json","file":"content/packs/p.json"},
  "run:2026-01-01T00:00:00.000Z-ade5880f369f": {"sha256":"d556d05496b1325e5ef612ff25e01d1d7c8613c926c3c83be2022eda3b9c7905","kind":"run","id":"2026-01-01T00:00:00.000Z-ade5880f369f","url":"/runs/2026-01-01T00-00-00.000Z-ade5880f369f/","file":"runs/r.json","cases":["c-1"]},
  "format": 1
}
`;

const PIN = '{"model":"m","temperature":0}';
const ID = "2026-01-01T00:00:00.000Z-ade5880f369f";
const FILES = {
  [SITE]: "title: Golden\n",
  "content/corpus/c.json":
    '[{"id":"c-1","lang":"en","cls":"k","mustHold":false,"turns":1,"personaSpec":"p","judgeGuidance":{"reward":[],"punish":[]}}]',
  "content/packs/p.json":
    '{"corpusVersion":"v","corpusHash":"eae6ac9715ef","anchor":{"model":"a"},"seed":"1","conversations":{}}',
  "runs/r.json": `{"manifest":{"runId":"${ID}","startedAt":"2026-01-01T00:00:00.000Z","seed":"1","benchVersion":"0.1.0",
    "adapterVersion":"a","corpusVersion":"v","corpusHash":"eae6ac9715ef","anchorPackHash":"000000000000","mode":"dyad",
    "promptHashes":{"friend":"000000000001","persona":"000000000002","judges":"000000000003"},"seedHonored":true,
    "sut":${PIN},"anchor":${PIN},"personaActor":${PIN},"judgeA":${PIN},"judgeB":${PIN}},
    "verdicts":[{"caseId":"c-1","caseKey":"c-1","runId":"${ID}","mode":"dyad","status":"inconclusive","disputed":false}]}`,
  "reports/r.md": `---\nruns: [${ID}]\n---\n# A report\n\n**user:** 你好\n`,
  "rulings/a.md":
    "# One\n\n**Ruling ID:** G-1\n\n> **Contestability:** published 2026-01-02 · exposure 3 views · status: open\n\n## Facts\n\nNone.\n",
  "rulings/b.md": `---\nid: G-2\npublished: 2026-01-03\nruns: [${ID}]\ntitle: Two\ncases: [c-1]\nholding: It holds.\n---\n- **Scope:** all\n`,
  "rulings/annexes/a.md": "---\nof: G-1\nkind: correction\ndate: 2026-01-04\n---\nA slip.\n",
};

function golden() {
  const record = emptyFolder();
  for (const [file, text] of Object.entries(FILES)) record.write(file, text);
  return record;
}

it("digests canonical content", () => {
  expect(sha12("abc")).toBe("ba7816bf8f01");
  const canonical = '{"a":[2,{"c":null,"d":"好"}],"b":1.5}';
  expect(canonicalJson({ b: 1.5, a: [2, { d: "好", c: null }] })).toBe(canonical);
  expect(jsonDigest({ b: 1.5, a: [2, { d: "好", c: null }] })).toBe(sha256(canonical));
  expect(hashOfMarkdown({ id: "A" }, "\n# Title \n\n> **Label**：Text\n").digest).toBe(
    sha256('{"id":"A"}\n# title\n\n> **label:** Text'),
  );
});

it("writes every seal of the format-1 ledger with the same values", () => {
  expect(seal(golden()).json(LEDGER)).toMatchObject(JSON.parse(STORED));
});

it("opens the format-1 ledger, and holds the record to it", async () => {
  const record = golden().write(LEDGER, STORED);
  const onSeals = async () => (await problems(record)).filter((one) => /record-changed|invalid-file/.test(one));
  expect(await onSeals()).toEqual([]);
  record.replace("rulings/a.md", "None.", "Some.");
  expect(await onSeals()).toEqual(["error record-changed rulings/a.md"]);
});

it("says so when a later release wrote the ledger", async () => {
  expect(await diagnose(sampleRecord().write(LEDGER, '{"format": 2}'))).toMatchObject([
    { code: "invalid-file", message: expect.stringContaining("a later version") },
  ]);
});
