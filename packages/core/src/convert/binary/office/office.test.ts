import CFB from "cfb";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { reply, serve } from "../../../testing/server.ts";
import { testTools } from "../../../testing/toolkit.ts";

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
const docx = (body) =>
  ooxml("word/document.xml", "wordprocessingml.document", {
    "word/document.xml": `<w:document xmlns:w="${OOXML}/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
  });
const run = (text, properties = "") => `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;

function openDocument(type, body) {
  const spaces = ["office", "table", "text", "presentation"].map(
    (name) => `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`,
  );
  const drawing = 'xmlns:draw="urn:oasis:names:tc:opendocument:xmlns:drawing:1.0"';
  return zip({
    mimetype: `application/vnd.oasis.opendocument.${type}`,
    "content.xml": `<office:document-content ${spaces.join(" ")} ${drawing}><office:body><office:${type}>${body}</office:${type}></office:body></office:document-content>`,
  });
}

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

test("OpenDocument slides are numbered too", async () => {
  const frame = (kind, text) =>
    `<draw:frame presentation:class="${kind}"><draw:text-box><text:p>${text}</text:p></draw:text-box></draw:frame>`;
  const pages = `<draw:page draw:name="a"/><draw:page draw:name="b">${frame("subtitle", "In pounds")}${frame("title", "Fares")}</draw:page>`;
  expect((await read(openDocument("presentation", pages))).markdown).toBe(
    "## Slide 1\n\n## Slide 2\n\n### Fares\n\nIn pounds",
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

test("RTF and EPUB are read", async () => {
  expect((await read(String.raw`{\rtf1\ansi Caf\'e9 fares\par}`)).markdown).toBe("Café fares");
  const book = zip({
    mimetype: "application/epub+zip",
    "META-INF/container.xml":
      '<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles><rootfile full-path="a.opf"/></rootfiles></container>',
    "a.opf":
      '<package xmlns="http://www.idpf.org/2007/opf"><manifest><item id="a" href="a.xhtml" media-type="application/xhtml+xml"/></manifest><spine><itemref idref="a"/></spine></package>',
    "a.xhtml":
      '<html xmlns="http://www.w3.org/1999/xhtml"><body><h1 id="x">Tides</h1><p>Twice a day.</p></body></html>',
  });
  expect((await read(book)).markdown).toBe("# Tides\n\nTwice a day.");
});

function lockedFile() {
  const file = CFB.utils.cfb_new();
  for (const name of ["EncryptionInfo", "EncryptedPackage"]) CFB.utils.cfb_add(file, name, Buffer.alloc(64, 1));
  return CFB.write(file, { type: "buffer" });
}

test.each([
  ["password", "unsupported_content", lockedFile()],
  ["damaged", "unsupported_content", docx(`<w:p>${run("Cut")}</w:p>`).subarray(0, 400)],
  ["once unpacked", "too_large", docx(" ".repeat(200_000))],
  ["application/zip", "unsupported_content", zip({ "notes.txt": "Just an archive." })],
])("a file that cannot be read says why: %s", async (cause, code, body) => {
  await expect(read(body, { limits: { maxBytes: 100_000 } })).rejects.toMatchObject({
    code,
    message: expect.stringContaining(cause),
  });
});
