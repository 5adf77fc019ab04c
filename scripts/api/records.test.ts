import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { apiRecords, recordsFolder } from "./records.ts";

const records = apiRecords();

test("api/ holds a file for each public surface, and no other", () => {
  expect(readdirSync(recordsFolder).sort()).toEqual(records.map(({ file }) => file).sort());
});

for (const { file, describe } of records.filter(({ isUnavailable }) => process.env.CI || !isUnavailable)) {
  test(`the build has the API recorded in api/${file}`, async () => {
    const recorded = readFileSync(join(recordsFolder, file), "utf8");
    expect(await describe(), "If this change is meant, record it with ./run api").toBe(recorded);
  });
}
