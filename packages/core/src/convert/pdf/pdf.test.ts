import { describe, expect, test } from "vitest";
import { makePdf, SCANNED_PAGE, streamObject, withScan } from "../../testing/pdf.ts";
import { reply, serve } from "../../testing/server.ts";
import { testTools } from "../../testing/toolkit.ts";

async function read(body, options) {
  const { origin } = await serve(reply(body, { "content-type": "application/pdf" }));
  return testTools(options).read(origin);
}
const markdownOf = async (...args) => (await read(makePdf(...args))).markdown;

const COLUMNS = [72, 200, 300, 400];
const rows = (cells, top = 700) =>
  cells.flatMap((row, y) => row.flatMap((text, x) => (text ? [[text, COLUMNS[x], top - y * 18]] : [])));
const lines = (texts, top = 700) => texts.map((text, index) => [text, 72, top - index * 13]);
const rule = (x0, y0, x1, y1) => `${x0} ${y0} m ${x1} ${y1} l S`;
const PROSE = "The ferry leaves the north pier every forty minutes from early morning.";

describe("tables", () => {
  const CELLS = [
    ["Port", "2029", "2030", "2031"],
    ["Leith", "", "12", "13"],
    ["Oban", "21", "", "23"],
    ["Wick", "31", "32", ""],
  ];
  const HEADER = "| Port | 2029 | 2030 | 2031 |\n| --- | --- | --- | --- |";
  const TABLE = `${HEADER}\n| Leith | | 12 | 13 |\n| Oban | 21 | | 23 |\n| Wick | 31 | 32 | |`;
  const across = (heights) => heights.map((y) => rule(66, y, 460, y));
  const down = (places) => places.map((x) => rule(x, 713, x, 641));

  test.each([
    ["no rules", []],
    ["three rules", across([713, 695, 641])],
    ["a grid", [...across([713, 695, 677, 659, 641]), ...down([66, 194, 294, 394, 460])]],
  ])("with %s keep each value in its column", async (_name, rules) => {
    expect(await markdownOf([[...rules, ...rows(CELLS)]])).toBe(`## Page 1\n\n${TABLE}`);
  });

  test("that run on get their header again, even when a column stays empty", async () => {
    const markdown = await markdownOf([rows(CELLS, 160), rows([["Ayr", "", "42", "43"]])]);
    expect(markdown).toContain(`## Page 2\n\n${HEADER}\n| Ayr | | 42 | 43 |`);
  });

  test("join a cell's lines, and repeat a merged cell", async () => {
    const grid = [...across([713, 695, 659, 641]), ...down([66, 194, 460]), rule(294, 695, 294, 641)];
    const cells = rows([["Port", "Fare"], ["North", "4", "2"], ["pier"], ["Oban", "5", "3"]]);
    expect(await markdownOf([[...grid, ...cells]])).toContain(
      "| Port | Fare | Fare |\n| --- | --- | --- |\n| North pier | 4 | 2 |",
    );
  });

  test("are not made of two columns of prose", async () => {
    const column = (x, side) =>
      [0, 1, 2, 3].map((y) => [`the ${side} column has words that run on and on`, x, 700 - y * 13]);
    expect(await markdownOf([[...column(72, "left"), ...column(320, "right")]])).toMatch(/^[^|]*left[^|]*right[^|]*$/);
  });
});

