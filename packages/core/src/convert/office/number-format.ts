import { format, getFormatFromId, isDateFormat, isValidFormat, tokenize } from "numfmt";

/** Gives a number as a cell shows it. */
export type NumberFormat = (value: number) => string;

/** Of the built-in formats for dates and times, these show alike in every locale. */
const FIXED_DATE_IDS = new Set([15, 16, 17, 18, 19, 20, 21, 32, 33, 34, 35, 45, 46, 47]);
const SYSTEM_DATE = /^\[\$-(?:F800|x-sysdate)\]/i;
const SYSTEM_TIME = /^\[\$-(?:F400|x-systime)\]/i;
const MAX_FORMAT_CHARS = 255;
const DAYS_FROM_1900_TO_1904 = 1462;
const ISO_DATE = "yyyy-mm-dd";

/** Spreadsheets keep 15 digits, so 0.1 + 0.2 is 0.3. */
const general: NumberFormat = (value) => String(Number(value.toPrecision(15)));

/** What a built-in format leaves to the reader's locale is not guessed: a date is ISO's, and money a bare number. */
export function builtInFormat(id: number): string {
  const code = getFormatFromId(id) ?? "General";
  if (!isDateFormat(code)) return code.replaceAll("$", "");
  if (FIXED_DATE_IDS.has(id)) return code;
  return code.includes("h") ? `${ISO_DATE} hh:mm` : ISO_DATE;
}

export function numberFormat(written: string, countsFrom1904: boolean): NumberFormat {
  const code = SYSTEM_DATE.test(written) ? ISO_DATE : SYSTEM_TIME.test(written) ? "hh:mm:ss" : written;
  if (/^(?:general|@|)$/i.test(code) || code.length > MAX_FORMAT_CHARS || !isValidFormat(code)) return general;
  const isDate = isDateFormat(code) && !tokenize(code).some(({ type }) => type === "DURATION");
  const offset = isDate && countsFrom1904 ? DAYS_FROM_1900_TO_1904 : 0;
  // A locale gives a date its words. Beside a currency it only picks the sign, and the separators stay the reader's.
  const withoutLocale = (_: string, sign: string): string => sign && `[$${sign}]`;
  const pattern = isDate ? code : code.replace(/\[\$([^\]-]{0,20})-[\w-]{1,20}\]/g, withoutLocale);
  return (value) => format(pattern, value + offset, { nbsp: false, throws: false }).trim();
}

/** A chart's axis shortens its dates, so they are given whole. */
export function chartFormat(code: string, countsFrom1904: boolean): NumberFormat {
  return numberFormat(/yy|mmm/i.test(code) ? ISO_DATE : code.includes("%") ? code : "", countsFrom1904);
}
