// The files of Office 97 to 2003 are streams of records inside a compound file.

import CFB from "cfb";
import type { Block } from "../../../document/index.ts";
import type { Spend } from "../budget.ts";
import { fileError } from "../errors.ts";
import { readWithLibrary } from "../library.ts";
import type { FileNotes } from "../notes.ts";
import { readPpt } from "../ppt/index.ts";
import { isBiff8, readXls } from "../sheets/xls.ts";
import { prepareWordText, tableNameOf } from "./word.ts";

/** The folders in which Word and Excel keep one. */
const EMBEDDED_OBJECT = /\/(?:ObjectPool\/_|MBD)/;
const SECTOR_BYTES = 512;
const SECTORS_PER_LIST = 128;

export function readLegacy(body: Uint8Array, notes: FileNotes, spend: Spend): { format: string; blocks: Block[] } {
  const file = CFB.read(Buffer.from(body), { type: "buffer" });
  // With the slash, a stream of an embedded file is not taken for this one's.
  const stream = (name: string): Buffer | undefined => {
    const content = CFB.find(file, `/${name}`)?.content;
    return content && Buffer.from(content);
  };
  if (stream("EncryptedPackage")) throw fileError("encrypted");
  if (file.FullPaths.some((path) => EMBEDDED_OBJECT.test(path))) notes.omitted.add("embedded objects");

  const workbook = stream("Workbook");
  if (workbook && isBiff8(workbook)) return { format: "xls", blocks: readXls(workbook, notes, spend) };

  // A file that PowerPoint 95 can open too has the newer form in a folder.
  const [slides, user] = ["PowerPoint Document", "Current User"].map(
    (name) => stream(`PP97_DUALSTORAGE/${name}`) ?? stream(name),
  );
  if (slides && user) return { format: "ppt", blocks: readPpt(slides, user, notes, spend) };

  const text = stream("WordDocument");
  if (text) {
    const tableName = tableNameOf(text);
    const table = stream(tableName);
    const { isChanged, italicsAreRaised } = prepareWordText(text, table, notes);
    const bytes = isChanged ? compoundFile({ WordDocument: text, [tableName]: table, Data: stream("Data") }) : body;
    return readWithLibrary(padded(bytes), { italicsAreRaised });
  }

  const { format, blocks } = readWithLibrary(padded(body));
  return { format: format === "xlsx" ? "xls" : format, blocks };
}

/** Some writers list more sectors than they write, and the library refuses such a file. */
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
