import { gzipSync } from "node:zlib";
import { doc, ppt, xls } from "../../../packages/core/src/testing/legacy-office.ts";
import {
  docx,
  epub,
  OOXML,
  ooxml,
  openDocument,
  RELATIONS,
  relations,
  run,
} from "../../../packages/core/src/testing/office.ts";
import { makePdf } from "../../../packages/core/src/testing/pdf.ts";

const xlsx = (text) =>
  ooxml("xl/workbook.xml", "spreadsheetml.sheet", {
    "xl/workbook.xml": `<workbook xmlns="${OOXML}/spreadsheetml/2006/main" xmlns:r="${RELATIONS}"><sheets><sheet name="Log" sheetId="1" r:id="r0"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations(["worksheet", "worksheets/sheet1.xml"]),
    "xl/worksheets/sheet1.xml": `<worksheet xmlns="${OOXML}/spreadsheetml/2006/main"><sheetData><row r="1"><c r="A1" t="inlineStr"><is><t>${text}</t></is></c></row></sheetData></worksheet>`,
  });

const pptx = (text) =>
  ooxml("ppt/presentation.xml", "presentationml.presentation", {
    "ppt/presentation.xml": `<p:presentation xmlns:p="${OOXML}/presentationml/2006/main" xmlns:r="${RELATIONS}"><p:sldIdLst><p:sldId id="256" r:id="r0"/></p:sldIdLst></p:presentation>`,
    "ppt/_rels/presentation.xml.rels": relations(["slide", "slides/slide1.xml"]),
    "ppt/slides/slide1.xml": `<p:sld xmlns:p="${OOXML}/presentationml/2006/main" xmlns:a="${OOXML}/drawingml/2006/main"><p:cSld><p:spTree><p:sp><p:txBody><a:p><a:r><a:t>${text}</a:t></a:r></a:p></p:txBody></p:sp></p:spTree></p:cSld></p:sld>`,
  });

/** A small file of each kind that core reads, by name. Each holds `text`. */
export const documentsWith = (text) => ({
  "log.pdf": makePdf([text]),
  "log.docx": docx(`<w:p>${run(text)}</w:p>`),
  "log.xlsx": xlsx(text),
  "log.pptx": pptx(text),
  "log.doc": doc(text),
  "log.xls": xls(text),
  "log.ppt": ppt(text),
  "log.ods": openDocument(
    "spreadsheet",
    `<table:table table:name="Log"><table:table-row><table:table-cell office:value-type="string"><text:p>${text}</text:p></table:table-cell></table:table-row></table:table>`,
  ),
  "log.odp": openDocument(
    "presentation",
    `<draw:page><draw:frame><draw:text-box><text:p>${text}</text:p></draw:text-box></draw:frame></draw:page>`,
  ),
  "log.odt": openDocument("text", `<text:p>${text}</text:p>`),
  "log.epub": epub(`<p>${text}</p>`),
  "log.rtf": `{\\rtf1 ${text}}`,
  "log.txt.gz": gzipSync(text),
  "log.ipynb": JSON.stringify({ cells: [{ cell_type: "markdown", source: [text] }], nbformat: 4 }),
  "log.html": `<style>.off { display: none }</style><p>${text}</p>`,
  "log.md": `# Log\n\n${text}`,
  "log.json": JSON.stringify({ entry: text }),
  "log.yaml": `log:\n  entry: ${text}`,
  "log.csv": `year,entry\n1874,${text}`,
  "log.rss": `<rss><channel><title>Log</title><item><title>1874</title><description>${text}</description></item></channel></rss>`,
  "log.txt": text,
  // Not UTF-8, so its encoding has to be guessed.
  "latin.txt": Buffer.from(`Le phare éclaire la côte près du château. ${text}`, "latin1"),
});
