/** Each month in English, German, French, Spanish, Italian, Portuguese and Dutch. */
const MONTHS = [
  "january januar jänner janvier enero gennaio janeiro januari",
  "february februar février fevrier febrero febbraio fevereiro februari",
  "march märz mars marzo março maart",
  "april avril abril aprile",
  "may mai mayo maggio maio mei",
  "june juni juin junio giugno junho",
  "july juli juillet julio luglio julho",
  "august août agosto augustus",
  "september septembre septiembre settembre setembro",
  "october oktober octobre octubre ottobre outubro",
  "november novembre noviembre novembro",
  "december dezember décembre diciembre dicembre dezembro",
].map((names) => ` ${names}`);
/** What a template writes when it has no date. */
const EPOCH = /^(?:1970-01-01|1969-12-31|1900-01-01)$/;
const YEAR_FIRST = /(?<!\d)((?:19|20)\d\d)(?:[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)|(\d\d)(\d\d))(?!\d)/;
const DOTTED = /(?<!\d)(\d\d?)\. ?(\d\d?)\. ?((?:19|20)\d\d)(?!\d)/;
const DAY_FIRST = /(?<!\d)(\d\d?)(?:st|nd|rd|th|er|\.)? (?:de |of )?(\p{L}{3,10})\.?,? (?:de )?((?:19|20)\d\d)(?!\d)/u;
const MONTH_FIRST = /(\p{L}{3,10})\.? (\d\d?)(?:st|nd|rd|th)?,? ((?:19|20)\d\d)(?!\d)/u;

/** The first date in a short text as `YYYY-MM-DD`, in the writer's own time zone. 03/04/2020 is ambiguous, so not one. */
export function parseDate(written: string | undefined): string | undefined {
  const text = written?.slice(0, 200).toLowerCase() ?? "";
  const month = (name = ""): number => MONTHS.findIndex((names) => names.includes(` ${name}`)) + 1;
  const numeric = YEAR_FIRST.exec(text);
  if (numeric) return format(numeric[1], Number(numeric[2] ?? numeric[4]), numeric[3] ?? numeric[5]);
  const dotted = DOTTED.exec(text);
  if (dotted) return format(dotted[3], Number(dotted[2]), dotted[1]);
  const dayFirst = DAY_FIRST.exec(text);
  if (dayFirst) return format(dayFirst[3], month(dayFirst[2]), dayFirst[1]);
  const monthFirst = MONTH_FIRST.exec(text);
  return monthFirst ? format(monthFirst[3], month(monthFirst[1]), monthFirst[2]) : undefined;
}

function format(year: string | undefined, month: number, day: string | undefined): string | undefined {
  const date = new Date(Date.UTC(Number(year), month - 1, Number(day)));
  const written = date.getUTCMonth() === month - 1 ? date.toISOString().slice(0, 10) : undefined;
  return written && !EPOCH.test(written) ? written : undefined;
}
