import { describe, expect, test } from "vitest";
import { summarize } from "../index.ts";
import { testTools } from "../testing/toolkit.ts";

const HANDBOOK = `# Staff handbook

## Annual leave

Every pilot gets 27 days of annual leave a year, plus public holidays.

## Scanners

Error SC-4471 means that the scanner has lost its pairing. Hold the trigger for ten seconds.

## Records

The WAL of the logbook is copied to shore each night.

## Parking

Cars stand behind the rope store.`;

const ask = (query, input) =>
  testTools().present({ body: HANDBOOK, contentType: "text/markdown" }, { query, ...input });

describe("a weak match", () => {
  test.each([
    ["How many days of bereavement leave do I get?", "bereavement"],
    ["What does error SC-4490 mean?", "SC-4490"],
    ["Which pension scheme covers retired pilots?", "pension, scheme, covers, retired"],
    ["walrus", "walrus"],
  ])("is said first, with the missing words and the next step: %s", async (query, missing) => {
    for (const view of ["main", "summary"]) {
      const { text, data } = await ask(query, { view });
      expect(data.weakMatch).toBe(true);
      expect(text.split("\n")[0]).toMatch(new RegExp(`^\\[Note: .* Found nowhere: ${missing}\\. Try alternatives`));
    }
  });

  test.each(["How many days of annual leave do I get?", "What does error SC-4471 mean?", "when is the WAL copied"])(
    "is not claimed of an answer: %s",
    async (query) => {
      const { text, data } = await ask(query);
      expect(data.weakMatch).toBe(false);
      expect(text).not.toContain("[Note:");
    },
  );

  test("stays within a small budget", async () => {
    const { text } = await ask("How many days of bereavement leave do I get?", { max_chars: 200 });
    expect(text).toMatch(/^\[Note: These passages probably do not answer/);
    expect(text.length).toBeLessThanOrEqual(200);
  });

  test("is known to summarize", async () => {
    const summary = await summarize(HANDBOOK, { query: "How many days of bereavement leave do I get?" });
    expect(summary).toMatchObject({ weakMatch: true, missingWords: ["bereavement"] });
  });
});

test("a query that is cut says so", async () => {
  expect((await ask("annual leave ".repeat(100))).text).toContain("Only the first 1000 characters");
});

describe("alternatives", () => {
  test.each([[["annual leave", "time off"]], ["annual leave"]])(
    "find what the page puts in other words",
    async (given) => {
      expect((await ask("vacation allowance")).data.weakMatch).toBe(true);
      const { text, data } = await ask("vacation allowance", { alternatives: given });
      expect(text).toContain("27 days");
      expect(data.weakMatch).toBe(false);
    },
  );

  test("that are wrong leave the query's own best passage in, even when only one fits", async () => {
    const alternatives = ["scanner pairing error", "hold the trigger for ten seconds", "SC-4471"];
    const { data } = await ask("where do cars stand", { alternatives, max_chars: 200 });
    expect(data.passages.map(({ text }) => text)).toContain("Cars stand behind the rope store.");
  });

  test("that are missing too leave the match weak", async () => {
    const alternatives = ["bereavement leave", "compassionate leave"];
    expect((await ask("How many days of bereavement leave do I get?", { alternatives })).data.weakMatch).toBe(true);
  });

  test("serve summarize", async () => {
    const { text } = await summarize(HANDBOOK, { query: "vacation allowance", alternatives: ["annual leave"] });
    expect(text).toContain("27 days");
  });
});
