import type { Report } from "../report.ts";
import { byId, element } from "./dom.ts";

type Bar = [label: string, value: number];

function duration(ms: number): string {
  return ms >= 1000 ? `${(ms / 1000).toFixed(1)} s` : `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
}

export function showFigures({ headline, tokens, timings }: Report): void {
  byId("saved").textContent = headline.figure;
  byId("caption").textContent = headline.caption;
  showBars("tokens", tokens, (count) => count.toLocaleString("en"));

  const stages = timings
    .filter(({ stage }) => stage !== "call")
    .map(({ stage, durationMs }): Bar => [stage, durationMs]);
  byId("time").textContent = duration(timings.find(({ stage }) => stage === "call")?.durationMs ?? 0);
  showBars("timings", stages, duration);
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
