import type { ErrorCode, ToolResult, WebEvent } from "@webtools/core";
import { fitMessage, oneLine } from "@webtools/core/adapter";
import type { Flags } from "./arguments.ts";
import { printTables } from "./csv.ts";

const EXIT_CODES: Partial<Record<ErrorCode, number>> = {
  invalid_input: 2,
  invalid_config: 2,
  blocked_by_policy: 3,
  not_approved: 3,
  network: 4,
  http_status: 4,
  bot_challenge: 4,
  timeout: 4,
  search_failed: 4,
  too_large: 5,
  unsupported_content: 5,
  browser_unavailable: 5,
};

export const exitCodeOf = (code: ErrorCode): number => EXIT_CODES[code] ?? 1;

const MAX_NOTE_CHARS = 4000;
const CLEAR_LINE = "\r\u001b[2K";

/** Shows progress on one line of a terminal, and nowhere else. */
export function showProgress(event: WebEvent): void {
  if (event.type === "progress" && process.stderr.isTTY) {
    process.stderr.write(CLEAR_LINE + oneLine(event.message, (process.stderr.columns || 80) - 1));
  }
}

export function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
}

/** Prints content to stdout or a failure to stderr, and gives the exit code. */
export function printResult(result: ToolResult, { json, raw, csv, table }: Flags): number {
  clearProgress();
  if (json) console.log(JSON.stringify(result, null, 2));
  else if (!result.ok) console.error(oneLine(result.text, 4000));
  else if (csv) printTables(result.data, table);
  else if (raw) printRaw(result);
  else console.log(result.text);
  return result.ok ? 0 : exitCodeOf(result.error.code);
}

/** The notes and the line about a cut go to stderr, so that nothing is lost unsaid. */
function printRaw({ text, data, spans }: Extract<ToolResult, { ok: true }>): void {
  const { notes = [], passages } = data as { notes?: string[]; passages?: unknown[] };
  const miss = passages?.length === 0 ? ["Nothing matches the query."] : [];
  for (const note of [...notes, ...miss])
    console.error(fitMessage(note, MAX_NOTE_CHARS, (words) => `[Note: ${words}]`));
  console.log(spans ? text.slice(...spans.content) : text);
  const footer = spans && text.slice(...spans.footer);
  if (footer) console.error(footer);
}
