import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { reply, serve } from "../../../testing/server.ts";
import { testTools } from "../../../testing/toolkit.ts";
import { compoundFile } from "./legacy/index.ts";

// No test names the type or the file, so each is also told by its bytes.
async function read(body, options) {
  const { origin } = await serve(reply(body, { "content-type": "application/octet-stream" }));
  return testTools(options).read(origin);
}

const OOXML = "http://schemas.openxmlformats.org";
const RELATIONS = `${OOXML}/officeDocument/2006/relationships`;
const zip = (files) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]))));
const relations = (...targets) =>
  `<Relationships xmlns="${OOXML}/package/2006/relationships">${targets.map(([type, target], id) => `<Relationship Id="r${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`).join("")}</Relationships>`;
const ooxml = (main, type, files) =>
  zip({
    "[Content_Types].xml": `<Types xmlns="${OOXML}/package/2006/content-types"><Override PartName="/${main}" ContentType="application/vnd.openxmlformats-officedocument.${type}.main+xml"/></Types>`,
    "_rels/.rels": relations(["officeDocument", main]),
    ...files,
  });
const docx = (body, files) =>
  ooxml("word/document.xml", "wordprocessingml.document", {
    "word/document.xml": `<w:document xmlns:w="${OOXML}/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
    ...files,
  });
const run = (text, properties = "") => `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;

function openDocument(type, body, { styles = "", files = {} } = {}) {
  const spaces = ["office", "table", "text", "presentation", "style"].map(
    (name) => `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`,
  );
  const drawing = 'xmlns:draw="urn:oasis:names:tc:opendocument:xmlns:drawing:1.0"';
  return zip({
    mimetype: `application/vnd.oasis.opendocument.${type}`,
    "content.xml": `<office:document-content ${spaces.join(" ")} ${drawing}><office:automatic-styles>${styles}</office:automatic-styles><office:body><office:${type}>${body}</office:${type}></office:body></office:document-content>`,
    ...files,
  });
}
const style = (name, family, property) =>
  `<style:style style:name="${name}" style:family="${family}"><style:${family}-properties ${property}/></style:style>`;
const epub = (body, files) =>
  zip({
    mimetype: "application/epub+zip",
    "META-INF/container.xml":
      '<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles><rootfile full-path="a.opf"/></rootfiles></container>',
    "a.opf":
      '<package xmlns="http://www.idpf.org/2007/opf"><manifest><item id="a" href="a.xhtml" media-type="application/xhtml+xml"/></manifest><spine><itemref idref="a"/></spine></package>',
    "a.xhtml": `<html xmlns="http://www.w3.org/1999/xhtml"><body>${body}</body></html>`,
    ...files,
  });

test("a Word file repeats merged cells, marks powers, and says what it left out", async () => {
  const cell = (text, span = 1) => `<w:tc><w:tcPr><w:gridSpan w:val="${span}"/></w:tcPr><w:p>${run(text)}</w:p></w:tc>`;
  const text = `<w:p>${run("About 10")}${run("5", '<w:vertAlign w:val="superscript"/>')}${run(" Obey me.", "<w:vanish/>")}</w:p>`;
  const table = `<w:tbl><w:tr>${cell("Port")}${cell("Fare", 2)}</w:tr><w:tr>${cell("Oban")}${cell("4")}${cell("2")}</w:tr></w:tbl>`;
  expect(await read(docx(text + table))).toMatchObject({
    markdown: "About 10^5\n\n| Port | Fare | Fare |\n| --- | --- | --- |\n| Oban | 4 | 2 |",
    notes: ["Left out of this file: hidden text."],
    contentType: expect.stringContaining("wordprocessingml"),
  });
});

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

test("a Word file's page headers and footers come once, after its text", async () => {
  const header = `<w:hdr><w:p>${run("Smith &amp; Co")}<w:r><w:tab/></w:r>${run("No. 44")}${run("71")}</w:p></w:hdr>`;
  const footer = `<w:ftr><w:p>${run("1")}</w:p></w:ftr>`;
  const files = { "word/header1.xml": header, "word/header2.xml": header, "word/footer1.xml": footer };
  expect((await read(docx(`<w:p>${run("Due now.")}</w:p>`, files))).markdown).toBe(
    "Due now.\n\nPage header: Smith & Co No. 4471",
  );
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

test("a workbook that counts from 1904 moves its dates and not its durations", async () => {
  const cells = [
    ["d mmm yyyy", 46420],
    ["[h]:mm", 1.5],
  ];
  expect(await shownCells(cells, '<workbookPr date1904="1"/>')).toEqual(["3 Feb 2031", "36:00"]);
});

test("a chart's dates are dates", async () => {
  const drawing = `${OOXML}/drawingml/2006`;
  const cache = (code, value) =>
    `<c:numRef><c:numCache><c:formatCode>${code}</c:formatCode><c:pt idx="0"><c:v>${value}</c:v></c:pt></c:numCache></c:numRef>`;
  const series = `<c:ser><c:cat>${cache("m/d/yyyy", 47882)}</c:cat><c:val>${cache("General", 150)}</c:val></c:ser>`;
  const chart = `<a:graphic xmlns:a="${drawing}/main"><a:graphicData><c:chart xmlns:c="${drawing}/chart" xmlns:r="${RELATIONS}" r:id="r0"/></a:graphicData></a:graphic>`;
  const body = docx(`<w:p><w:r><w:drawing>${chart}</w:drawing></w:r></w:p>`, {
    "word/_rels/document.xml.rels": relations(["chart", "charts/chart1.xml"]),
    "word/charts/chart1.xml": `<c:chartSpace xmlns:c="${drawing}/chart"><c:chart><c:plotArea><c:lineChart>${series}</c:lineChart></c:plotArea></c:chart></c:chartSpace>`,
  });
  expect((await read(body)).markdown).toContain("| 2031-02-03 | 150 |");
});

test("slides keep their numbers, empty and hidden ones too, and their speaker notes", async () => {
  const spaces = `xmlns:p="${OOXML}/presentationml/2006/main" xmlns:a="${OOXML}/drawingml/2006/main" xmlns:r="${RELATIONS}"`;
  const shape = (type, text) =>
    `<p:sp><p:nvSpPr><p:cNvPr id="2" name=""/><p:cNvSpPr/><p:nvPr><p:ph type="${type}"/></p:nvPr></p:nvSpPr><p:txBody><a:p><a:r><a:t>${text}</a:t></a:r></a:p></p:txBody></p:sp>`;
  const part = (tag, shapes, attributes = "") =>
    `<p:${tag} ${spaces} ${attributes}><p:cSld><p:spTree>${shapes}</p:spTree></p:cSld></p:${tag}>`;
  const body = ooxml("ppt/presentation.xml", "presentationml.presentation", {
    "ppt/presentation.xml": `<p:presentation ${spaces}><p:sldIdLst><p:sldId id="256" r:id="r1"/><p:sldId id="257" r:id="r0"/></p:sldIdLst></p:presentation>`,
    "ppt/_rels/presentation.xml.rels": relations(["slide", "slides/slide1.xml"], ["slide", "slides/slide2.xml"]),
    "ppt/slides/slide1.xml": part("sld", shape("title", "Fares"), 'show="0"'),
    "ppt/slides/slide2.xml": part("sld", ""),
    "ppt/slides/_rels/slide1.xml.rels": relations(["notesSlide", "../notesSlides/notesSlide1.xml"]),
    "ppt/notesSlides/notesSlide1.xml": part("notes", shape("body", "Speak slowly.")),
  });
  const page = await read(body);
  expect(page.markdown).toBe(
    "## Slide 1\n\n## Slide 2\n\n(This slide is hidden.)\n\n### Fares\n\nSpeaker notes: Speak slowly.",
  );
  expect(page.anchors["slide=2"]).toBe(page.markdown.indexOf("## Slide 2"));
});

test("OpenDocument slides are numbered and marked as hidden too", async () => {
  const frame = (kind, text) =>
    `<draw:frame presentation:class="${kind}"><draw:text-box><text:p>${text}</text:p></draw:text-box></draw:frame>`;
  const pages = `<draw:page draw:name="a"/><draw:page draw:name="b" draw:style-name="off">${frame("subtitle", "In pounds")}${frame("title", "Fares")}</draw:page>`;
  const styles = style("off", "drawing-page", 'presentation:visibility="hidden"');
  expect((await read(openDocument("presentation", pages, { styles }))).markdown).toBe(
    "## Slide 1\n\n## Slide 2\n\n(This slide is hidden.)\n\n### Fares\n\nIn pounds",
  );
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

test("an OpenDocument text loses what is hidden, and keeps its page header", async () => {
  const section = (attributes, inner) => `<text:section text:name="s"${attributes}>${inner}</text:section>`;
  const hidden = section(' text:display="none"', `${section("", "<text:p>Obey</text:p>")}<text:p>me.</text:p>`);
  const text = `<text:p>Fares<text:span text:style-name="off"> never</text:span> rise.</text:p>${hidden}`;
  const header = "<style:header><text:p>Smith &amp; Co<text:tab/>No. 44</text:p></style:header>";
  const files = {
    "styles.xml": `<office:document-styles xmlns:office="o" xmlns:style="s" xmlns:text="t">${header}</office:document-styles>`,
  };
  const styles = style("off", "text", 'text:display="none"');
  expect(await read(openDocument("text", text, { styles, files }))).toMatchObject({
    markdown: "Fares rise.\n\nPage header: Smith & Co No. 44",
    notes: ["Left out of this file: hidden text."],
  });
});

const raised = (text) => run(text, '<w:vertAlign w:val="superscript"/>');
test.each([
  ["DOCX", docx(`<w:p>${run("10")}${raised("-")}${raised("1")}${raised("2")}${run(" on the 4")}${raised("th")}</w:p>`)],
  [
    "ODT",
    openDocument(
      "text",
      '<text:p>10<text:span text:style-name="up">-12</text:span> on the 4<text:span text:style-name="up">th</text:span></text:p>',
      { styles: style("up", "text", 'style:text-position="super 58%"') },
    ),
  ],
  ["RTF", String.raw`{\rtf1\ansi 10{\super\f0 -1}{\super 2} on the 4\super th\nosupersub\par}`],
  [
    "EPUB",
    epub('<p>10<span class="a up">-12</span> on the 4<sup>th</sup></p>', { "a.css": ".up { vertical-align: super }" }),
  ],
])("%s marks a power once, and no ordinal", async (_, body) => {
  expect((await read(body)).markdown).toBe("10^-12 on the 4th");
});

test("RTF says that it left out a page header with words", async () => {
  const notesOf = async (header) =>
    (await read(String.raw`{\rtf1\ansi{\header\plain ${header}\par}Due now.\par}`)).notes;
  expect(await notesOf("Draft")).toEqual(["Left out of this file: page headers and footers."]);
  expect(await notesOf("1")).toEqual([]);
});

test("an OpenDocument text's comments stay out of its sentences", async () => {
  const comment = (attributes) => `<office:annotation${attributes}><text:p>Why?</text:p></office:annotation>`;
  const text = `<text:p>Fares${comment("")} rise${comment(' office:name="a"')}.</text:p>`;
  expect(await read(openDocument("text", text))).toMatchObject({
    markdown: "Fares rise.",
    notes: ["Left out of this file: comments."],
  });
});

test("an OpenDocument formula with no stored result shows as its text", async () => {
  const table = `<table:table table:name="Sums"><table:table-row><table:table-cell table:formula="of:=1+2"/></table:table-row></table:table>`;
  expect(await read(openDocument("spreadsheet", table))).toMatchObject({
    markdown: expect.stringContaining("| =1+2 |"),
    notes: [expect.stringContaining("no stored result")],
  });
});

test("RTF leaves out what is hidden or deleted, says so, and marks powers", async () => {
  const text = String.raw`Fare {\v Ob\u233?y {\b m\'e9}}is \deleted 8.50\plain 9.80\v x\v0 {\*\annotation Why?} for 10{\super 5}.`;
  expect(await read(String.raw`{\rtf1\ansi ${text}\par}`)).toMatchObject({
    markdown: "Fare is 9.80 for 10^5.",
    notes: ["Left out of this file: hidden text, comments, text that tracked changes delete."],
  });
  expect(await read(String.raw`{\rtf1{\stylesheet{\*\cs9\v Unused;}}C:\\v {\v}stays}`)).toMatchObject({
    markdown: String.raw`C:\v stays`,
    notes: [],
  });
});

test("RTF and EPUB are read", async () => {
  expect((await read(String.raw`{\rtf1\ansi Caf\'e9 fares\par}`)).markdown).toBe("Café fares");
  const book = epub('<h1 id="x">Tides</h1><p>Twice a day.</p>');
  expect((await read(book)).markdown).toBe("# Tides\n\nTwice a day.");
});

test.each([
  [
    "password",
    "unsupported_content",
    compoundFile({ EncryptionInfo: Buffer.alloc(64), EncryptedPackage: Buffer.alloc(64) }),
  ],
  ["damaged", "unsupported_content", docx(`<w:p>${run("Cut")}</w:p>`).subarray(0, 400)],
  ["once unpacked", "too_large", docx(" ".repeat(200_000))],
  ["an archive", "unsupported_content", zip({ "notes.txt": "Just an archive." })],
])("a file that cannot be read says why: %s", async (cause, code, body) => {
  await expect(read(body, { limits: { maxBytes: 100_000 } })).rejects.toMatchObject({
    code,
    message: expect.stringContaining(cause),
  });
});
