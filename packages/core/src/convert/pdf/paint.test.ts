import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { makePdf, SCANNED_PAGE, streamObject, withScan } from "../../testing/pdf.ts";
import { reply, serve } from "../../testing/server.ts";
import { testTools } from "../../testing/toolkit.ts";

async function read(body, { type = "application/pdf", ...options } = {}) {
  const { origin } = await serve(reply(body, { "content-type": type }));
  return testTools(options).read(origin);
}
const readPage = (page, options) => read(makePdf([page], options));
const textOf = async (page, options) => (await readPage(page, options)).markdown.replace("## Page 1\n\n", "");

const PROSE = "The ferry leaves the north pier every forty minutes from early morning.";
const HIDDEN = expect.stringMatching(/^Hidden text.*: 1\.$/);
const state = (entries) => ({ resources: `/ExtGState << /G << ${entries} >> >>` });
const rule = (x0, y0, x1, y1) => `${x0} ${y0} m ${x1} ${y1} l S`;
const rows = (cells, columns, top, step = 14) =>
  cells.flatMap((row, y) => row.flatMap((text, x) => (text ? [[text, columns[x], top - y * step, 10]] : [])));

describe("text that is drawn twice is read once", () => {
  const TOTAL = "Total still due: 1,250.00";
  // Courier's letters are 6 points wide at this size.
  const letter = (index, shift) => [TOTAL[index], 72 + index * 6 + shift, 700, 10, "F3"];

  test.each([
    ["letter by letter", [...TOTAL].flatMap((_, index) => [letter(index, 0), letter(index, 0.3)])],
    [
      "as a line with a shadow",
      [
        [TOTAL, 72, 700],
        [TOTAL, 73, 699],
      ],
    ],
    ["within one operator", [`BT /F3 10 Tf 72 700 Td [${[...TOTAL].map((c) => `(${c}) 600 (${c})`).join("")}] TJ ET`]],
    ["over a halo in the paper's colour", ["1 g", [TOTAL, 72.5, 700], "0 g", [TOTAL, 72, 700]]],
  ])("%s", async (_name, page) => {
    expect(await readPage(page)).toMatchObject({ markdown: `## Page 1\n\n${TOTAL}`, notes: [] });
  });

  test("but two numbers that overlap keep their digits", async () => {
    expect(
      await textOf([
        ["1250", 72, 700],
        ["1290", 72, 700],
      ]),
    ).toMatch(/1250\s+1290/);
  });
});

describe("text that no reader sees", () => {
  const SECRET = ["Target 99.00", 72, 650];
  const BOX = "60 640 200 30 re f";
  const layer = {
    catalog: "/OCProperties << /OCGs [@0] /D << /OFF [@0] >> >>",
    resources: "/Properties << /L @0 >>",
    objects: ["<< /Type /OCG /Name (Notes) >>"],
  };

  test.each([
    ["is white on paper", ["1 g", SECRET]],
    ["has its box's colour", ["0 0 0.5 rg", BOX, SECRET]],
    ["is painted over", [SECRET, "1 g", BOX]],
    ["is transparent", ["/G gs", SECRET], state("/ca 0")],
    ["is neither filled nor stroked", ["3 Tr", SECRET]],
    ["is in a layer that is off", ["/OC /L BDC", SECRET, "EMC"], layer],
  ])("is left out, with a note, when it %s", async (_name, page, options) => {
    const result = await readPage([[PROSE, 72, 700], ...page], options);
    expect(result).toMatchObject({ markdown: `## Page 1\n\n${PROSE}`, notes: [HIDDEN] });
  });

  test.each([
    ["white text on a dark box", [BOX, "1 g", SECRET]],
    ["white text on a round badge", ["60 630 m 60 690 260 690 260 630 c f", "1 g", SECRET]],
    ["white text on a thick line", ["30 w", rule(60, 655, 260, 655), "1 g", SECRET]],
    ["white text on a picture", [...SCANNED_PAGE, "1 g", SECRET], withScan()],
    ["black text inside a black frame", ["50 630 220 50 re 60 640 200 30 re f*", SECRET]],
    ["text under a highlighter", [SECRET, "/G gs 1 1 0 rg", BOX], state("/BM /Multiply")],
    ["the recognised text of a scan", ["3 Tr", SECRET, ...SCANNED_PAGE], withScan()],
  ])("does not include %s", async (_name, page, options) => {
    const filler = [0, 1].map((line) => [PROSE, 72, 720 - line * 13]);
    const { markdown, notes } = await readPage([...filler, ...page], options);
    expect(markdown).toContain("Target 99.00");
    expect(notes).toEqual([]);
  });
});

