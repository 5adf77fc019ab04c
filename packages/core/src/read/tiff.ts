const HEADER_BYTES = 8;
const ENTRY_BYTES = 12;
const SUBFILE_TYPE = 254;
const IS_THUMBNAIL = 1;

/** Where each page's directory starts, up to a number of pages. Faxes and scanners put many pages in one TIFF. */
export function tiffPages(file: Uint8Array, maxPages: number): number[] {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const isLittleEndian = file[0] === 0x49;
  const short = (at: number): number => (at + 2 <= file.length ? view.getUint16(at, isLittleEndian) : 0);
  const long = (at: number): number => (at + 4 <= file.length ? view.getUint32(at, isLittleEndian) : 0);
  const pages: number[] = [];
  const seen = new Set<number>();
  for (let at = long(4); at >= HEADER_BYTES && at < file.length && !seen.has(at) && pages.length < maxPages; ) {
    seen.add(at);
    // Entries are sorted by their tags, and none comes before this one.
    const isThumbnail = short(at + 2) === SUBFILE_TYPE && (long(at + 10) & IS_THUMBNAIL) > 0;
    if (!isThumbnail) pages.push(at);
    at = long(at + 2 + short(at) * ENTRY_BYTES);
  }
  return pages;
}

/** A copy that starts with the given page, since OCR engines read only the first. */
export function tiffPage(file: Uint8Array, page: number): Uint8Array {
  const copy = Uint8Array.from(file);
  new DataView(copy.buffer).setUint32(4, tiffPages(file, page).at(-1) ?? 0, file[0] === 0x49);
  return copy;
}
