import type { Report } from "../report.ts";
import { byId, element } from "./dom.ts";

type Bar = [label: string, value: number];

const milliseconds = (duration: number): string => `${duration.toFixed(duration < 10 ? 1 : 0)} ms`;

export function showFigures({ headline, tokens, timings }: Report): void {
  byId("saved").textContent = headline.figure;
  byId("caption").textContent = headline.caption;
  showBars("tokens", tokens, (count) => count.toLocaleString("en"));

  const stages = timings
    .filter(({ stage }) => stage !== "call")
    .map(({ stage, durationMs }): Bar => [stage, durationMs]);
  byId("time").textContent = milliseconds(timings.find(({ stage }) => stage === "call")?.durationMs ?? 0);
  showBars("timings", stages, milliseconds);
}

function showBars(id: string, bars: Bar[], format: (value: number) => string): void {
  const max = Math.max(...bars.map(([, value]) => value));
  const cells = bars.flatMap(([label, value]) => {
    const bar = element("i", "");
    bar.style.width = `${(100 * value) / max}%`;
    return [element("span", label), bar, element("data", format(value))];
  });
  byId(id).replaceChildren(...cells);
}
