import { quoting } from "../content/index.ts";

const CONTEXT_CHARS = 40;
const MAX_WHOLE_CHARS = 200;

/** How a control differs from what it was given. */
export interface Difference {
  message: string;
  /** False when the page only wrote the same thing another way, or when there is no telling. */
  isWrong: boolean;
}

/** Looks at a control again. */
export type Check = () => Promise<Difference | undefined>;

export const NO_CHECK: Check = async () => undefined;

const tidy = (text: string): string =>
  text
    .replace(/\r\n?/g, "\n")
    .replace(/\u00a0/g, " ")
    .trimEnd();
const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** `mayFormat` is for fields in which a page adds spaces, capitals or a prefix. A private value is never quoted. */
export function compareText(
  typed: string,
  held: string,
  { mayFormat = false, isPrivate = false } = {},
): Difference | undefined {
  const [wanted, actual] = [tidy(typed), tidy(held)];
  if (wanted === actual) return undefined;
  if (actual === "")
    return { message: "The field is empty: the page took the text away or refused it.", isWrong: true };
  const isFormatted = mayFormat && lettersOf(wanted) !== "" && lettersOf(actual).includes(lettersOf(wanted));
  const what = isFormatted ? "The page reformatted the text" : "The field's value differs from what was typed";
  if (isPrivate) return { message: `${what}.`, isWrong: !isFormatted };
  if (actual.length <= MAX_WHOLE_CHARS) {
    return { message: quoting(`${what}. It holds:`, JSON.stringify(actual)), isWrong: !isFormatted };
  }
  let same = 0;
  while (wanted[same] === actual[same]) same++;
  const part = actual.slice(Math.max(0, same - CONTEXT_CHARS), same + MAX_WHOLE_CHARS - CONTEXT_CHARS);
  const line = actual.slice(0, same).split("\n").length;
  const where = `from line ${line} on, and has ${actual.length} characters for ${wanted.length}`;
  return { message: quoting(`${what}, ${where}. There it holds:`, JSON.stringify(part)), isWrong: !isFormatted };
}
