// The library writes every date and time in ISO's form, whatever the cell's format.

import { escapeUTF8 } from "entities";
import { format, getFormatFromId, isDateFormat, isValidFormat, tokenize } from "numfmt";
import { attributeOf, type Parts, rewrite, SHEET, textsOf } from "./archive.ts";

// Of the built-in formats, these show alike in every locale.
const FIXED_FORMAT_IDS = [15, 16, 17, 18, 19, 20, 21, 45, 46, 47];
const SYSTEM_FORMAT = /^\[\$-(?:F800|x-sysdate|F400|x-systime)\]/i;
const ISO_DATE = /^yyyy\\?-mm\\?-dd/i;
const MAX_FORMAT_CHARS = 255;
const DAYS_FROM_1900_TO_1904 = 1462;
const NUMBER_CELL =
  /<c( [^<>]{1,300})>(?:<f(?: [^<>]{0,300})?(?:\/>|>[^<]{0,8192}<\/f>))?<v>(\d[\d.eE+-]{0,30})<\/v><\/c>/g;

/** Turns each date, time and duration into the text that its cell shows. Those in ISO's or the locale's form stay. */
export function formatSheetDates(parts: Parts): void {
  const formats = dateFormatsOf(textsOf(parts, /^xl\/styles\.xml$/).join(""));
  if (!formats.some(Boolean)) return;
  const countsFrom1904 = textsOf(parts, /^xl\/workbook\.xml$/).some((xml) => / date1904="(?:1|true)"/.test(xml));
  const offsets = formats.map((code) => (code && countsFrom1904 && !isDuration(code) ? DAYS_FROM_1900_TO_1904 : 0));
  const asText = (cell: string, attributes: string, value: string): string => {
    const style = Number(attributeOf(attributes, " s"));
    const code = formats[style];
    if (!code || !["", "n"].includes(attributeOf(attributes, " t"))) return cell;
    const text = escapeUTF8(format(code, Number(value) + (offsets[style] ?? 0)));
    return `<c${attributes.replace(' t="n"', "")} t="inlineStr"><is><t>${text}</t></is></c>`;
  };
  rewrite(parts, SHEET, (xml) => xml.replace(NUMBER_CELL, asText));
}

/** A chart holds its dates as counts of days. */
export function formatChartDates(parts: Parts): void {
  rewrite(parts, /^(?:word|ppt)\/charts\/[^/]+\.xml$/, (xml) => {
    const offset = /<c:date1904(?: val="(?:1|true)")? ?\/>/.test(xml) ? DAYS_FROM_1900_TO_1904 : 0;
    const withDates = (cache: string): string => {
      const code = /^<c:numCache>\s{0,100}<c:formatCode>([^<]{1,255})</.exec(cache)?.[1] ?? "";
      if (!/yy|mmm/i.test(code)) return cache;
      return cache.replace(/(?<=<c:v>)[\d.]{1,20}(?=<)/g, (days) => format("yyyy-mm-dd", Number(days) + offset));
    };
    return xml
      .split(/(?=<\/?c:numCache>)/)
      .map(withDates)
      .join("");
  });
}

/** The format of each cell style, if it is a date's or a time's. */
function dateFormatsOf(styles: string): (string | undefined)[] {
  // Those of conditional formatting come later.
  const [definitions = "", rest = ""] = styles.split("<cellXfs", 2);
  const codes = new Map(FIXED_FORMAT_IDS.map((id) => [String(id), getFormatFromId(id)]));
  for (const tag of definitions.match(/<numFmt [^<>]{1,2000}>/g) ?? []) {
    codes.set(attributeOf(tag, " numFmtId"), attributeOf(tag, " formatCode"));
  }
  const tags = rest.match(/<xf(?: [^<>]{0,1000})?\/?>/g) ?? [];
  return tags
    .map((tag) => codes.get(attributeOf(tag, " numFmtId")))
    .map((code) => (isFixedDate(code) ? code : undefined));
}

function isFixedDate(code = ""): boolean {
  if (code.length > MAX_FORMAT_CHARS || SYSTEM_FORMAT.test(code) || ISO_DATE.test(code)) return false;
  return isValidFormat(code) && isDateFormat(code);
}

function isDuration(code: string): boolean {
  return tokenize(code).some(({ type }) => type === "DURATION");
}
