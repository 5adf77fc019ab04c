import { posix } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import { buffer } from "node:stream/consumers";
import { zipSync } from "fflate";
import { fromBufferPromise } from "yauzl";
import { tooLarge } from "../../support/index.ts";
import { fileError } from "./errors.ts";
import { attributeOf, childrenOf, parseXml, writeXml, type XmlElement } from "./xml.ts";

/** The files of a zip archive, by name. */
export type Archive = Map<string, Uint8Array>;

/** A file of an Open XML package, with the way to those that it refers to. */
export interface PackagePart {
  path: string;
  bytes: Uint8Array;
  /** Parsed on first use. */
  root(): XmlElement;
  /** By a relationship's id. */
  byId(id: string | undefined): PackagePart | undefined;
  /** By the last word of a relationship's type, such as `styles`. */
  byType(type: string): PackagePart | undefined;
  /** Where a relationship leads outside the package. */
  address(id: string | undefined): string | undefined;
}

const MEDIA =
  /\.(?:png|jpe?g|gif|bmp|tiff?|[ew]mf|wdp|webp|mp[34]|m4[av]|wav|wmv|mov|avi|[ot]tf|odttf|woff2?|fntdata)$/i;
// So that a great many empty files also count as large.
const BYTES_PER_ENTRY = 1024;

/** Unpacks all but pictures, sound and fonts. Throws `too_large` by the stated sizes, which the library enforces. */
export async function unpack(body: Uint8Array, maxBytes: number): Promise<Archive> {
  const zip = await fromBufferPromise(Buffer.from(body.buffer, body.byteOffset, body.length));
  const entries = [];
  let size = 0;
  for await (const entry of zip.eachEntry()) {
    const isText = !MEDIA.test(entry.fileName) && !entry.fileName.endsWith("/");
    size += isText ? Math.max(entry.uncompressedSize, BYTES_PER_ENTRY) : BYTES_PER_ENTRY;
    if (size > maxBytes) throw tooLarge(maxBytes, "once unpacked");
    if (isText) entries.push(entry);
  }
  if (entries.some((entry) => entry.isEncrypted())) throw fileError("encrypted");
  const archive: Archive = new Map();
  for (const entry of entries) archive.set(entry.fileName, await buffer(await zip.openReadStreamPromise(entry)));
  return archive;
}

export function pack(archive: Archive): Uint8Array {
  return zipSync(Object.fromEntries(archive), { level: 0 });
}

export function readXml(archive: Archive, path: string): XmlElement | undefined {
  const bytes = archive.get(path);
  return bytes?.length ? parseXml(bytes) : undefined;
}

export function saveXml(archive: Archive, path: string, root: XmlElement): void {
  archive.set(path, Buffer.from(writeXml(root)));
}

/** The main part of an Open XML package. Other archives have none. */
export function mainPartOf(archive: Archive): PackagePart | undefined {
  // The names of parts are compared without case.
  const paths = new Map([...archive.keys()].map((path) => [path.toLowerCase(), path]));
  const opened = new Map<string, PackagePart>();

  function open(from: string, target: string | undefined = ""): PackagePart | undefined {
    const name = posix.resolve("/", posix.dirname(from), target.replaceAll("\\", "/")).slice(1).toLowerCase();
    const path = paths.get(name) ?? paths.get(percentDecode(name));
    if (path && !opened.has(path)) opened.set(path, createPart(path));
    return opened.get(path ?? "");
  }

  function createPart(path: string): PackagePart {
    const bytes = archive.get(path) ?? new Uint8Array();
    const listPath = posix.join(posix.dirname(path), "_rels", `${posix.basename(path)}.rels`);
    const relationships = childrenOf(readXml(archive, paths.get(listPath.toLowerCase()) ?? ""));
    const targets = new Map(relationships.map(({ attributes }) => [attributes.Id, attributes.Target]));
    let root: XmlElement | undefined;
    return {
      path,
      bytes,
      root: () => (root ??= parseXml(bytes)),
      byId: (id) => open(path, targets.get(id)),
      byType(type) {
        const relationship = relationships.find(({ attributes }) => attributes.Type?.endsWith(`/${type}`));
        return open(path, attributeOf(relationship, "Target"));
      },
      address: (id) => targets.get(id),
    };
  }

  const conventional = ["word/document.xml", "xl/workbook.xml", "ppt/presentation.xml"];
  return createPart("").byType("officeDocument") ?? conventional.map((path) => open("", path)).find(Boolean);
}
