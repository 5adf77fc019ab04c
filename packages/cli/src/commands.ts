import { createReadStream } from "node:fs";
import { addAbortSignal } from "node:stream";
import { fileURLToPath } from "node:url";
import { type CallOptions, type ToolResult, type WebTools, WebToolsError } from "@webtools/core";
import { type Flags, type Invocation, usageError } from "./arguments.ts";

/** Runs `map`, `extract` or `search`. Flags go to core as typed, and core checks them. */
export async function runCommand(
  web: WebTools,
  { command, operands, flags }: Invocation,
  options: CallOptions,
): Promise<ToolResult> {
  const { limit, site, recency, read } = flags;
  if (command === "search") {
    if (operands.length === 0) throw usageError("search needs the words to search for.");
    return web.call("web_search", { query: operands.join(" "), limit, site, recency, read }, options);
  }
  const [target, ...extra] = operands;
  const operand = command === "extract" ? "file (or - for standard input)" : "URL";
  if (extra.length > 0)
    throw usageError(
      `${command} takes one ${operand}. A question goes in --query "…", and a name with spaces in quotes.`,
    );
  if (target === undefined && (command !== "extract" || process.stdin.isTTY))
    throw usageError(`${command} needs a ${operand}.`);

  const input = viewInput(flags);
  if (command === "map") return web.call("web_fetch", { url: target, ...input, view: "map" }, options);
  const fileName = target === "-" ? undefined : target;
  const body = await readInput(fileName, web.limits.maxBytes, options.signal);
  const { url, type: contentType, include, exclude } = flags;
  return web.present(
    { body, fileName, url, contentType, include, exclude },
    input as Parameters<WebTools["present"]>[1],
    options,
  );
}

/** What to show of a page, as the tool's arguments. */
export function viewInput(flags: Flags): Record<string, unknown> {
  const { query, alternatives, view, offset } = flags;
  return {
    query,
    alternatives,
    view,
    offset,
    max_chars: flags["max-chars"],
    links: flags["no-links"] ? false : undefined,
  };
}

/** Stops just past the limit, which is enough for core to refuse the content. */
async function readInput(
  fileName: string | undefined,
  maxBytes: number,
  signal: AbortSignal | undefined,
): Promise<Buffer> {
  if (fileName && /^https?:\/\//i.test(fileName))
    throw usageError("extract reads files. For a URL, use webtools fetch.");
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    const stream = fileName
      ? createReadStream(fileName.startsWith("file://") ? fileURLToPath(fileName) : fileName)
      : process.stdin;
    for await (const chunk of signal ? addAbortSignal(signal, stream) : stream) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > maxBytes) break;
    }
  } catch (cause) {
    signal?.throwIfAborted();
    const { code = "unknown" } = cause as NodeJS.ErrnoException;
    const problem =
      { ENOENT: "does not exist", EISDIR: "is a folder", EACCES: "may not be read" }[code] ??
      `cannot be read (${code})`;
    throw new WebToolsError(
      "invalid_input",
      `${fileName ?? "Standard input"} ${problem}. Give the path of a readable file.`,
      { cause },
    );
  }
  return Buffer.concat(chunks);
}
