const NEWLINE = 0x0a;

/** The longest line that the bridge reads. A batch of embeddings, the largest honest message, is a few megabytes. */
export const MAX_LINE_BYTES = 32 * 1024 * 1024;

/** A line's value, or why it has none. */
export type JsonLine = { value: unknown } | { problem: string };

/** Reads JSON lines. A bad line is reported and costs nothing else: an oversized one is dropped as it arrives. */
export async function* readLines(
  input: AsyncIterable<Uint8Array>,
  maxBytes = MAX_LINE_BYTES,
): AsyncGenerator<JsonLine> {
  let parts: Uint8Array[] = [];
  let size = 0;
  const add = (part: Uint8Array): void => {
    size += part.length;
    if (size <= maxBytes) parts.push(part);
    else parts = [];
  };
  const finish = (): JsonLine[] => {
    const lines =
      size > maxBytes
        ? [{ problem: `The line has ${size} bytes and the limit is ${maxBytes}. Send less in one message.` }]
        : parseLine(Buffer.concat(parts));
    parts = [];
    size = 0;
    return lines;
  };

  for await (const chunk of input) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end !== -1; end = chunk.indexOf(NEWLINE, start)) {
      add(chunk.subarray(start, end));
      yield* finish();
      start = end + 1;
    }
    add(chunk.subarray(start));
  }
  yield* finish();
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Gives nothing for a blank line. */
function parseLine(bytes: Uint8Array): JsonLine[] {
  try {
    const text = utf8.decode(bytes);
    return text.trim() === "" ? [] : [{ value: JSON.parse(text) }];
  } catch {
    // The parser's own message quotes the line, which may hold an API key.
    return [{ problem: "The line is not JSON in UTF-8. Send each message as one JSON object on one line." }];
  }
}

/** One line of JSON. Characters that some line readers take for line ends are escaped too. */
export function formatLine(value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value).replace(/[\u0085\u2028\u2029]/g, escaped)}\n`;
}
