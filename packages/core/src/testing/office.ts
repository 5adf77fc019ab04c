// Builds Office, OpenDocument and EPUB files from their XML.
import { zipSync } from "fflate";
import type { Page } from "../content/index.ts";
import { reply, serve } from "./server.ts";
import { testTools } from "./toolkit.ts";

type Files = Record<string, string>;

/** Names neither the type nor the file, so each is also told by its bytes. */
export async function read(body: Uint8Array | string, options?: Parameters<typeof testTools>[0]): Promise<Page> {
  const { origin } = await serve(reply(Buffer.from(body), { "content-type": "application/octet-stream" }));
  return testTools(options).read(origin);
}

export const OOXML = "http://schemas.openxmlformats.org";
export const RELATIONS = `${OOXML}/officeDocument/2006/relationships`;
export const zip = (files: Files): Buffer =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]))));
export const relations = (...targets: [type: string, target: string][]): string =>
  `<Relationships xmlns="${OOXML}/package/2006/relationships">${targets.map(([type, target], id) => `<Relationship Id="r${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`).join("")}</Relationships>`;
export const ooxml = (main: string, type: string, files: Files): Buffer =>
  zip({
    "[Content_Types].xml": `<Types xmlns="${OOXML}/package/2006/content-types"><Override PartName="/${main}" ContentType="application/vnd.openxmlformats-officedocument.${type}.main+xml"/></Types>`,
    "_rels/.rels": relations(["officeDocument", main]),
    ...files,
  });
export const docx = (body: string, files?: Files): Buffer =>
  ooxml("word/document.xml", "wordprocessingml.document", {
    "word/document.xml": `<w:document xmlns:w="${OOXML}/wordprocessingml/2006/main"><w:body>${body}</w:body></w:document>`,
    ...files,
  });
export const run = (text: string, properties = ""): string =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;

export function openDocument(type: string, body: string, { styles = "", files = {} } = {}): Buffer {
  const spaces = ["office", "table", "text", "presentation", "style"].map(
    (name) => `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`,
  );
  const drawing =
    'xmlns:draw="urn:oasis:names:tc:opendocument:xmlns:drawing:1.0" xmlns:svg="urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0" xmlns:xlink="http://www.w3.org/1999/xlink"';
  return zip({
    mimetype: `application/vnd.oasis.opendocument.${type}`,
    "content.xml": `<office:document-content ${spaces.join(" ")} ${drawing}><office:automatic-styles>${styles}</office:automatic-styles><office:body><office:${type}>${body}</office:${type}></office:body></office:document-content>`,
    ...files,
  });
}
export const style = (name: string, family: string, property: string): string =>
  `<style:style style:name="${name}" style:family="${family}"><style:${family}-properties ${property}/></style:style>`;
export const epub = (body: string, files?: Files): Buffer =>
  zip({
    mimetype: "application/epub+zip",
    "META-INF/container.xml":
      '<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles><rootfile full-path="a.opf"/></rootfiles></container>',
    "a.opf":
      '<package xmlns="http://www.idpf.org/2007/opf"><manifest><item id="a" href="a.xhtml" media-type="application/xhtml+xml"/></manifest><spine><itemref idref="a"/></spine></package>',
    "a.xhtml": `<html xmlns="http://www.w3.org/1999/xhtml"><body>${body}</body></html>`,
    ...files,
  });
