import { messageOf, WebToolsError } from "../errors/index.ts";
import { cleanText, oneLine, truncate } from "../support/index.ts";

const OPEN = "<untrusted_content>";
const CLOSE = "</untrusted_content>";

/** The characters that `markUntrusted` adds. */
export const MARKER_CHARS = OPEN.length + CLOSE.length + 2;

// Near misses count too, since a model may honour "</ Untrusted-Content >" as readily as the real marker.
const MARKER = /[<＜](?=[\s\p{Cf}\\/／]{0,16}u\p{Cf}*n\p{Cf}*t\p{Cf}*r\p{Cf}*u\p{Cf}*s\p{Cf}*t\p{Cf}*e\p{Cf}*d)/giu;
const BRACKET = /[<＜[]/;
const TOOL_LINE = /\[(?=(?:offset|source) \d+\]|(?:cut|note): )/gi;

/**
 * Stops page text from posing as the markers or as a line of the tool's own. Those lines start with `[offset 12]`,
 * `[source 1]`, `[Cut: ` or `[Note: `. One character replaces one, so offsets stay true.
 */
export function defuse(text: string): string {
  if (!BRACKET.test(text)) return text;
  return text.replace(MARKER, "‹").replace(TOOL_LINE, "⟦");
}

/** Text from a page, a provider or a model, made safe to show. */
export function untrustedText(text: string): string {
  return defuse(cleanText(text));
}

/** Puts content between the markers. Its parts that came from outside must have been through `defuse`. */
export function markUntrusted(content: string): string {
  return `${OPEN}\n${content.replace(MARKER, "‹")}\n${CLOSE}`;
}

const MAX_QUOTE_CHARS = 300;
/** A shorter piece of a quotation says nothing. */
const MIN_QUOTE_CHARS = 20;

/**
 * The one way for outside text to enter a note or an error: our own words, then the text between the markers.
 * The markers are part of the string, so it is safe wherever it is shown, stored or joined to others.
 */
export function quoting(ownWords: string, outsideText: string, maxQuoteChars = MAX_QUOTE_CHARS): string {
  const quote = defuse(oneLine(outsideText, maxQuoteChars));
  return quote ? `${ownWords}\n${markUntrusted(quote)}` : ownWords;
}

/**
 * A site chooses the host that a link or redirect leads to, and a host's name can be a sentence. So where an error
 * names one other than that which was asked for, the name is moved between the markers.
 */
export function quotingHost<Failure>(error: Failure, reached: URL, asked: URL | undefined): Failure {
  const bare = (url?: URL): string | undefined => url?.hostname.replace(/^www\./, "");
  const isNumeric = /^(?:[\d.]+$|\[)/.test(reached.hostname);
  if (!(error instanceof WebToolsError) || isNumeric || bare(reached) === bare(asked)) return error;
  const name = [reached.host, reached.hostname].find((spelling) => error.message.includes(spelling));
  if (!name) return error;
  const reworded = error.message.replace(name, error.message.startsWith(name) ? "That host" : "that host");
  const message = quoting(`This leads to the host quoted below. ${reworded}`, reached.host);
  const { code, retryable, status, retryAfterMs, cause } = error;
  return new WebToolsError(code, message, { retryable, status, retryAfterMs, cause }) as Failure;
}

/** The error for a failure that nothing foresaw. Its message may come from anywhere, a page included. */
export function unexpectedError(cause: unknown): WebToolsError {
  const message = quoting("Unexpected failure. Try again, or use another source.", messageOf(cause));
  return new WebToolsError("internal", message, { cause });
}

/**
 * Notes or an error's message within `maxChars`: all of our own words on one line, then all that they quote in one
 * marked block. Quotations are cut first. `frame` puts the words in their place on the line.
 */
export function fitMessage(message: string, maxChars: number, frame = (ownWords: string) => ownWords): string {
  const { ownWords, quotes } = separate(message);
  const line = frame(defuse(oneLine(ownWords.join(" "), maxChars - frame("").length)));
  const room = maxChars - line.length - 1 - MARKER_CHARS;
  const quoted = untrustedText(quotes.join("\n"));
  if (!quoted || room < Math.min(quoted.length, MIN_QUOTE_CHARS)) return line;
  return `${line}\n${markUntrusted(truncate(quoted, room))}`;
}

function separate(message: string): { ownWords: string[]; quotes: string[] } {
  const [opening = "", ...blocks] = message.split(`${OPEN}\n`);
  const ownWords = [opening];
  const quotes: string[] = [];
  for (const block of blocks) {
    const [quote = "", ...after] = block.split(`\n${CLOSE}`);
    quotes.push(quote);
    ownWords.push(after.join(" "));
  }
  return { ownWords, quotes };
}
