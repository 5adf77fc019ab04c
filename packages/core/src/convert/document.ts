const MAX_DATE_CHARS = 100;

/** Data that was pasted from a chat still has its fence. */
export function unfenced(text: string): string {
  const trimmed = text.trim();
  const opening = /^```\w*\n/.exec(trimmed)?.[0];
  return opening && trimmed.endsWith("\n```") ? trimmed.slice(opening.length, -3) : text;
}

/** A date in any common form as `YYYY-MM-DD`. */
export function isoDate(source: string): string | undefined {
  const text = source.trim().slice(0, MAX_DATE_CHARS);
  const written = /^\d{4}-\d\d-\d\d/.exec(text)?.[0];
  // The zone is ignored, so that the day is the one that the author wrote.
  const time = Date.parse(written ?? `${text.replace(/\s\d\d?:\d\d.*/s, "")} UTC`);
  return Number.isNaN(time) || !/\d{4}/.test(text) ? undefined : new Date(time).toISOString().slice(0, 10);
}