describe("text", () => {
  test("has page marks, headings at their levels, lists and code", async () => {
    const first = [
      ["Annual report", 72, 740, 20],
      ["Sailings", 72, 715, 11, "F2"],
      ...lines([PROSE, PROSE]),
      ["\x95 Tickets", 72, 660],
      ["\x95 Online", 90, 647],
      ["if late:", 72, 620, 11, "F3"],
      ["wait", 98.4, 607, 11, "F3"],
    ];
    const page = await read(makePdf([first, [], "The end."], { title: "Report" }));
    expect(page.markdown).toBe(
      `## Page 1\n\n### Annual report\n\n#### Sailings\n\n${PROSE} ${PROSE}\n\n- Tickets\n  - Online\n\n\`\`\`\nif late:\n    wait\n\`\`\`\n\n## Page 2\n\n## Page 3\n\nThe end.`,
    );
    expect(page).toMatchObject({
      title: "Report",
      date: "2024-01-31",
      notes: [expect.stringMatching(/without text.*: 2\.$/)],
    });
    expect(page.anchors["page=3"]).toBe(page.markdown.indexOf("## Page 3"));
  });

  test("takes levels from the outline, even for headings in the body's font", async () => {
    const page = [["Fares", 72, 730], ...lines([PROSE]), ["Children", 72, 670], ...lines([PROSE], 640)];
    const objects = ["<< /First @1 >>", "<< /Title (Fares) /First @2 >>", "<< /Title (Children) >>"];
    expect(await markdownOf([page], { catalog: "/Outlines @0", objects })).toMatch(/\n### Fares\n.*\n#### Children\n/s);
  });

  test("takes levels from tags", async () => {
    const page = ["/H2 << /MCID 0 >> BDC", ["Fares", 72, 713], "EMC", ...lines([PROSE])];
    const objects = [
      "<< /Type /StructTreeRoot /K [@1] /ParentTree << /Nums [0 [@1]] >> >>",
      "<< /Type /StructElem /S /H2 /P @0 /Pg 6 0 R /K 0 >>",
    ];
    expect(await markdownOf([page], { catalog: "/StructTreeRoot @0", page: "/StructParents 0", objects })).toContain(
      "\n#### Fares\n",
    );
  });

  test("loses the typesetter's hyphens and keeps the author's", async () => {
    const text = [
      "The two boats made many more cross-",
      "ings than before, on time-limited and time-",
      "limited tickets for the Anglo-",
      "Irish route.",
    ];
    expect(await markdownOf([lines(text)])).toContain(
      "crossings than before, on time-limited and time-limited tickets for the Anglo-Irish route.",
    );
  });

  test("has no running header in a sentence that crosses pages", async () => {
    const page = (number, texts) => [["Harbour Board", 72, 760], ...lines(texts), [`Page ${number}`, 300, 30]];
    const pages = [
      page(1, [PROSE, "In summer it also calls at each of the three islands that lie to the"]),
      page(2, ["west of the bay. Dogs travel free."]),
    ];
    const markdown = await markdownOf(pages);
    expect(markdown).toMatch(/lie to the west of the bay\.\n\n## Page 2\n\nDogs travel free\.$/);
    expect(markdown.match(/Harbour Board/g)).toHaveLength(1);
  });

  test("keeps lines that only count up as the pages do", async () => {
    const pages = [1, 2, 3].map((number) => [[`Invoice 100${number}`, 72, 760], ...lines([PROSE, PROSE])]);
    expect((await markdownOf(pages)).match(/Invoice 100\d/g)).toHaveLength(3);
  });

  test("marks superscripts, and leaves out what is clipped away", async () => {
    const page = [["About 10", 72, 700], ["5", 116.5, 704, 7], "q 0 0 50 50 re W n", ["Draft", 72, 600], "Q"];
    expect(await markdownOf([page])).toBe("## Page 1\n\nAbout 10^5");
  });

  test("has links and form values in their places", async () => {
    const annotations = [
      "<< /Subtype /Link /Rect [92 695 130 712] /A << /S /URI /URI (https://a.example/fares) >> >>",
      "<< /Subtype /Widget /FT /Tx /T (f1) /V (Oban) /Rect [100 645 200 662] >>",
      "<< /Subtype /Widget /FT /Btn /T (f2) /V /Yes /AS /Yes /AP << /N << /Yes @3 >> >> /Rect [56 598 68 610] >>",
    ];
    const options = { page: "/Annots [@0 @1 @2]", objects: [...annotations, streamObject("", "")] };
    const page = await read(
      makePdf(
        [
          [
            ["See fares", 72, 700],
            ["Port:", 72, 650],
            ["Return", 72, 600],
          ],
        ],
        options,
      ),
    );
    expect(page.markdown).toBe("## Page 1\n\nSee [fares](https://a.example/fares)\n\nPort: Oban\n\n[x] Return");
    expect(page.links).toEqual([{ text: "fares", url: "https://a.example/fares" }]);
  });

  test("has the comments of any mark, and names its attached files", async () => {
    const objects = [
      "<< /Subtype /Circle /Rect [200 695 260 712] /Contents (Too dear) >>",
      "<< /Type /Filespec /F (fares.xlsx) /EF << /F @2 >> >>",
      streamObject("", "x"),
    ];
    const catalog = "/Names << /EmbeddedFiles << /Names [(fares.xlsx) @1] >> >>";
    const page = await read(makePdf([[["Fare 9.80", 72, 700]]], { page: "/Annots [@0]", catalog, objects }));
    expect(page.markdown).toContain("(Comment: Too dear)");
    expect(page.notes).toEqual([expect.stringMatching(/attached.*fares\.xlsx/s)]);
  });
});

describe("fonts", () => {
  const font = (extra = "") =>
    `/F4 << /Type /Font /Subtype /Type0 /BaseFont /X /Encoding /Identity-H ${extra} /DescendantFonts [<< /Type /Font /Subtype /CIDFontType2 /BaseFont /X /DW 500 /CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> /FontDescriptor << /FontName /X /Flags 4 >> >>] >>`;
  const hex = (codes) => codes.map((code) => code.toString(16).padStart(4, "0")).join("");
  const glyphs = (codes) => `BT /F4 11 Tf 72 600 Td <${hex(codes)}> Tj ET`;
  const codesOf = (text) => [...text].map((char) => char.charCodeAt(0));

  test("with no Unicode map are recovered when their glyphs are in the standard order", async () => {
    const page = await read(makePdf([[glyphs(codesOf(PROSE).map((code) => code - 29))]], { fonts: font() }));
    expect(page).toMatchObject({ markdown: `## Page 1\n\n${PROSE}`, notes: [expect.stringContaining("inferred")] });
  });

  test("with no Unicode map are otherwise reported", async () => {
    const subset = glyphs([...PROSE].map((char) => [...new Set(PROSE)].indexOf(char) + 1));
    const page = await read(makePdf([[...lines([PROSE]), subset]], { fonts: font() }));
    expect(page).toMatchObject({
      markdown: `## Page 1\n\n${PROSE}\n\n\ufffd\ufffd\ufffd`,
      notes: [expect.stringContaining("could not be decoded")],
    });
    await expect(read(makePdf([[subset]], { fonts: font() }))).rejects.toThrow("no Unicode map");
  });

  test("give Arabic in reading order, with a ligature's letters in theirs", async () => {
    const chars = ["م", "لا", "س", " ", "1", "2"].map((text, index) => `<${hex([index + 1])}> <${hex(codesOf(text))}>`);
    const map = `begincmap 1 begincodespacerange <0000> <ffff> endcodespacerange 6 beginbfchar ${chars.join(" ")} endbfchar endcmap`;
    const options = { fonts: font("/ToUnicode @0"), objects: [streamObject("", map)] };
    expect(await markdownOf([[glyphs([5, 6, 4, 1, 2, 3])]], options)).toBe("## Page 1\n\nسلام 12");
  });
});

test("a PDF of 2,000 pages is read whole, and a lower limit is reported", async () => {
  const long = makePdf(Array.from({ length: 2000 }, (_, index) => `Leaf number ${index + 1}.`));
  expect((await read(long)).markdown).toMatch(/Leaf number 2000\.$/);
  expect((await read(long, { limits: { maxPdfPages: 2 } })).notes).toEqual([
    expect.stringContaining("first 2 of 2000 pages"),
  ]);
});

test.each([
  ["blank", makePdf([[], []])],
  ["@webtools/ocr", makePdf([SCANNED_PAGE], withScan())],
  ["password", makePdf(["Secret"], { locked: true })],
  ["damaged", makePdf(["Cut"]).subarray(0, 60)],
])("a PDF that cannot be read says why: %s", async (cause, body) => {
  await expect(read(body)).rejects.toMatchObject({
    code: "unsupported_content",
    message: expect.stringContaining(cause),
  });
});

test("a writer's placeholder is not a title", async () => {
  expect((await read(makePdf(["Fares."], { title: "untitled" }))).title).toBe("");
});
