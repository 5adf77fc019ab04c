import type { Spend } from "../budget.ts";
// A PowerPoint 97 to 2003 file is a tree of records.

export interface PptRecord {
  type: number;
  /** Tells records of one type apart. */
  instance: number;
  data: Buffer;
}

export type RecordsById = Map<number, PptRecord | undefined>;

const HEADER_BYTES = 8;
const DIRECTORY = 6002;
/** Offsets in the record that ends a save. */
const SAVE = { previous: 8, directory: 12, rootId: 16 };

function recordAt(bytes: Buffer, at: number): PptRecord | undefined {
  const start = at + HEADER_BYTES;
  if (at < 0 || start > bytes.length) return undefined;
  const data = bytes.subarray(start, start + bytes.readUInt32LE(at + 4));
  return { type: bytes.readUInt16LE(at + 2), instance: bytes.readUInt16LE(at) >> 4, data };
}

/** The records directly inside one, or only those of a type. */
export function recordsIn(parent: { data: Buffer } | undefined, type?: number): PptRecord[] {
  const records: PptRecord[] = [];
  for (let at = 0; parent; ) {
    const record = recordAt(parent.data, at);
    if (!record) break;
    if (type === undefined || record.type === type) records.push(record);
    at += HEADER_BYTES + record.data.length;
  }
  return records;
}

/** The first record at a path of types. */
export const recordIn = (parent: PptRecord | undefined, ...path: number[]): PptRecord | undefined =>
  path.reduce((record, type) => recordsIn(record, type)[0], parent);

/** Four bytes of a record, or 0 if it is absent or too short. */
export const numberAt = (record: PptRecord | undefined, at = 0): number =>
  record && at + 4 <= record.data.length ? record.data.readInt32LE(at) : 0;

export const wideText = (bytes: Buffer | undefined): string => bytes?.toString("utf16le").split("\0")[0] ?? "";

/** Each save appends what has changed, and a directory of it. This gives the latest form of each top record, by its id. */
export function openRecords(stream: Buffer, lastSaveAt: number, spend: Spend): { root?: PptRecord; byId: RecordsById } {
  const saves = new Map<number, PptRecord | undefined>();
  for (let at = lastSaveAt; at > 0 && !saves.has(at); at = numberAt(saves.get(at), SAVE.previous)) {
    saves.set(at, recordAt(stream, at));
  }
  const linked = [...saves.values()].reverse().map((save) => recordAt(stream, numberAt(save, SAVE.directory)));
  const byId: RecordsById = new Map();
  // Some files have a broken link between their saves, and others have gaps between their records.
  for (const directory of [...recordsIn({ data: stream }, DIRECTORY), ...linked]) {
    if (directory?.type !== DIRECTORY) continue;
    spend(directory.data.length);
    for (let at = 0; at < directory.data.length; at += 4) {
      // A first id and a count, then that many offsets.
      const entry = numberAt(directory, at);
      for (let i = 0; i < entry >>> 20; i++) {
        at += 4;
        byId.set((entry & 0xfffff) + i, recordAt(stream, numberAt(directory, at)));
      }
    }
  }
  return { root: byId.get(numberAt(saves.get(lastSaveAt), SAVE.rootId)), byId };
}
