import { expect, test } from "vitest";
import { read } from "../../../testing/office.ts";
import { compoundFile } from "./index.ts";

/** A Word 97 file whose second run of three has a property. `counts` are the sizes of its other parts, by offset. */
function olderWordFile(runs, property, counts, streams) {
  const numbers = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const ends = runs.map((_, index) => 1024 + runs.slice(0, index + 1).join("").length);
  const text = Buffer.alloc(2048);
  // The header: its signature, where the text lies, its length, and the size of the index.
  const header = { 0: 0xc1a5ec, 24: 1024, 28: ends[2], 76: ends[2] - 1024, 254: 12, ...counts };
  for (const [at, value] of Object.entries(header)) text.writeUInt32LE(value, Number(at));
  text.write(runs.join(""), 1024);
  text.set([...numbers(1024, ...ends), 0, 100, 0], 1536);
  text.set([3, property & 0xff, property >> 8, 1], 1736);
  text[2047] = 3;
  return compoundFile({ WordDocument: text, "0Table": numbers(1024, ends[2], 3), ...streams });
}

test.each([
  ["deleted", 0x0800],
  ["hidden", 0x083c],
])("an older Word file's %s text is struck through", async (_, property) => {
  expect(await read(olderWordFile(["Fare ", "8.50", " 9.80\r"], property, { 92: 1 }))).toMatchObject({
    markdown: "Fare ~~8.50~~ 9.80",
    notes: ["Left out of this file: comments.", expect.stringContaining("struck through")],
  });
});

test("an older Word file marks powers, and says that it left out headers and text boxes", async () => {
  expect(await read(olderWordFile(["About 10", "5", " fares\r"], 0x2a48, { 84: 60, 100: 9 }))).toMatchObject({
    markdown: "About 10^5 fares",
    notes: ["Left out of this file: page headers and footers, text boxes."],
  });
});

test("an older Word file says that its inserted symbols were not read", async () => {
  expect((await read(olderWordFile(["50 ", "(", "g\r"], 0x6a09))).notes).toEqual([expect.stringContaining("symbols")]);
});

test("an older Word file says that an object and an equation's field were not read", async () => {
  const object = { "ObjectPool/_1/Contents": Buffer.from("x") };
  expect((await read(olderWordFile(["Half: ", "\x13 EQ \\f(1,2)\x15", "\r"], 0x0835, {}, object))).notes).toEqual([
    "Left out of this file: embedded objects.",
    expect.stringContaining("EQ field"),
  ]);
});

const record = (type, ...words) => Buffer.from(Uint16Array.of(type, words.length * 2, ...words).buffer);
const start = (kind) => record(0x809, 0x600, kind, 0, 0, 0, 0, 0, 0);
const sheet = (at, state, letter) => record(0x85, at, 0, state, 0x101, letter.charCodeAt(0));

test("an older workbook says what it left out", async () => {
  const cell = (row, column, value) => record(0x27e, row, column, 0, value * 4 + 2, 0);
  const end = record(0x0a);
  const hidden = [record(0x7d, 1, 1, 0, 0, 1, 0), record(0x208, 1, 0, 2, 0, 0, 0, 0x20, 0)];
  const cells = [cell(0, 0, 7), cell(0, 1, 8), cell(1, 0, 9), record(0x1c, 0, 0, 0, 1, 0, 0)];
  const records = [start(5), sheet(52, 0, "A"), sheet(52, 1, "B"), end, start(0x10), ...hidden, ...cells, end];
  expect(await read(compoundFile({ Workbook: Buffer.concat(records) }))).toMatchObject({
    markdown: "## A\n\n| 7 |\n| --- |",
    notes: ["Left out of this file: hidden sheets, hidden rows, hidden columns, comments."],
  });
});

test("an older workbook keeps its page header", async () => {
  const header = record(0x14, 7, ...new Uint16Array(Uint8Array.from(Buffer.from("\0&CDraft")).buffer));
  const cells = [header, record(0x15), record(0x27e, 0, 0, 0, 7 * 4 + 2, 0)];
  const records = [start(5), sheet(38, 0, "A"), record(0x0a), start(0x10), ...cells, record(0x0a)];
  const { markdown } = await read(compoundFile({ Workbook: Buffer.concat(records) }));
  expect(markdown).toBe("## A\n\n| 7 |\n| --- |\n\nPage header: Draft");
});

test("an older workbook's far cell costs one row, and its links stay", async () => {
  const address = Buffer.from("https://a.example/1\0", "utf16le");
  const link = Buffer.concat([
    Buffer.alloc(8),
    Buffer.from("e0c9ea79f9bace118c8200aa004ba90b00000000", "hex"),
    address,
  ]);
  const cells = [record(0x27e, 0, 0, 0, 7 * 4 + 2, 0), record(0xbd, 65_535, 254, 0, 150 * 4 + 3, 0, 0, 0, 0x4004, 255)];
  const sheetRecords = [
    start(0x10),
    ...cells,
    record(0x1b8, ...new Uint16Array(Uint8Array.from(link).buffer)),
    record(0x0a),
  ];
  const records = [start(5), sheet(38, 0, "A"), record(0x0a), ...sheetRecords];
  const { markdown } = await read(compoundFile({ Workbook: Buffer.concat(records) }));
  expect(markdown).toBe("## A\n\n[7](https://a.example/1)\n\n| | 1.5 | 2.5 |\n| --- | --- | --- |");
});

const words = (...values) => Buffer.from(Uint16Array.of(...values).buffer);
const longs = (...values) => Buffer.from(Uint32Array.of(...values).buffer);

test("an older workbook marks powers, also where a string goes on in the next record", async () => {
  const withBytes = (type, ...parts) => {
    const bytes = Buffer.concat(parts.map((part) => Buffer.from(part)));
    return Buffer.concat([words(type, bytes.length), bytes]);
  };
  const font = (position) => record(0x31, 200, 0, 0, 400, position, 0, 0, 0);
  const globals = [
    ...[0, 0, 0, 2, 1].map(font),
    withBytes(
      0xfc,
      longs(3, 3),
      words(3),
      [0],
      "105",
      words(3),
      [8],
      words(1),
      "H2O",
      words(1, 3),
      words(4),
      [8],
      words(2),
      "1",
    ),
    withBytes(0x3c, [1], Buffer.from("0−5", "utf16le"), words(2, 5, 3, 5)),
    record(0x0a),
  ];
  const sheetAt = Buffer.concat([start(5), sheet(0, 0, "A"), ...globals]).length;
  const cells = [0, 1, 2].map((column) => record(0xfd, 0, column, 0, column, 0));
  const records = [start(5), sheet(sheetAt, 0, "A"), ...globals, start(0x10), ...cells, record(0x0a)];
  expect((await read(compoundFile({ Workbook: Buffer.concat(records) }))).markdown).toContain("| 105 | H2O | 10^−5 |");
});
