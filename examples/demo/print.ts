import { styleText } from "node:util";
import type { FoundPassage, MeasuredRead } from "../shared/reading.ts";

/** Shows a tool call, and the text that a model would get for it. */
export function printCall(step: string, tool: string, input: object, text: string): void {
  printHeading(step, `${tool} ${JSON.stringify(input)}`);
  printLines(text, styleText("dim", "  │ "));
}

export function printAnswer(
  answer: { text: string; excerpt: FoundPassage } | undefined,
  page: MeasuredRead["page"],
): void {
  if (!answer) {
    printHeading("Answer", "none");
    printLines("Nothing on the page matches the question.");
    return;
  }
  printHeading("Answer", "the sentence above that matches best; an agent's model would write its own");
  const place = [...new Set([page.title, ...answer.excerpt.headings])].filter(Boolean).join(" > ");
  printLines(`${answer.text} [1]\n[1] ${place ? `${place}, ` : ""}${page.url}`);
}

export function printSizes({ page, main, result }: MeasuredRead["tokens"]): void {
  const row = (label: string, tokens: number): string => `${tokens.toLocaleString("en").padStart(7)}  ${label}`;
  const saved = Math.floor(100 * (1 - result / page));
  const verdict = saved > 0 ? `${saved}% smaller than the page` : "no saving on so short a page";
  printHeading("Size", "in o200k tokens");
  printLines(row("the whole page, as Markdown", page));
  printLines(row("its main content", main));
  printLines(row(`what the model reads: ${verdict}`, result));
}

function printHeading(step: string, detail: string): void {
  console.log(`\n${styleText("bold", `${step}:`)} ${styleText("dim", detail)}`);
}

function printLines(text: string, margin = "  "): void {
  // Control characters from a page must not reach the terminal as commands.
  const lines = text.split("\n").map((line) => line.replace(/[^\P{Cc}\t]/gu, ""));
  for (const line of lines.flatMap(wrap)) console.log((margin + line).trimEnd());
}

/** Breaks a line between words to fit a terminal. Piped output keeps its lines whole. */
function wrap(line: string): string[] {
  if (!process.stdout.isTTY) return [line];
  const width = Math.max(20, Math.min(process.stdout.columns || 80, 110) - 5);
  return line.match(new RegExp(`.{1,${width}}(?: |$)|\\S+ ?`, "gu")) ?? [""];
}
