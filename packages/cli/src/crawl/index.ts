import { type CrawlOptions, type WebTools, WebToolsError } from "@webtools/core";
import { contentHash } from "@webtools/core/adapter";
import { type Flags, type Invocation, usageError } from "../arguments.ts";
import { withFolder } from "./folder.ts";
import { countOf, crawlOptionsOf } from "./options.ts";
import { chunkLines, pageLine, type RecordWriter } from "./records.ts";
import { createReporter, exitCodeAfter, say } from "./reporter.ts";

const FORMATS = ["markdown", "pages", "chunks"];
const CHUNK_CHARS = 1500;

/** Runs `webtools crawl` and gives the exit code. */
export async function crawl(web: WebTools, { operands, flags }: Invocation, signal: AbortSignal): Promise<number> {
  const { out, format = out ? "markdown" : "pages" } = flags;
  if (operands.length === 0) throw usageError("crawl needs a URL.");
  if (!FORMATS.includes(format)) throw usageError(`--format takes ${FORMATS.join(", ")}.`);
  if (out === "" || (!out && format === "markdown")) throw usageError("Files need a folder: give --out <folder>.");
  const options = { ...crawlOptionsOf(flags), signal };
  const chunkChars = countOf(flags, "max-chars", 100) ?? CHUNK_CHARS;
  const linesOf = format === "chunks" ? chunkLines(chunkChars) : pageLine;
  if (!out) return printCrawl(web, operands, options, linesOf, flags);

  const { maxDepth, include, exclude, view, maxPages = Number.POSITIVE_INFINITY } = options;
  const urls = operands.map((url) => url.replace(/(?<=^|\/\/)[^/@]{0,999}@/, ""));
  const identity = { urls, format, maxDepth, include, exclude, view, ...(format === "chunks" && { chunkChars }) };
  const settings = { format, linesOf: format === "markdown" ? undefined : linesOf, identity, maxPages, warn: say };
  const reporter = createReporter(flags);
  const report = await withFolder(out, settings, (store) =>
    web.index(operands, { ...options, ...reporter.listeners, store }),
  ).catch((error) => Promise.reject(asWriteError(error, out)));
  return reporter.summarizeRefresh(report);
}

async function printCrawl(
  web: WebTools,
  urls: string[],
  options: CrawlOptions,
  linesOf: RecordWriter,
  flags: Flags,
): Promise<number> {
  const errors: WebToolsError[] = [];
  let pages = 0;
  const reporter = createReporter(flags, () => pages);
  for await (const { url, page, error } of web.crawl(urls, { ...options, ...reporter.listeners })) {
    if (error) {
      errors.push(error);
      say(`${url}: ${error.message}`);
    } else if (await print(linesOf({ url, hash: contentHash(page), fetchedAt: Date.now() }, page))) pages++;
    else return 0;
  }
  const reachedLimit = pages + errors.length >= (options.maxPages ?? Number.POSITIVE_INFINITY);
  reporter.summarize({ pages, failures: errors.length, reachedLimit });
  return exitCodeAfter(pages, errors);
}

/** Waits for a slow reader, and says whether it is still there. */
function print(text: string): Promise<boolean> {
  return new Promise((resolve) => process.stdout.write(text, (error) => resolve(!error)));
}

function asWriteError(error: unknown, folder: string): unknown {
  const { syscall, code } = Object(error) as NodeJS.ErrnoException;
  if (!syscall) return error;
  const message = `${folder} cannot be written to (${code}). Mend that or give another --out; the crawl goes on where it stopped.`;
  return new WebToolsError("invalid_input", message, { cause: error });
}
