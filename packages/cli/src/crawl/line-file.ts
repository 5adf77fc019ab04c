import { hash } from "node:crypto";
import {
  appendFileSync,
  closeSync,
  createReadStream,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { crc32 } from "node:zlib";
import { WebToolsError } from "@webtools/core";
import type { Checksum, FolderState, Journal } from "./journal.ts";
import { linesIn } from "./lines.ts";
import type { FolderOutput } from "./page-files.ts";
import { FORMAT_VERSION, type RecordWriter, sourceOf } from "./records.ts";

const OPENING = `{"version":${FORMAT_VERSION},`;

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;
const pendingFolderOf = (path: string): string => join(dirname(path), ".webtools-pending");
const nameFor = (url: string): string => hash("sha256", url);

function edited(path: string): WebToolsError {
  const nextStep = "Move it away to have it written again, or use another folder.";
  return new WebToolsError(
    "invalid_input",
    `${path} has changed since the crawl wrote it, and was left alone. ${nextStep}`,
  );
}

/** The CRC of a file's first bytes, if they end with a line. */
async function crcOf(path: string, bytes: number): Promise<number | undefined> {
  if (bytes === 0) return 0;
  if (sizeOf(path) < bytes) return undefined;
  let [crc, last] = [0, 0];
  for await (const block of createReadStream(path, { end: bytes - 1 })) [crc, last] = [crc32(block, crc), block.at(-1)];
  return last === "\n".charCodeAt(0) ? crc : undefined;
}

/** Whether all that follows the journal's mark is some of one page's lines, which a kill kept from being noted. */
async function endsInTornPage(path: string, { output, pages, mayBeTorn }: FolderState): Promise<boolean> {
  if (!mayBeTorn) return false;
  const sources = new Set<string | undefined>();
  for await (const line of linesIn(path, { start: output.bytes })) {
    if (line.endsWith("\n")) sources.add(sourceOf(line));
    else if (!line.startsWith(OPENING.slice(0, line.length))) return false;
  }
  return sources.size <= 1 && [...sources].every((url) => url !== undefined && !pages.has(url));
}

/** Brings the file and the state into step. Throws, before it changes anything, if somebody has edited the file. */
export async function recoverLineFile(path: string, state: FolderState): Promise<void> {
  const size = sizeOf(path);
  const { output, nextOutput } = state;
  state.nextOutput = null;
  if (size === 0) {
    rmSync(pendingFolderOf(path), { recursive: true, force: true });
    if (output.bytes > 0) state.pages.clear();
    state.output = { bytes: 0, crc: 0 };
  } else if (nextOutput?.bytes === size && nextOutput.crc === (await crcOf(path, size))) {
    state.output = nextOutput;
  } else {
    const crc = await crcOf(path, output.bytes);
    if (crc === undefined || crc !== (output.crc ?? crc)) throw edited(path);
    if (size > output.bytes && !(await endsInTornPage(path, state))) throw edited(path);
    if (size > output.bytes) truncateSync(path, output.bytes);
    state.output = { bytes: output.bytes, crc };
  }
}

const withText = ({ bytes, crc }: Checksum, text: string): Checksum => ({
  bytes: bytes + Buffer.byteLength(text),
  crc: crc32(text, crc),
});

/**
 * One file of JSON Lines. A new page's lines are appended. Those of a page that has changed or gone wait in a folder
 * beside it, and replace the old ones all at once, so the file never holds a page twice.
 */
export function lineFile(path: string, linesOf: RecordWriter, journal: Journal): FolderOutput {
  const pending = pendingFolderOf(path);
  const draftPath = join(dirname(path), ".webtools-draft");

  function replaceLater(url: string, text: string): void {
    mkdirSync(pending, { recursive: true });
    writeFileSync(draftPath, text);
    renameSync(draftPath, join(pending, nameFor(url)));
  }

  async function writeDraft(names: Set<string>): Promise<Checksum> {
    const left = new Set(names);
    const draft = openSync(draftPath, "w");
    let read: Checksum = { bytes: 0, crc: 0 };
    let written = read;
    const put = (text: string): void => {
      appendFileSync(draft, text);
      written = withText(written, text);
    };
    const putPending = (name: string): void => {
      if (left.delete(name)) put(readFileSync(join(pending, name), "utf8"));
    };
    try {
      for await (const line of existsSync(path) ? linesIn(path) : []) {
        read = withText(read, line);
        const name = nameFor(sourceOf(line) ?? "");
        if (names.has(name)) putPending(name);
        else put(line);
      }
      for (const name of left) putPending(name);
    } finally {
      closeSync(draft);
    }
    if (read.crc !== journal.state.output.crc) throw edited(path);
    return written;
  }

  return {
    has: () => true,
    write(record, page, earlier) {
      const text = linesOf(record, page);
      if (earlier) {
        replaceLater(record.url, text);
        return journal.note({ page: record });
      }
      const { output } = journal.state;
      if (sizeOf(path) !== output.bytes) throw edited(path);
      appendFileSync(path, text);
      journal.note({ page: record, output: withText(output, text) });
    },
    remove({ url }) {
      replaceLater(url, "");
      journal.note({ removed: url });
    },
    async flush() {
      if (!existsSync(pending)) return;
      const output = await writeDraft(new Set(readdirSync(pending)));
      journal.note({ nextOutput: output });
      renameSync(draftPath, path);
      journal.note({ output, nextOutput: null });
      rmSync(pending, { recursive: true });
    },
  };
}
