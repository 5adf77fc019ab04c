import { mean, round } from "../figures.ts";

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", nbsp: " " };

/** Keeps letters, marks and digits only: case, spacing, punctuation and Markdown marks go. */
const normalise = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, "");

/** Removes the parts of Markdown that contain letters: link targets, inline tags and entities. */
export function stripMarkup(text: string): string {
  return text
    .replace(/\]\(<?(?:[a-z][a-z0-9+.-]*:|[/#.])(?:\\.|[^()\s\\]|\([^()\s]*\))*(?:\s+"[^"]*")?\)/gi, "]")
    .replace(/<\/?(?:a|b|br|code|em|i|mark|span|strong|sub|sup|u)(?:\s[^<>]*)?\/?>/gi, " ")
    .replace(/&(amp|lt|gt|quot|apos|nbsp);/g, (_, name: string) => ENTITIES[name] ?? "")
    .replace(/&#(x[0-9a-f]{1,5}|\d{1,6});/gi, (_, code: string) => String.fromCodePoint(Number(`0${code}`)));
}

/** Whether any of the right answers stands in the first `maxChars` characters. */
export function isHit(output: string, answers: string[], maxChars: number): boolean {
  const cut = output.slice(0, maxChars);
  const texts = [normalise(stripMarkup(cut)), normalise(cut)];
  return answers.map(normalise).some((answer) => answer !== "" && texts.some((text) => text.includes(answer)));
}

const wordsOf = (text: string): string[] =>
  stripMarkup(text)
    .normalize("NFKC")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** ROUGE-1 F1, with no stemming and with stop words. */
export function rouge1(summary: string, reference: string): number {
  const [written, wanted] = [wordsOf(summary), wordsOf(reference)];
  const left = new Map<string, number>();
  for (const word of wanted) left.set(word, (left.get(word) ?? 0) + 1);
  let common = 0;
  for (const word of written) {
    const count = left.get(word) ?? 0;
    if (count > 0) common++;
    left.set(word, count - 1);
  }
  return (2 * common) / (written.length + wanted.length || 1);
}

export const percent = (values: (number | boolean)[]): number => round(100 * mean(values.map(Number)), 1);

/** The processor time of this process, which other work on the machine hardly changes. */
export async function cpuMs(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
