import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { loadOptions } from "./load-options.ts";

const folder = mkdtempSync(join(tmpdir(), "webtools-options-"));
afterAll(() => rmSync(folder, { recursive: true }));

const OPTIONS = { network: { proxy: "http://proxy.example/*,]" } };
const TEXT = JSON.stringify(OPTIONS, null, 2);

test.each([
  TEXT,
  `\ufeff${TEXT.replaceAll("\n", "\r\n")}`,
  Buffer.from(`\ufeff${TEXT}`, "utf16le"),
  `// Ours\n${TEXT.replace('"\n', '", /* last */\n')}`,
])("a file as saved (%#) gives the same options", (content) => {
  writeFileSync(join(folder, "a.json"), content);
  expect(loadOptions(join(folder, "a.json"))).toEqual(OPTIONS);
});

test("text is read as JSON", () => {
  expect([loadOptions(TEXT), loadOptions(`'${TEXT}'`), loadOptions(" ")]).toEqual([OPTIONS, OPTIONS, {}]);
});

test.each([
  ['{\n"apiKey": "sesame" x}', /^The options are not valid JSON \(line 2\)\. [^"]*$/],
  ["[]", /must be a JSON object/],
  [join(folder, "missing.json"), /cannot be read \(ENOENT\)/],
])("%j is refused", (given, message) => {
  expect(() => loadOptions(given)).toThrow(message);
});

test.each([
  ["", /is empty/],
  ["\ufeff \r\n", /is empty/],
  ['// { "network": {} }\n', /not valid JSON/],
  ['{\n"a": 1,\n"b": yes\n}', /\(line 3\)/],
  ["{\r\n\r\n'a': 1}", /\(line 3\)/],
  ['{\n"a": {\n"b": 1}', /\(line 3\)/],
  ['{\n"a": "C:\\Users"}', /\(line 2\)/],
  ['{\n"a": [1,,]}', /\(line 2\)/],
  ["{}\n{}", /\(line 2\)/],
  ['{\n"a":', /\(line 2\)/],
])("a file that holds %j is refused", (content, message) => {
  writeFileSync(join(folder, "b.json"), content);
  expect(() => loadOptions(join(folder, "b.json"))).toThrow(message);
});
