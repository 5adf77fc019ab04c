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
export type ControlCheck = () => Promise<Difference | undefined>;

export const NO_CHECK: ControlCheck = async () => undefined;

const tidy = (text: string): string =>
  text
    .replace(/\r\n?/g, "\n")
    .replace(/\u00a0/g, " ")
    .trimEnd();
const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** What an amount could mean, with a point or a comma before its decimals, and perhaps with a unit. */
function amountsIn(text: string): number[] {
  const [, sign = "", digits = ""] =
    /^(-?)[^\d+]{0,4}?(\d[\d.,' \u202f]{0,30})(?<=\d)\D{0,5}$/.exec(text.replace(/^([^\d-]{1,4})-/, "-$1")) ?? [];
  const withPoint = /^(?:\d{1,30}|\d{1,3}(?:[,' \u202f]\d{2,3}){0,8}[,' \u202f]\d{3})(?:\.\d{1,30})?$/;
  const swapped = digits.replace(/[.,]/g, (mark) => (mark === "." ? "," : "."));
  return [digits, swapped]
    .filter((form) => withPoint.test(form))
    .map((form) => Number(sign + form.replace(/[^\d.]/g, "")));
}

function saysTheSame(typed: string, held: string): boolean {
  const [wanted, actual] = [amountsIn(typed), amountsIn(held)];
  // By their digits alone, 12.5 and 125 would be the same.
  if (wanted.length > 0 && actual.length > 0) return actual.some((amount) => wanted.includes(amount));
  return lettersOf(typed) !== "" && lettersOf(held).includes(lettersOf(typed));
}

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
  const isFormatted = mayFormat && saysTheSame(wanted, actual);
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
