import { createReadStream } from "node:fs";

/** Streams a file's lines with their line breaks, so that a long one is never in memory. A last one may lack its own. */
export async function* linesIn(path: string, range: { start?: number; end?: number } = {}): AsyncGenerator<string> {
  let rest = "";
  for await (const text of createReadStream(path, { encoding: "utf8", ...range })) {
    const lines: string[] = text.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    for (const line of lines) yield `${line}\n`;
  }
  if (rest) yield rest;
}

export function parseLine(line: string): Record<string, unknown> | undefined {
  try {
    return Object(JSON.parse(line));
  } catch {
    return undefined;
  }
}
