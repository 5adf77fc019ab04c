import { type CorpusPage, hashPoint } from "../extraction/corpus.ts";
import { metrics } from "../extraction/metrics.ts";
import { markdownToText } from "../extraction/plain-text.ts";
import { checkDataView } from "./data.ts";
import { checkLinkTokens } from "./links.ts";
import { hasNumber, labelProduct } from "./product.ts";

/** What the model gets for the page, with these arguments of `web_fetch`. */
export type Show = (input: { query?: string; view?: "full" | "data" }) => Promise<Shown | undefined>;

export interface Shown {
  text: string;
  content: string;
  isCut: boolean;
  records?: unknown;
}

/** One observation for a row of the table. `detail` says what was looked for. */
export interface CheckOutcome {
  row: string;
  isTrue: boolean;
  detail?: string;
  /** What it adds to a row that counts something other than observations. */
  amount?: { count: number; of: number };
}

export type FactCheck = (page: CorpusPage, show: Show) => AsyncGenerator<CheckOutcome>;

const MIN_LOST_RECALL = 0.2;
const MIN_WHOLE_RECALL = 0.98;

const letters = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "");

async function* checkProduct(page: CorpusPage, show: Show): AsyncGenerator<CheckOutcome> {
  const { prices, rating } = labelProduct(page.html);
  const main = (prices.length > 0 || rating) && (await show({}));
  if (!main) return;
  if (prices.length > 0) {
    const showsPrice = (text = ""): boolean => prices.some((price) => hasNumber(text, price, 0.005));
    const asked = await show({ query: "how much does it cost" });
    const detail = String(prices[0]);
    yield { row: "Price shown", isTrue: showsPrice(main.text), detail };
    yield { row: "Price found by a question", isTrue: showsPrice(asked?.text), detail };
  }
  if (rating) yield { row: "Rating shown", isTrue: hasNumber(main.text, rating, 0.051), detail: String(rating) };
}

/** Up to two visible lines of 6 to 40 words that the main view leaves out. */
function leftOutLines(page: CorpusPage, main: Shown, full: Shown): string[] {
  const kept = letters(markdownToText(main.content));
  const lines = [...new Set(markdownToText(full.content).split("\n"))].filter((line) => {
    const words = line.trim().split(/\s+/).length;
    return words >= 6 && words <= 40 && !kept.includes(letters(line));
  });
  const first = Math.floor((hashPoint(`${page.corpus}/${page.id}`) * lines.length) / 2);
  const picked = new Set([lines[first], lines[first + (lines.length >> 1)]]);
  return [...picked].filter((line) => line !== undefined);
}

/** Both views of a page whose main view fits in one result. */
async function bothViews(show: Show): Promise<{ main: Shown; full: Shown } | undefined> {
  const main = await show({});
  if (!main || main.isCut) return undefined;
  const full = await show({ view: "full" });
  return full && { main, full };
}

async function* checkLeftOutLines(page: CorpusPage, show: Show): AsyncGenerator<CheckOutcome> {
  const views = await bothViews(show);
  if (!views) return;
  for (const line of leftOutLines(page, views.main, views.full)) {
    const answer = await show({ query: line.replace(/["“”]/g, "") });
    const quoted = /<untrusted_content>([\s\S]*)<\/untrusted_content>/.exec(answer?.text ?? "")?.[1] ?? "";
    const isTrue = letters(markdownToText(quoted)).includes(letters(line));
    yield { row: "Left-out lines that a query finds", isTrue, detail: line };
  }
}

function recallOf(page: CorpusPage, { content }: Shown): number {
  const { tp, fn } = metrics.wcxb.count(markdownToText(content), page);
  return tp + fn > 0 ? tp / (tp + fn) : 1;
}

async function* checkOmissionNote(page: CorpusPage, show: Show): AsyncGenerator<CheckOutcome> {
  const views = await bothViews(show);
  if (!views) return;
  const recall = recallOf(page, views.main);
  const isTrue = /^\[Note: .*\bfull\b/m.test(views.main.text);
  if (recallOf(page, views.full) - recall >= MIN_LOST_RECALL) {
    yield { row: "Pages that lose a fifth of their content and say so", isTrue };
  } else if (recall >= MIN_WHOLE_RECALL) {
    yield { row: "Whole pages that carry that note needlessly", isTrue };
  }
}

export const CHECKS: Record<string, FactCheck> = {
  products: checkProduct,
  data: checkDataView,
  "left-out": checkLeftOutLines,
  note: checkOmissionNote,
  links: checkLinkTokens,
};
