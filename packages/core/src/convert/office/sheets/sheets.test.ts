import { expect, test } from "vitest";
import { OOXML, ooxml, openDocument, RELATIONS, read, relations } from "../../../testing/office.ts";

test("a workbook shows its sheet's name and formats, and says what it left out", async () => {
  const main = `xmlns="${OOXML}/spreadsheetml/2006/main"`;
  const label = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  const rows = [
    `<row r="1">${label("Day")}${label("Full")}${label("Sum")}</row>`,
    '<row r="2"><c r="A2" s="1"><v>47882</v></c><c r="B2" s="2"><v>0.125</v></c><c r="C2"><f>B2*2</f><v/></c></row>',
    `<row r="3" hidden="1">${label("Secret")}</row>`,
  ];
  const body = ooxml("xl/workbook.xml", "spreadsheetml.sheet", {
    "xl/workbook.xml": `<workbook ${main} xmlns:r="${RELATIONS}"><sheets><sheet name="Q1 &amp; Q2" sheetId="1" r:id="r0"/><sheet name="Old" state="hidden" sheetId="2" r:id="r0"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations(["worksheet", "worksheets/sheet1.xml"], ["styles", "styles.xml"]),
    "xl/styles.xml": `<styleSheet ${main}><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="10"/></cellXfs></styleSheet>`,
    "xl/worksheets/sheet1.xml": `<worksheet ${main}><sheetData>${rows.join("")}</sheetData></worksheet>`,
    "xl/comments1.xml": `<comments ${main}><commentList><comment ref="A1"/></commentList></comments>`,
  });
  expect(await read(body)).toMatchObject({
    markdown: "## Q1 & Q2\n\n| Day | Full | Sum |\n| --- | --- | --- |\n| 2031-02-03 | 12.50% | =B2*2 |",
    notes: [
      "Left out of this file: hidden sheets, hidden rows, comments.",
      expect.stringContaining("no stored result"),
    ],
  });
});

/** What a workbook shows for each pair of a format, which is a built-in one's number or a code, and a value. */
async function shownCells(cells, properties = "") {
  const main = `xmlns="${OOXML}/spreadsheetml/2006/main"`;
  const ids = cells.map(([format], index) => (typeof format === "number" ? format : 164 + index));
  const codes = cells.map(([format], index) => `<numFmt numFmtId="${164 + index}" formatCode="${format}"/>`);
  const rows = cells.map(([, value], index) => `<row><c s="${index}"><f>A1</f><v>${value}</v></c></row>`);
  const { markdown } = await read(
    ooxml("xl/workbook.xml", "spreadsheetml.sheet", {
      "xl/workbook.xml": `<workbook ${main} xmlns:r="${RELATIONS}">${properties}<sheets><sheet name="A" sheetId="1" r:id="r0"/></sheets></workbook>`,
      "xl/_rels/workbook.xml.rels": relations(["worksheet", "worksheets/sheet1.xml"], ["styles", "styles.xml"]),
      "xl/styles.xml": `<styleSheet ${main}><numFmts>${codes.join("")}</numFmts><cellXfs>${ids.map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></styleSheet>`,
      "xl/worksheets/sheet1.xml": `<worksheet ${main}><sheetData>${rows.join("")}</sheetData></worksheet>`,
    }),
  );
  return markdown.match(/(?<=^\| )(?!---).*(?= \|$)/gm);
}

test("a cell shows in its own format, and a date in the locale's format as ISO", async () => {
  const cells = [
    [17, 47882, "Feb-31"],
    [18, 0.6, "2:24 PM"],
    ["dd/mm/yyyy", 47882, "03/02/2031"],
    ["[$-407]d\\. mmmm yyyy;@", 47882, "3. Februar 2031"],
    ["dddd &quot;&lt;am&gt;&quot;", 47882, "Monday <am>"],
    ["[h]:mm", 1.5, "36:00"],
    ["mm:ss.0", 0.00123, "01:46.3"],
    [14, 47882, "2031-02-03"],
    ["[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", 47882, "2031-02-03"],
    ["0.0%", 0.125, "12.5%"],
    ["#,##0.00\\ [$€-407]", 1234.5, "1,234.50 €"],
    ["&quot;$&quot;#,##0;\\(&quot;$&quot;#,##0\\)", -1234567, "($1,234,567)"],
    ["00000", 501, "00501"],
  ];
  expect(await shownCells(cells)).toEqual(cells.map(([, , shown]) => shown));
});

test("a formula's 0 is no result in a workbook that asks to be computed", async () => {
  expect(await shownCells([[0, 0]])).toEqual(["0"]);
  expect(await shownCells([[0, 0]], '<calcPr fullCalcOnLoad="1"/>')).toEqual(["=A1"]);
});

test("a workbook that counts from 1904 moves its dates and not its durations", async () => {
  const cells = [
    ["d mmm yyyy", 46420],
    ["[h]:mm", 1.5],
  ];
  expect(await shownCells(cells, '<workbookPr date1904="1"/>')).toEqual(["3 Feb 2031", "36:00"]);
});

test("an OpenDocument sheet says that it has hidden rows", async () => {
  const row = (text, attributes = "") =>
    `<table:table-row ${attributes}><table:table-cell office:value-type="string"><text:p>${text}</text:p></table:table-cell></table:table-row>`;
  const table = `<table:table table:name="Ports">${row("Port")}${row("Secret", 'table:visibility="collapse"')}${row("Oban")}</table:table>`;
  expect(await read(openDocument("spreadsheet", table))).toMatchObject({
    markdown: "## Ports\n\n| Port |\n| --- |\n| Oban |",
    notes: ["Left out of this file: hidden rows."],
  });
});

test("an OpenDocument sheet loses its hidden columns, where one cell stands for several too", async () => {
  const cell = (text, repeats = 1) =>
    `<table:table-cell table:number-columns-repeated="${repeats}" office:value-type="string"><text:p>${text}</text:p></table:table-cell>`;
  const columns = '<table:table-column/><table:table-column table:visibility="collapse"/><table:table-column/>';
  const rows = [cell("Port") + cell("Secret") + cell("Fare"), cell("n/a", 2) + cell("4")];
  const table = `<table:table table:name="Ports">${columns}${rows.map((row) => `<table:table-row>${row}</table:table-row>`).join("")}</table:table>`;
  expect(await read(openDocument("spreadsheet", table))).toMatchObject({
    markdown: "## Ports\n\n| Port | Fare |\n| --- | --- |\n| n/a | 4 |",
    notes: ["Left out of this file: hidden columns."],
  });
});

test("an OpenDocument formula with no stored result shows as its text", async () => {
  const table = `<table:table table:name="Sums"><table:table-row><table:table-cell table:formula="of:=1+2"/></table:table-row></table:table>`;
  expect(await read(openDocument("spreadsheet", table))).toMatchObject({
    markdown: expect.stringContaining("| =1+2 |"),
    notes: [expect.stringContaining("no stored result")],
  });
});

/** A workbook of one sheet. `targets` are the sheet's relationships. */
const xlsx = (rows, { after = "", targets = [], files = {} } = {}) =>
  ooxml("xl/workbook.xml", "spreadsheetml.sheet", {
    "xl/workbook.xml": '<workbook><sheets><sheet name="A" r:id="r0"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels": relations(["worksheet", "sheet.xml"], ["sharedStrings", "strings.xml"]),
    "xl/sheet.xml": `<worksheet><sheetData>${rows}</sheetData>${after}</worksheet>`,
    "xl/_rels/sheet.xml.rels": relations(...targets),
    ...files,
  });
const textCell = (at, text) => `<c r="${at}" t="inlineStr"><is><t>${text}</t></is></c>`;

test("a sheet keeps its links and text boxes", async () => {
  const formula = '<c r="B2" t="str"><f>HYPERLINK("https://b.example/2","Plan")</f><v>Plan</v></c>';
  const rows = `<row>${textCell("A1", "Pack")}${textCell("B1", "Map")}</row><row>${textCell("A2", "Get")}${formula}</row>`;
  const page = await read(
    xlsx(rows, {
      after: '<hyperlinks><hyperlink ref="A2" r:id="r0"/></hyperlinks>',
      targets: [
        ["hyperlink", "https://a.example/1"],
        ["drawing", "drawing.xml"],
      ],
      files: {
        "xl/drawing.xml":
          "<wsDr><twoCellAnchor><sp><txBody><p><r><t>Without VAT</t></r></p></txBody></sp></twoCellAnchor></wsDr>",
      },
    }),
  );
  expect(page.markdown).toContain("| [Get](https://a.example/1) | [Plan](https://b.example/2) |\n\nWithout VAT");
  expect(page.links).toHaveLength(2);
});

test("a sheet's page headers and footers follow it, without their codes and page numbers", async () => {
  const header = '&amp;LR&amp;&amp;D&amp;C&amp;"Arial,Bold"&amp;14&amp;KFF0000Without VAT&amp;R&amp;A';
  const margins = `<oddHeader>${header}</oddHeader><oddFooter>Page &amp;P of &amp;N</oddFooter><evenFooter>Unused</evenFooter><firstFooter>Draft</firstFooter>`;
  const excel = xlsx(`<row>${textCell("A1", "a")}</row>`, {
    after: `<headerFooter differentFirst="1">${margins}</headerFooter>`,
  });
  const regions = ["R&amp;D", "Without VAT", "<sheet-name>???</sheet-name>"].map(
    (text) => `<region-left><p>${text}</p></region-left>`,
  );
  const footers = "<footer><p>Page <page-number>1</page-number></p></footer><footer-first><p>Draft</p></footer-first>";
  const open = openDocument(
    "spreadsheet",
    '<table:table table:name="A" table:style-name="t"><table:table-row><table:table-cell><text:p>a</text:p></table:table-cell></table:table-row></table:table>',
    {
      styles: '<style:style style:name="t" style:master-page-name="M"/>',
      files: {
        "styles.xml": `<s><master-page name="M"><header>${regions.join("")}</header>${footers}</master-page></s>`,
      },
    },
  );
  for (const body of [excel, open]) {
    expect((await read(body)).markdown).toBe(
      "## A\n\n| a |\n| --- |\n\nPage header: R&D\n\nPage header: Without VAT\n\nPage footer: Draft",
    );
  }
});

test("a merged cell fills its places, and a cell's runs are as shown", async () => {
  const strings =
    '<sst><si><r><t>10</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>5</t></r><rPh><t>x</t></rPh></si><si><r><rPr><strike/></rPr><t>8</t></r><r><t> 9</t></r></si></sst>';
  const rows = `<row>${textCell("A1", "Oban")}<c t="s"><v>0</v></c></row><row><c r="B2" t="s"><v>1</v></c></row>`;
  const after = '<mergeCells><mergeCell ref="A1:A1048576"/></mergeCells>';
  expect((await read(xlsx(rows, { after, files: { "xl/strings.xml": strings } }))).markdown).toBe(
    "## A\n\n| Oban | 10^5 |\n| --- | --- |\n| Oban | ~~8~~ 9 |",
  );
});

test("a cell in the far corner costs one row and one column", async () => {
  const rows = `<row>${textCell("A1", "a")}${textCell("B1", "b")}</row><row r="1048576">${textCell("XFD1048576", "z")}</row>`;
  expect((await read(xlsx(rows))).markdown).toBe("## A\n\n| a | b | |\n| --- | --- | --- |\n| | | z |");
});

const repeated = (rows, columns, content) =>
  `<table:table-row table:number-rows-repeated="${rows}"><table:table-cell table:number-columns-repeated="${columns}">${content}</table:table-cell></table:table-row>`;
const ods = (rows) => openDocument("spreadsheet", `<table:table table:name="A">${rows}</table:table>`);

test("an OpenDocument sheet's empty repeats cost nothing, and its links and text boxes stay", async () => {
  const box =
    "<table:shapes><draw:frame><draw:text-box><text:p>Without VAT</text:p></draw:text-box></draw:frame></table:shapes>";
  const link = '<text:p><text:a xlink:href="https://a.example/1">Get</text:a></text:p>';
  const { markdown } = await read(
    ods(box + repeated(1, 1, "<text:p>a</text:p>") + repeated(1e9, 16_384, "") + repeated(1, 1, link)),
  );
  expect(markdown).toBe("## A\n\n| a |\n| --- |\n| [Get](https://a.example/1) |\n\nWithout VAT");
});

test.each([
  ["repeated rows", ods(repeated(100_000, 1, "<text:p>x</text:p>"))],
  ["repeated cells", ods(repeated(1_000_000, 16_000, "<text:p>x</text:p>"))],
  [
    "one long string in many cells",
    xlsx('<row><c t="s"><v>0</v></c></row>'.repeat(500), {
      files: { "xl/strings.xml": `<sst><si><t>${"x".repeat(30_000)}</t></si></sst>` },
    }),
  ],
])("%s past the limit are refused", async (_, body) => {
  await expect(read(body, { limits: { maxBytes: 1_000_000 } })).rejects.toMatchObject({
    code: "too_large",
    message: expect.stringContaining("as text"),
  });
});
