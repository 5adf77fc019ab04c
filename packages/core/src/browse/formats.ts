/** How each type of input wants its value, in the words of an error. */
export const FORMATS: Record<string, string> = {
  date: "a date as YYYY-MM-DD",
  time: "a time as HH:MM",
  "datetime-local": "a date and time as YYYY-MM-DDTHH:MM",
  month: "a month as YYYY-MM",
  week: "a week as YYYY-Www, such as 2027-W09",
  color: "a colour as #rrggbb",
  number: "a number in plain digits, such as 1234.5",
};

const MAX_CHARS = 80;
const TIME = /(?<![\d.:])(\d{1,2})(?:[:h](\d\d)(?::(\d\d))?(?: ?([ap])\.?m\b\.?)?|(?:\.(\d\d))? ?([ap])\.?m\b\.?)/;
const pad = (value: number, digits = 2): string => String(value).padStart(digits, "0");

/**
 * The value that an input of this type takes, from the way people write it. Undefined if the text is none, or could
 * mean two: 03/05/2027 is in March or in May.
 */
export function formatValue(type: string, typed: string, language = "en"): string | undefined {
  const text = typed.normalize("NFKC").trim().toLowerCase();
  if (text === "") return "";
  if (text.length > MAX_CHARS) return undefined;
  switch (type) {
    case "date":
      return readDate(text, language);
    case "month":
      return readMonth(text, language);
    case "time":
      return readTime(text);
    case "datetime-local":
      return readDateAndTime(text, language);
    case "week":
      return readWeek(text);
    case "color":
      return readColour(text);
    default:
      return readNumber(text);
  }
}

function readNumber(text: string): string | undefined {
  if (/^[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?$/.test(text)) return text.replace("+", "");
  // "1,200" alone is a fraction in some countries, and so is not among these.
  if (/^-?\d{1,3}(?:(?:,\d{3})+\.\d+|(?:,\d{3}){2,}|(?: \d{3})+(?:\.\d+)?)$/.test(text))
    return text.replace(/[, ]/g, "");
  return /^-?\d+,\d\d?$/.test(text) ? text.replace(",", ".") : undefined;
}

function readColour(text: string): string | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(text)?.[1];
  return digits && `#${digits.length === 3 ? digits.replace(/./g, "$&$&") : digits}`;
}

function readWeek(text: string): string | undefined {
  const year = /\b\d{4}(?!\d)/.exec(text)?.[0];
  const week = Number(/w(?:eek)? ?(\d\d?)\b/.exec(text)?.[1]);
  return year && week >= 1 && week <= 53 ? `${year}-W${pad(week)}` : undefined;
}

function readTime(text: string): string | undefined {
  const plain = { noon: "12:00", midnight: "0:00" }[text] ?? text.replace(/^(\d\d?)\.(\d\d)$/, "$1:$2");
  const [whole, hourText, minute, second, half = "", dottedMinute, bareHalf = ""] = TIME.exec(plain) ?? [];
  if (whole !== plain) return undefined;
  const [hour, minutes] = [Number(hourText), Number(minute ?? dottedMinute ?? 0)];
  const meridiem = half + bareHalf;
  if (hour > (meridiem ? 12 : 23) || minutes > 59 || Number(second) > 59) return undefined;
  const afternoon = meridiem === "p" ? 12 : 0;
  const time = `${pad(meridiem ? (hour % 12) + afternoon : hour)}:${pad(minutes)}`;
  return Number(second) > 0 ? `${time}:${second}` : time;
}

function readDateAndTime(text: string, language: string): string | undefined {
  const spaced = text.replace(/(?<=\d)t(?=\d)/, " ");
  const [written = ""] = TIME.exec(spaced) ?? [];
  const date = readDate(spaced.replace(written, " "), language);
  const time = readTime(written);
  return date && time && `${date}T${time}`;
}

function readMonth(text: string, language: string): string | undefined {
  const { numbers, month: named } = partsOf(text, language) ?? { numbers: [] };
  const year = numbers.find((digits) => digits.length === 4);
  const month = named ?? Number(numbers.find((digits) => digits.length <= 2));
  const isComplete = numbers.length === (named ? 1 : 2);
  return year && isComplete && month >= 1 && month <= 12 ? `${year}-${pad(month)}` : undefined;
}

function readDate(text: string, language: string): string | undefined {
  const { numbers, month } = partsOf(text, language) ?? { numbers: [] };
  const yearAt = numbers.findIndex((digits) => digits.length === 4);
  const year = Number(numbers[yearAt]);
  const [first = 0, second = 0] = numbers.filter((_digits, index) => index !== yearAt).map(Number);
  if (yearAt < 0 || numbers.length !== (month ? 2 : 3)) return undefined;
  if (month) return calendarDate(year, month, first);
  if (yearAt === 0) return calendarDate(year, first, second);
  const [dayFirst, monthFirst] = [calendarDate(year, second, first), calendarDate(year, first, second)];
  // Those who write dots put the day first.
  if (text.includes(".") || dayFirst === monthFirst) return dayFirst;
  return dayFirst && monthFirst ? undefined : (dayFirst ?? monthFirst);
}

function calendarDate(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? `${pad(year, 4)}-${pad(month)}-${pad(day)}` : undefined;
}

/** A date's numbers, and its month if that is named. Undefined if a word could change its meaning, as "after" does. */
function partsOf(text: string, language: string): { numbers: string[]; month?: number } | undefined {
  const words = (text.match(/\p{L}+/gu) ?? []).filter((word) => word.length >= 3 && word !== "the");
  const indexIn = (names: string[][], word: string): number =>
    names.findIndex((forms) => forms.some((name) => name.startsWith(word)));
  const months = namesIn(language, { month: "long" }, 12, (index) => Date.UTC(2024, index, 1));
  const weekdays = namesIn(language, { weekday: "long" }, 7, (index) => Date.UTC(2024, 0, 1 + index));
  if (words.some((word) => indexIn(months, word) < 0 && indexIn(weekdays, word) < 0)) return undefined;
  // A weekday comes first, and may begin like a month: "mar" in French and Spanish.
  const month = words.map((word) => indexIn(months, word) + 1).findLast((number) => number > 0);
  return { numbers: text.match(/\d+/g) ?? [], month };
}

/** The names of the months or weekdays, each in English and in the page's language. */
function namesIn(
  language: string,
  format: Intl.DateTimeFormatOptions,
  count: number,
  timeOf: (index: number) => number,
): string[][] {
  const locales = ["en", /^[a-z]{2,3}(?![a-z])/i.exec(language)?.[0] ?? "en"];
  const formatters = locales.map((locale) => new Intl.DateTimeFormat(locale, { ...format, timeZone: "UTC" }));
  return Array.from({ length: count }, (_, index) =>
    formatters.map((each) => each.format(timeOf(index)).toLowerCase()),
  );
}
