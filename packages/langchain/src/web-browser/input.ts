const QUOTES = `"“”`;
/** These count as quotes only when the input opens with one, since addresses and tasks have apostrophes. */
const OTHER_QUOTES = "'‘’`";

/** What follows a comma inside an address, and hardly ever starts a task. */
const REST_OF_URL = /[/=&#%]|^_|\.(?:html?|php|aspx?|pdf)$/;

/** The address and the task, as written. The task is absent when no comma follows the address. */
export function splitInput(input: string): { url: string; task?: string } {
  const text = input.trim().replace(/^\[\s*(["'].*)\]$/s, "$1");
  const quotes = OTHER_QUOTES.includes(text.charAt(0)) ? QUOTES + OTHER_QUOTES : QUOTES;
  const comma = separatorIn(text, quotes);
  if (comma < 0) return { url: unquote(text, quotes) };
  return { url: unquote(text.slice(0, comma), quotes), task: unquote(text.slice(comma + 1), quotes) };
}

/**
 * Splits `"url","task"` as LangChain's function does, final slashes dropped, except that commas inside either part
 * survive. As there, the task is `undefined` when no comma follows the address, whatever the type says.
 */
export function parseInputs(input: string): [string, string] {
  const { url, task } = splitInput(input);
  return [withoutFinalSlash(url), (task && withoutFinalSlash(task)) as string];
}

function withoutFinalSlash(text: string): string {
  return text.replace(/\/$/, "").trimEnd();
}

/** The index of the comma that ends the address, or -1. */
function separatorIn(text: string, quotes: string): number {
  const besideQuote = new RegExp(`[${quotes}]\\s*,|,\\s*[${quotes}]`).exec(text);
  if (besideQuote) {
    const before = text.slice(0, besideQuote.index).replace(/^\W+/, "");
    // A comma and then a space would mean that the task has begun, and that this quote is the task's own.
    if (!/\s/.test(before) || !before.includes(",")) return text.indexOf(",", besideQuote.index);
  }
  const firstWord = /^\W*\S*/.exec(text)?.[0] ?? "";
  const rest = text.slice(firstWord.length);
  if (firstWord.endsWith(",")) return firstWord.length - 1;
  if (!firstWord.includes(",") || rest.trimStart().startsWith(",")) return text.indexOf(",", firstWord.length);
  if (!rest && quotes.includes(text.charAt(0)) && quotes.includes(text.slice(-1))) return -1;
  return firstCommaOutsideUrl(firstWord) ?? (rest ? firstWord.lastIndexOf(",") : -1);
}

/** With neither a quote nor a space beside any comma, only the look of what follows can tell. */
function firstCommaOutsideUrl(word: string): number | undefined {
  const pieces = word.split(",");
  const last = pieces.findLastIndex(
    (piece, index) =>
      index === 0 || REST_OF_URL.test(piece) || (/^-?\d/.test(piece) && /\d$/.test(pieces[index - 1] ?? "")),
  );
  return last === pieces.length - 1 ? undefined : pieces.slice(0, last + 1).join(",").length;
}

/** Drops the quotes around a part, or the one that is left of a pair. Quotes that pair up inside it stay. */
function unquote(part: string, quotes: string): string {
  const text = part.trim();
  const [opens, closes] = [text.charAt(0), text.slice(1).slice(-1)].map((mark) => mark !== "" && quotes.includes(mark));
  const isUnpaired = [...text].filter((mark) => quotes.includes(mark)).length % 2 === 1;
  return (isUnpaired || (opens && closes) ? text.slice(opens ? 1 : 0, closes ? -1 : undefined) : text).trim();
}
