import * as fc from "fast-check";
import { expect, test } from "vitest";
import { defaultLimits } from "../support/index.ts";
import { fuzz } from "../testing/fuzz.ts";
import { docx, epub, OOXML, ooxml, openDocument, RELATIONS, relations, run } from "../testing/office.ts";
import { makePdf } from "../testing/pdf.ts";
import { convert, readData, sniff } from "./index.ts";

const PARTS = [
  ..."*_`[]()!\\|#>~\"',;&{}",
  "**",
  "```",
  "](",
  "<br>",
  "<b>",
  "&amp;",
  "---",
  "f[0](x)",
  "é",
  "a b",
  "7",
];
// A letter keeps a cell from being a number or a rule, which some formats set differently.
const cell = fc
  .array(fc.constantFrom(...PARTS, "x"), { maxLength: 4 })
  .chain((parts) => fc.nat(parts.length).map((at) => parts.toSpliced(at, 0, "x").join("")));
const table = fc.array(fc.tuple(cell, cell), { minLength: 2, maxLength: 4 }).map((rows) => [["Key", "Value"], ...rows]);

const xml = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const grid = (rows, row, cell) =>
  rows.map((cells, y) => row(cells.map((text, x) => cell(text, x, y)).join(""), y)).join("");
const html = (rows) =>
  `<table>${grid(
    rows,
    (cells) => `<tr>${cells}</tr>`,
    (text, _, y) => (y ? `<td>${xml(text)}</td>` : `<th>${text}</th>`),
  )}</table>`;
const odf = (rows) =>
  `<table:table>${grid(
    rows,
    (cells) => `<table:table-row>${cells}</table:table-row>`,
    (text) => `<table:table-cell><text:p>${xml(text)}</text:p></table:table-cell>`,
  )}</table:table>`;
const markdown = (rows) =>
  grid(
    rows,
    (cells, y) => `|${cells}\n${y ? "" : "|-|-|\n"}`,
    (text) => ` ${text.replace(/[^\w é]|_/g, "\\$&")} |`,
  );

const FORMATS = {
  "a.html": html,
  "a.md": markdown,
  "a.ipynb": (rows) => JSON.stringify({ cells: [{ cell_type: "markdown", source: markdown(rows) }] }),
  "a.rss": (rows) => `<rss><channel><item><description>${xml(html(rows))}</description></item></channel></rss>`,
  "a.csv": (rows) => rows.map((cells) => cells.map((text) => `"${text.replaceAll('"', '""')}"`).join()).join("\n"),
  "a.epub": (rows) => epub(html(rows)),
  "a.odt": (rows) => openDocument("text", odf(rows)),
  "a.ods": (rows) => openDocument("spreadsheet", odf(rows)),
  "a.docx": (rows) =>
    docx(
      `<w:tbl>${grid(
        rows,
        (cells) => `<w:tr>${cells}</w:tr>`,
        (text) => `<w:tc><w:p>${run(xml(text))}</w:p></w:tc>`,
      )}</w:tbl>`,
    ),
  "a.rtf": (rows) =>
    `{\\rtf1\\ansi ${grid(
      rows,
      (cells) => `\\trowd\\cellx3000\\cellx6000 ${cells}\\row `,
      (text) => `\\intbl ${text.replace(/[\\{}]/g, "\\$&").replaceAll("é", "\\'e9")}\\cell `,
    )}\\pard}`,
  "a.xlsx": (rows) =>
    ooxml("xl/workbook.xml", "spreadsheetml.sheet", {
      "xl/workbook.xml": '<workbook><sheets><sheet name="A" r:id="r0"/></sheets></workbook>',
      "xl/_rels/workbook.xml.rels": relations(["worksheet", "sheet.xml"]),
      "xl/sheet.xml": `<worksheet><sheetData>${grid(
        rows,
        (cells) => `<row>${cells}</row>`,
        (text, x, y) => `<c r="${"AB"[x]}${y + 1}" t="inlineStr"><is><t>${xml(text)}</t></is></c>`,
      )}</sheetData></worksheet>`,
    }),
  "a.pptx": (rows) => {
    const spaces = `xmlns:p="${OOXML}/presentationml/2006/main" xmlns:a="${OOXML}/drawingml/2006/main" xmlns:r="${RELATIONS}"`;
    const cells = grid(
      rows,
      (row) => `<a:tr>${row}</a:tr>`,
      (text) => `<a:tc><a:txBody><a:p><a:r><a:t>${xml(text)}</a:t></a:r></a:p></a:txBody></a:tc>`,
    );
    return ooxml("ppt/presentation.xml", "presentationml.presentation", {
      "ppt/presentation.xml": `<p:presentation ${spaces}><p:sldIdLst><p:sldId id="256" r:id="r0"/></p:sldIdLst></p:presentation>`,
      "ppt/_rels/presentation.xml.rels": relations(["slide", "slide.xml"]),
      "ppt/slide.xml": `<p:sld ${spaces}><p:cSld><p:spTree><p:graphicFrame><a:graphic><a:graphicData><a:tbl>${cells}</a:tbl></a:graphicData></a:graphic></p:graphicFrame></p:spTree></p:cSld></p:sld>`,
    });
  },
  "a.pdf": (rows) =>
    makePdf([
      rows.flatMap((cells, y) =>
        cells.flatMap((text, x) => [
          `${70 + 220 * x} ${694 - 22 * y} 220 22 re S`,
          [text.replace(/[\\()]/g, "\\$&"), 76 + 220 * x, 700 - 22 * y],
        ]),
      ),
    ]),
};

test.each(Object.entries(FORMATS))(
  "a table with any text in its cells comes out the same from %s",
  async (name, build) => {
    await fc.assert(
      fc.asyncProperty(table, async ([columns, ...rows]) => {
        const body = Buffer.from(build([columns, ...rows]));
        const content = await sniff(body, "", name);
        const { document } = await convert({ body, content, view: "full", limits: defaultLimits });
        expect(readData(document).tables).toMatchObject([{ columns, rows }]);
      }),
      { ...fuzz, numRuns: fuzz.numRuns / 8 },
    );
  },
);
