import { type CallOptions, type ToolResult, type WebTools, WebToolsError } from "@webtools/core";
import { failure, parseUrl } from "@webtools/core/adapter";
import { type Flags, type Invocation, usageError } from "./arguments.ts";
import { viewInput } from "./commands.ts";
import { clearProgress, exitCodeOf, printResult } from "./output.ts";

const PAGES_AT_ONCE = 4;

/** Reads one or several URLs, prints them in order, and gives the exit code of the first that failed. */
export async function fetchPages(
  web: WebTools,
  { operands: urls, flags }: Invocation,
  options: CallOptions,
): Promise<number> {
  const [first, ...others] = urls;
  if (first === undefined) throw usageError("fetch needs a URL.");
  if (others.some((url) => !/^\S[^\s./:]{0,300}[./:]\S/.test(url))) {
    throw usageError('fetch takes URLs. A question goes in --query "…".');
  }
  const single = (["offset", "csv"] as const).find((name) => flags[name] !== undefined);
  if (single && others.length > 0) throw usageError(`--${single} goes with one URL.`);
  const headers = headersOf(flags.header);
  const read = (url: string): Promise<ToolResult> => fetchPage(web, url, flags, headers, options);
  if (others.length === 0) return printResult(await read(first), flags);

  const results: ToolResult[] = [];
  const reading = urls.slice(0, PAGES_AT_ONCE).map(read);
  for (const [index, url] of urls.entries()) {
    // An interruption rejects them all, and is reported once.
    for (const each of reading) each.catch(() => {});
    const result = await (reading.shift() as Promise<ToolResult>);
    reading.push(...urls.slice(index + PAGES_AT_ONCE, index + PAGES_AT_ONCE + 1).map(read));
    results.push(result);
    if (flags.json) continue;
    if (result.ok && results.filter(({ ok }) => ok).length > 1) console.log();
    printResult(
      result.ok ? result : { ...result, text: `${url.replace(/(?<![^/])[^/]*@/, "")}: ${result.text}` },
      flags,
    );
  }
  clearProgress();
  if (flags.json) console.log(JSON.stringify(results, null, 2));
  const failed = results.find((result) => !result.ok);
  return failed ? exitCodeOf(failed.error.code) : 0;
}

async function fetchPage(
  web: WebTools,
  typed: string,
  flags: Flags,
  headers: Record<string, string> | undefined,
  options: CallOptions,
): Promise<ToolResult> {
  const { offset, follow, include, exclude } = flags;
  // To the tool an offset of 0 says nothing, but a person who types it wants the top.
  const url = offset && Number(offset) === 0 ? (typed.split("#")[0] ?? typed) : typed;
  try {
    // They go to the site that was typed, and not to one that it redirects to.
    const byHost = headers && { [parseUrl(url).origin]: headers };
    return await web.call(
      "web_fetch",
      { url, ...viewInput(flags), follow },
      { ...options, headers: byHost, include, exclude },
    );
  } catch (error) {
    if (!(error instanceof WebToolsError)) throw error;
    return failure(error, Number.POSITIVE_INFINITY);
  }
}

function headersOf(lines: string[] | undefined): Record<string, string> | undefined {
  if (!lines) return undefined;
  const headers = new Headers();
  for (const line of lines) {
    const colon = line.indexOf(":");
    try {
      headers.append(line.slice(0, Math.max(0, colon)).trim(), line.slice(colon + 1));
    } catch {
      // The line is not quoted, since it may hold a token.
      throw usageError('--header takes a name and a value on one line, as in --header "Authorization: Bearer …".');
    }
  }
  return Object.fromEntries(headers);
}
