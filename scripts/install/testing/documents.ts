import { gzipSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { makePdf } from "../../../packages/core/src/testing/pdf.ts";

const OOXML = "http://schemas.openxmlformats.org";
const RELATIONSHIP = `${OOXML}/officeDocument/2006/relationships`;
const ODF = "urn:oasis:names:tc:opendocument:xmlns";

const zip = (files) => zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
const relationship = (type, target) =>
  `<Relationships xmlns="${OOXML}/package/2006/relationships"><Relationship Id="r1" Type="${RELATIONSHIP}/${type}" Target="${target}"/></Relationships>`;

function officePackage(main, mainType, parts) {
  const type = `application/vnd.openxmlformats-officedocument.${mainType}.main+xml`;
  return zip({
    "[Content_Types].xml": `<Types xmlns="${OOXML}/package/2006/content-types"><Override PartName="/${main}" ContentType="${type}"/></Types>`,
    "_rels/.rels": relationship("officeDocument", main),
    ...parts,
  });
}

const docx = (text) =>
  officePackage("word/document.xml", "wordprocessingml.document", {
    "word/document.xml": `<w:document xmlns:w="${OOXML}/wordprocessingml/2006/main"><w:body><w:p><w:r><w:t>${text}</w:t></w:r></w:p></w:body></w:document>`,
  });

const xlsx = (text) =>
  officePackage("xl/workbook.xml", "spreadsheetml.sheet", {
    "xl/workbook.xml": `<workbook xmlns="${OOXML}/spreadsheetml/2006/main" xmlns:r="${RELATIONSHIP}"><sheets><sheet name="Log" sheetId="1" r:id="r1"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relationship("worksheet", "worksheets/sheet1.xml"),
    "xl/worksheets/sheet1.xml": `<worksheet xmlns="${OOXML}/spreadsheetml/2006/main"><sheetData><row r="1"><c r="A1" t="inlineStr"><is><t>${text}</t></is></c></row></sheetData></worksheet>`,
  });

const pptx = (text) =>
  officePackage("ppt/presentation.xml", "presentationml.presentation", {
    "ppt/presentation.xml": `<p:presentation xmlns:p="${OOXML}/presentationml/2006/main" xmlns:r="${RELATIONSHIP}"><p:sldIdLst><p:sldId id="256" r:id="r1"/></p:sldIdLst></p:presentation>`,
    "ppt/_rels/presentation.xml.rels": relationship("slide", "slides/slide1.xml"),
    "ppt/slides/slide1.xml": `<p:sld xmlns:p="${OOXML}/presentationml/2006/main" xmlns:a="${OOXML}/drawingml/2006/main"><p:cSld><p:spTree><p:sp><p:txBody><a:p><a:r><a:t>${text}</a:t></a:r></a:p></p:txBody></p:sp></p:spTree></p:cSld></p:sld>`,
  });

const odt = (text) =>
  zip({
    mimetype: "application/vnd.oasis.opendocument.text",
    "content.xml": `<office:document-content xmlns:office="${ODF}:office:1.0" xmlns:text="${ODF}:text:1.0"><office:body><office:text><text:p>${text}</text:p></office:text></office:body></office:document-content>`,
  });

const epub = (text) =>
  zip({
    mimetype: "application/epub+zip",
    "META-INF/container.xml": `<container xmlns="${ODF}:container"><rootfiles><rootfile full-path="book.opf"/></rootfiles></container>`,
    "book.opf": `<package xmlns="http://www.idpf.org/2007/opf"><manifest><item id="a" href="a.xhtml" media-type="application/xhtml+xml"/></manifest><spine><itemref idref="a"/></spine></package>`,
    "a.xhtml": `<html xmlns="http://www.w3.org/1999/xhtml"><body><p>${text}</p></body></html>`,
  });

/** A small file of each kind that core reads, by name. Each holds `text`. */
export const documentsWith = (text) => ({
  "log.pdf": makePdf([text]),
  "log.docx": docx(text),
  "log.xlsx": xlsx(text),
  "log.pptx": pptx(text),
  "log.odt": odt(text),
  "log.epub": epub(text),
  "log.rtf": `{\\rtf1 ${text}}`,
  "log.txt.gz": gzipSync(text),
  "log.ipynb": JSON.stringify({ cells: [{ cell_type: "markdown", source: [text] }], nbformat: 4 }),
  "log.html": `<style>.off { display: none }</style><p>${text}</p>`,
  "log.md": `# Log\n\n${text}`,
  "log.json": JSON.stringify({ entry: text }),
  "log.csv": `year,entry\n1874,${text}`,
  "log.rss": `<rss><channel><title>Log</title><item><title>1874</title><description>${text}</description></item></channel></rss>`,
  "log.txt": text,
  // Not UTF-8, so its encoding has to be guessed.
  "latin.txt": Buffer.from(`Le phare éclaire la côte près du château. ${text}`, "latin1"),
});
