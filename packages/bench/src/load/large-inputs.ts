import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { createWebTools } from "@webtools/core";
import { makePdf } from "../../../core/src/testing/pdf.ts";
import { round } from "../figures.ts";
import { LOOPBACK_ONLY, listen } from "../loopback.ts";

const repeat = (count: number, make: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => make(index)).join("");
const sentence = (index: number): string =>
  `The tide at station ${index} turns ${index % 60} minutes after the hour, as the table says.`;
const manual = (): string =>
  /<body[^>]*>(.*)<\/body>/s.exec(readFileSync("/usr/share/doc/python3/html/library/datetime.html", "utf8"))?.[1] ?? "";

/** Each input at a scale of 1 or 10. At 10 the pages have 8 MB or more. */
const INPUTS: Record<string, [type: string, make: (scale: number) => string | Buffer]> = {
  "manual page": ["text/html", (scale) => manual().repeat(2 * scale)],
  prose: ["text/html", (scale) => repeat(10_000 * scale, (index) => `<p>${sentence(index)}</p>`)],
  "nested elements": ["text/html", (scale) => `${"<div>".repeat(5000 * scale)}${sentence(0)}`],
  siblings: ["text/html", (scale) => "<p>tide</p>".repeat(100_000 * scale)],
  // At a scale of 10 this is just below the size up to which prose is converted on the calling thread.
  "small and dense": ["text/html", (scale) => "<p>a".repeat(4750 * scale)],
  "one word": ["text/html", (scale) => `<p>${"a".repeat(1_000_000 * scale)}</p>`],
  CSV: ["text/csv", (scale) => repeat(10_000 * scale, (index) => `${index},"${sentence(index)}"\n`)],
  PDF: [
    "application/pdf",
    (scale) =>
      makePdf(
        Array.from({ length: 200 * scale }, (_, page) =>
          Array.from({ length: 30 }, (_, line) => [sentence(page + line), 72, 720 - line * 14, 11]),
        ),
      ),
  ],
};

/** Time, memory and the longest stall of the event loop, each input in a new process. */
export function largeInputs(): void {
  const measureApart = (name: string, scale: number): Measurement =>
    JSON.parse(execFileSync(process.execPath, [import.meta.filename, name, String(scale)], { encoding: "utf8" }));
  const rows = Object.keys(INPUTS).map((name) => {
    const [small, large] = [measureApart(name, 1), measureApart(name, 10)];
    const pair = (key: keyof Measurement): string => `${small[key]} → ${large[key]}`;
    return [
      name,
      {
        "size MB": pair("sizeMb"),
        ms: pair("durationMs"),
        "peak memory growth MB": pair("memoryMb"),
        "longest stall ms": pair("stallMs"),
      },
    ];
  });
  console.log("\nReading, then a question, an outline and a summary, at one and ten times the size");
  console.table(Object.fromEntries(rows));
}

interface Measurement {
  sizeMb: number;
  durationMs: number;
  memoryMb: number;
  stallMs: number;
}

async function measure(name: string, scale: number): Promise<Measurement> {
  const [type = "", make] = INPUTS[name] ?? [];
  const body = Buffer.from(make?.(scale) ?? "");
  using server = await listen((request, response) =>
    response.writeHead(200, { "content-type": type }).end(request.url === "/" ? body : make?.(0.01)),
  );
  const url = `${server.origin}/`;
  await using web = createWebTools({ browser: false, network: LOOPBACK_ONLY, limits: { timeoutMs: 120_000 } });
  // Loading the HTTP client is a cost of the first call, not of a large one.
  await web.call("web_fetch", { url: `${url}warm-up` });

  const delays = monitorEventLoopDelay({ resolution: 2 });
  const [start, memoryBefore] = [performance.now(), process.memoryUsage.rss()];
  delays.enable();
  for (const input of [{}, { query: "when does the tide turn" }, { view: "outline" }, { view: "summary" }]) {
    const result = await web.call("web_fetch", { url, ...input });
    if (!result.ok) throw new Error(result.text);
  }
  const durationMs = round(performance.now() - start);
  await new Promise((resolve) => setTimeout(resolve, 10));
  const memoryMb = round((process.resourceUsage().maxRSS * 1024 - memoryBefore) / 2 ** 20);
  return { sizeMb: round(body.length / 2 ** 20, 2), durationMs, memoryMb, stallMs: round(delays.max / 1e6) };
}

if (import.meta.main) console.log(JSON.stringify(await measure(process.argv[2] ?? "", Number(process.argv[3]))));
