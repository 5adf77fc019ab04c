// Runs in the browser. Whatever came from a page is shown through text nodes, never as HTML.
import type { Passage, Reading } from "../../shared/reading.ts";
import type { Question } from "../server.ts";

const byId = <T extends HTMLElement>(id: string): T => document.getElementById(id) as T;
const fields = { url: byId<HTMLInputElement>("url"), query: byId<HTMLInputElement>("query") };
let running = new AbortController();

async function read(): Promise<void> {
  running.abort();
  running = new AbortController();
  const { signal } = running;
  const question: Question = { url: fields.url.value, query: fields.query.value };
  showState("Reading…", "");
  try {
    const response = await fetch("/read", { method: "POST", body: JSON.stringify(question), signal });
    if (!response.ok) return showState("", await response.text());
    show(await response.json());
  } catch {
    if (!signal.aborted) showState("", "The playground did not answer. Start it again with ./run playground.");
  }
}

function showState(status: string, error: string): void {
  byId("status").textContent = status;
  byId("error").textContent = error;
  byId("reading").ariaBusy = String(status !== "");
  if (!status) byId("reading").hidden = error !== "";
}

function show({ text, page, passages, tokens, timings }: Reading): void {
  showState("", "");
  const saved = Math.floor(100 * (1 - tokens.result / tokens.page));
  byId("saved").textContent = saved > 0 ? `${saved}%` : "No";
  showBars("tokens", (count) => count.toLocaleString("en"), [
    ["whole page", tokens.page],
    ["main content", tokens.main],
    ["the model gets", tokens.result],
  ]);
  const stages = timings.map(({ stage, durationMs }): Bar => [stage, durationMs]);
  byId("time").textContent = milliseconds(stages.reduce((total, [, durationMs]) => total + durationMs, 0));
  showBars("timings", milliseconds, stages);

  byId("result").textContent = text;
  byId("marked").textContent = `${passages.length || "no"} ${passages.length === 1 ? "passage" : "passages"} marked`;
  showPage(page.markdown, passages);
}

const milliseconds = (duration: number): string => `${duration.toFixed(duration < 10 ? 1 : 0)} ms`;

type Bar = [label: string, value: number];

function showBars(id: string, format: (value: number) => string, bars: Bar[]): void {
  const max = Math.max(...bars.map(([, value]) => value));
  const cells = bars.flatMap(([label, value]) => {
    const bar = element("i", "");
    bar.style.width = `${(100 * value) / max}%`;
    return [element("span", label), bar, element("data", format(value))];
  });
  byId(id).replaceChildren(...cells);
}

/** Marks the passages, which come in page order, and scrolls to the best. */
function showPage(markdown: string, passages: Passage[]): void {
  const pane = byId("page");
  const marks = passages.map(({ offset, end }) => element("mark", markdown.slice(offset, end)));
  const pieces = marks.flatMap((mark, at) => [markdown.slice(passages[at - 1]?.end ?? 0, passages[at]?.offset), mark]);
  pane.replaceChildren(...pieces, markdown.slice(passages.at(-1)?.end ?? 0));
  const scores = passages.map(({ score }) => score);
  pane.scrollTop = (marks[scores.indexOf(Math.max(...scores))]?.offsetTop ?? 0) - pane.clientHeight / 4;
}

function element(tag: string, textContent: string): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent });
}

byId("form").addEventListener("submit", (event) => {
  event.preventDefault();
  read();
});

const sample: Question = await (await fetch("/sample")).json();
fields.url.value = sample.url;
fields.query.value = sample.query;
await read();