describe("struck text", () => {
  const LIMIT = ["Limit: eight five knots.", 72, 700, 10, "F3"];
  const strikeOut =
    "/Annots [<< /Subtype /StrikeOut /Rect [114 697 144 709] /QuadPoints [114 709 144 709 114 697 144 697] >>]";

  test.each([
    ["a thin box", [LIMIT, "114 702.7 30 0.6 re f"]],
    ["a line that is drawn first", [rule(114, 703, 144, 703), LIMIT]],
    ["a viewer's annotation", [LIMIT], { page: strikeOut }],
  ])("is marked under %s", async (_name, page, options) => {
    expect(await textOf(page, options)).toBe("Limit: ~~eight~~ five knots.");
  });

  test("is one strike across lines, and in a cell", async () => {
    const wrapped = [
      ["boats may anchor in the", 72, 700, 10, "F3"],
      ["fairway", 72, 688, 10, "F3"],
    ];
    expect(await textOf([...wrapped, rule(72, 703, 210, 703), rule(72, 691, 114, 691)])).toBe(
      "~~boats may anchor in the fairway~~",
    );
    const fares = rows(
      [
        ["Port", "Fare"],
        ["Oban", "21"],
        ["Wick", "31"],
        ["Ayr", "41"],
      ],
      [72, 200],
      700,
    );
    expect(await textOf([...fares, rule(200, 675, 211, 675)])).toContain("| Wick | ~~31~~ |");
  });

  test.each([
    ["an underline", rule(114, 698.5, 144, 698.5)],
    ["a rule that runs on past the text", rule(20, 703, 560, 703)],
  ])("is not made by %s", async (_name, line) => {
    expect(await textOf([LIMIT, line])).toBe("Limit: eight five knots.");
  });
});

test.each([
  ["slanted", "0.8 g BT /F2 60 Tf 0.707 0.707 -0.707 0.707 110 560 Tm (DRAFT) Tj ET 0 g"],
  ["upright", "0.8 g BT /F2 70 Tf 80 650 Td (DRAFT) Tj ET 0 g"],
])("a watermark that is %s stays out of the cells", async (_name, watermark) => {
  const cells = ["Month", "May", "June", "July", "August"].map((month, row) => [month, `${20 + row}`, `${310 + row}`]);
  const grid = [
    ...[0, 1, 2, 3, 4, 5].map((row) => rule(66, 713 - row * 20, 380, 713 - row * 20)),
    ...[66, 170, 270, 380].map((x) => rule(x, 713, x, 613)),
  ];
  const text = await textOf([watermark, ...grid, ...rows(cells, [72, 176, 276], 700, 20)]);
  for (const row of cells) expect(text).toContain(`| ${row.join(" | ")} |\n`);
  expect(text).toMatch(/\n\nDRAFT$/);
});

describe("numbers in the margin", () => {
  const MANUSCRIPT = [
    "We sounded the basin on each spring tide and found that its depth fell by",
    "15 centimetres a year, and that the number of the boats aground rose from",
    "12 to 31 over the same period, which the harbour board had been told to",
    "expect when it last put off the dredging of the channel and of the berths",
    "along the north quay.",
  ];
  const numbered = (texts, x) =>
    texts.flatMap((text, line) => [
      [`${line + 8}`, x, 700 - line * 14, 9],
      [text, 72, 700 - line * 14],
    ]);

  test.each([45, 470])("are left out of the sentences whose lines they count, at x = %d", async (x) => {
    expect(await readPage(numbered(MANUSCRIPT, x))).toMatchObject({
      markdown: `## Page 1\n\n${MANUSCRIPT.join(" ")}`,
      notes: [expect.stringMatching(/^Line numbers/)],
    });
  });

  test("stay when they number a list's entries", async () => {
    const entries = MANUSCRIPT.map((_, index) => `Rule ${"ABCDE"[index]} applies to every boat that enters the basin`);
    const text = await textOf(numbered(entries, 45));
    for (const number of [8, 9, 10, 11, 12]) expect(text).toMatch(new RegExp(`${number}\\W+Rule`));
  });
});

