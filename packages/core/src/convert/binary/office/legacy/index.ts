// The files of Office 97 to 2003 are streams of records inside a compound file.
import CFB from "cfb";
import { lockedError } from "../archive.ts";
import type { Inspected, Inspection } from "../inspection.ts";
import { inspectSlides } from "./slides.ts";
import { inspectWordText, tableNameOf } from "./word.ts";
import { inspectWorkbook } from "./workbook.ts";

const SECTOR_BYTES = 512;
const SECTORS_PER_LIST = 128;

export function inspectLegacy(body: Uint8Array): Inspected {
  const file = CFB.read(Buffer.from(body), { type: "buffer" });
  const streams: Record<string, Buffer | undefined> = {};
  function stream(name: string): Buffer | undefined {
    const content = CFB.find(file, name)?.content;
    streams[name] ??= content && Buffer.from(content);
    return streams[name];
  }

  if (stream("EncryptedPackage")) throw lockedError();
  const inspection = inspectStreams(stream);
  const isChanged = inspection.hasStruckText || inspection.hasRaisedItalics || inspection.hasRaisedText;
  if (!isChanged) return { bytes: padded(body), inspection };
  // The library reads these too.
  for (const name of ["Data", "Current User"]) stream(name);
  const changed = padded(compoundFile(streams));
  return inspection.hasRaisedText
    ? { bytes: padded(body), withCarets: changed, inspection }
    : { bytes: changed, inspection };
}

function inspectStreams(stream: (name: string) => Buffer | undefined): Inspection {
  const workbook = stream("Workbook");
  if (workbook) return inspectWorkbook(workbook);
  const slides = stream("PowerPoint Document");
  if (slides) return inspectSlides(slides);
  const text = stream("WordDocument");
  return text ? inspectWordText(text, stream(tableNameOf(text))) : {};
}

/** Some writers, SheetJS among them, list more sectors than they write, and the library refuses such a file. */
function padded(file: Uint8Array): Uint8Array {
  return Buffer.concat([file, Buffer.alloc(SECTORS_PER_LIST * SECTOR_BYTES)]);
}

export function compoundFile(streams: Record<string, Buffer | undefined>): Uint8Array {
  const file = CFB.utils.cfb_new();
  for (const [name, content] of Object.entries(streams)) {
    if (content) CFB.utils.cfb_add(file, name, content);
  }
  return CFB.write(file, { type: "buffer" });
}
