import { expect, test } from "vitest";
import { longs, ppt, pptFile, pptRecord, words } from "../../../testing/legacy-office.ts";
import { read } from "../../../testing/office.ts";

const wide = (text) => Buffer.from(text, "utf16le");
const record = (type, ...parts) => pptRecord(0, type, ...parts);

const [TITLE, BODY, OTHER] = [0, 1, 4];
const text = (kind, characters, ...more) => [record(3999, longs(kind)), record(4000, wide(characters)), ...more];
const shape = (top, records) =>
  record(0xf004, record(0xf010, words(top, 0, 2000, top + 200)), record(0xf00d, ...records));
const drawing = (...shapes) => record(1036, record(0xf002, record(0xf003, record(0xf004), ...shapes)));
const slide = (...parts) => record(1006, ...parts);
/** Its id among the records counts from 2, and the id by which slides refer to it is 100 more. */
const entry = (id) => record(1011, longs(id, 0, 0, 100 + id, 0));

test("a presentation is read", async () => {
  expect((await read(ppt("Fares rise."))).markdown).toBe("## Slide 1\n\nFares rise.");
});

test("slides come as they are shown, and so do their shapes", async () => {
  const hidden = record(1017, words(0, 0, 0, 0, 0, 4, 0, 0));
  const stored = [
    slide(hidden, drawing(shape(900, text(OTHER, "Below")), shape(100, text(OTHER, "Above")))),
    slide(drawing(shape(0, text(OTHER, "Deleted")))),
    slide(drawing(shape(500, [record(3998, longs(1))]), shape(900, [record(3998, longs(0))]))),
  ];
  const list = record(4080, entry(4), ...text(TITLE, "Fares"), ...text(BODY, "Adult\rChild"), entry(2));
  expect(await read(pptFile([list], stored))).toMatchObject({
    markdown: "## Slide 1\n\n### Fares\n\n- Adult\n- Child\n\n## Slide 2\n\n(This slide is hidden.)\n\nAbove\n\nBelow",
    notes: [],
  });
});

test("a text keeps its powers, symbols and links", async () => {
  const centredWithTab = [longs(16), words(0), longs(0x100800), words(1, 1, 720, 0)];
  const plain = (length) => [longs(length, 0)];
  const boldAt = (position) => [longs(1, 0x80001), words(1, position)];
  const inSymbol = [longs(1, 0x10000), words(0)];
  const runs = [...plain(1), ...boldAt(-25), ...plain(5), ...boldAt(30), ...plain(1), ...inSymbol, ...plain(6)];
  const link = [record(4082, record(4083, longs(0, 7))), record(4063, longs(12, 15))];
  const parts = [
    record(1010, record(2005, record(4023, wide("Symbol")))),
    record(1033, record(4055, record(4051, longs(7)), pptRecord(1, 4026, wide("https://a.example/1")))),
    record(4080, entry(2)),
  ];
  const page = slide(
    drawing(shape(0, text(OTHER, "H2O: 105 mg see", record(4001, ...centredWithTab, ...runs), ...link))),
  );
  expect((await read(pptFile(parts, [page]))).markdown).toContain("H2O: 10^5 μg [see](https://a.example/1)");
});

test("a table keeps its empty cell", async () => {
  const cell = (content, index) => {
    const [x, y] = [(index % 2) * 800, (index >> 1) * 200];
    return record(0xf004, record(0xf00f, longs(x, y, x + 800, y + 200)), record(0xf00d, ...text(OTHER, content)));
  };
  const isTable = record(0xf004, pptRecord(1, 0xf122, words(0x39f), longs(1)));
  const page = slide(drawing(record(0xf003, isTable, ...["Port", "Fare", "", "4"].map(cell))));
  expect((await read(pptFile([record(4080, entry(2))], [page]))).markdown).toBe(
    "## Slide 1\n\n| Port | Fare |\n| --- | --- |\n| | 4 |",
  );
});

test("the footer and the master's text come once, and speaker notes with their slide", async () => {
  const footers = pptRecord(3, 4057, record(4058, words(0, 32)), pptRecord(2, 4026, wide("Draft")));
  const lists = [record(4080, entry(2), entry(3)), pptRecord(1, 4080, entry(4)), pptRecord(2, 4080, entry(5))];
  const withNotes = (id) => slide(record(1007, longs(0, 0, 0, 104, id, 1)));
  const showing = (type, content) => record(type, drawing(shape(0, text(OTHER, content))));
  const pages = [withNotes(0), withNotes(105), showing(1016, "Harbour Trust"), showing(1008, "Speak slowly.")];
  expect((await read(pptFile([footers, ...lists], pages))).markdown).toBe(
    "## Slide 1\n\nSlide footer: Draft\n\nSlide template: Harbour Trust\n\n## Slide 2\n\nSpeaker notes: Speak slowly.",
  );
});

test("a list that numbers itself is noted", async () => {
  const numbering = record(4012, longs(0x03800000), words(0xffff, 1, 3, 1), longs(0, 0));
  const page = slide(drawing(shape(0, text(BODY, "Board"))), numbering);
  expect((await read(pptFile([record(4080, entry(2))], [page]))).notes).toEqual(["Numbered lists show with bullets."]);
});