describe("reading order", () => {
  const column = (x, side, top) =>
    [0, 1, 2].map((line) => [`The ${side} text runs on for a line or so.`, x, top - line * 13]);

  test("puts headings that are drawn last where they stand, in each column", async () => {
    const texts = [...column(72, "first", 700), ...column(72, "second", 600), ...column(320, "third", 700)];
    const headings = [
      ["Three", 320, 720],
      ["Two", 72, 620],
      ["One", 72, 720],
    ].map((run) => [...run, 13, "F2"]);
    const text = await textOf([["Printed by the harbour", 400, 40], ...texts, ...headings]);
    expect(text).toMatch(/^### One\n.*first.*### Two\n.*second.*### Three\n.*third.*Printed by the harbour$/s);
  });

  test("keeps apart the columns of a reference card, and each key beside its meaning", async () => {
    const panel = (verb, x) => [
      [`To ${verb}`, x, 720, 13, "F2"],
      ...rows(
        [..."abcdefgh"].map((key) => [key, `${verb} the ${key} part`]),
        [x, x + 60],
        700,
      ),
    ];
    const text = await textOf([...panel("move", 40), ...panel("copy", 230), ...panel("drop", 420)]);
    const lines = ["move", "copy", "drop"].flatMap((verb) =>
      [..."abcdefgh"].map((key) => `| ${key} | ${verb} the ${key} part |`),
    );
    expect(text.split("\n").filter((line) => line.includes("part"))).toEqual(lines);
  });

  test("ends a ruled table at the heading of the next", async () => {
    const table = (name, top) => [
      [name, 130, top + 16, 10, "F2"],
      ...[0, 1, 2, 3].map((row) => rule(66, top + 11 - row * 14, 300, top + 11 - row * 14)),
      rule(150, top + 11, 150, top - 31),
      ...rows(
        ["One", "Two", "Six"].map((key) => [key, `${name} ${key}`]),
        [72, 156],
        top,
      ),
    ];
    expect(await textOf([...table("Bugs", 700), ...table("Logs", 630)])).toMatch(
      /\| Six \| Bugs Six \|\n\nLogs\n\n\| One/,
    );
  });
});

test.each([
  ["row by row", (cells) => cells],
  ["cell by cell", (cells) => cells.toSorted((a, b) => a[1] - b[1])],
])("entries inside one ruled band stay rows when drawn %s", async (_name, order) => {
  const band = order(
    rows(
      [
        ["Grade", "First quality"],
        ["Origin", "North pit"],
        ["Class", "General"],
      ],
      [72, 200],
      680,
    ),
  );
  const others = rows(
    [
      ["Carrier", "Island Line"],
      ["Sailing", "Friday"],
      ["Paid", "In full"],
    ],
    [72, 200],
    630,
    20,
  );
  const grid = [
    ...[713, 693, 643, 623, 603, 583].map((y) => rule(66, y, 380, y)),
    ...[66, 194, 380].map((x) => rule(x, 713, x, 583)),
  ];
  expect(await textOf([...grid, ...rows([["Cargo", "Slates"]], [72, 200], 700), ...band, ...others])).toContain(
    "| Grade | First quality |\n| Origin | North pit |\n| Class | General |\n",
  );
});

test("a few stray lines before the header are passed over", async () => {
  const body = Buffer.concat([Buffer.from("<br />\n<b>Notice</b>: Undefined index: lang\n"), makePdf([PROSE])]);
  expect((await read(body, { type: "application/octet-stream" })).markdown).toContain(PROSE);
});

test.each([
  ["once", "/FlateDecode", deflateSync],
  ["twice", "[/FlateDecode /FlateDecode]", (data) => deflateSync(deflateSync(data))],
])("a stream that is packed %s counts towards maxBytes as it is unpacked", async (_name, filter, pack) => {
  const packed = pack(Buffer.alloc(5_000_000, " ")).toString("latin1");
  const form = streamObject(`/Subtype /Form /BBox [0 0 9 9] /Filter ${filter}`, packed);
  const body = makePdf([[[PROSE, 72, 700], "/Form Do"]], { images: "/Form @0", objects: [form] });
  await expect(read(body, { limits: { maxBytes: 1_000_000 } })).rejects.toMatchObject({ code: "too_large" });
  expect((await read(body)).markdown).toContain(PROSE);
});
