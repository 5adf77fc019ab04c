// What the bridge adds to a call. The page is cached, so that the call itself hides as little as possible.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { createWebTools, type WebToolsOptions } from "@webtools/core";
import { median, quantile } from "../figures.ts";
import { LOOPBACK_ONLY, listen } from "../loopback.ts";

const TARGET_MS = 2;
const ROUNDS = 20;
const WARM_UP_ROUNDS = 4;
const CALLS_PER_ROUND = 50;

interface Round {
  durationsMs: number[];
  text: string;
}

interface BridgeClient {
  name: string;
  time(input: object): Promise<Round>;
  close(): unknown;
}

const root = join(import.meta.dirname, "../../../..");
const options: WebToolsOptions = { browser: false, network: LOOPBACK_ONLY };

function inProcess(): BridgeClient {
  const web = createWebTools(options);
  return {
    name: "In process",
    close: web.close,
    async time(input) {
      const round: Round = { durationsMs: [], text: "" };
      while (round.durationsMs.length < CALLS_PER_ROUND) {
        const start = performance.now();
        round.text = (await web.call("web_fetch", input)).text;
        round.durationsMs.push(performance.now() - start);
      }
      return round;
    },
  };
}

/** The program times its own calls, so that talking to it is not measured. */
function program(name: string, command: string, ...args: string[]): BridgeClient {
  const child = spawn(command, [...args, JSON.stringify(options)], {
    cwd: import.meta.dirname,
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    name,
    close: () => child.stdin.end(),
    async time(input) {
      child.stdin.write(`${JSON.stringify({ input, calls: CALLS_PER_ROUND })}\n`);
      const { value, done } = await lines.next();
      assert(!done, `The ${name} host exited. Has ./run build been run?`);
      return JSON.parse(value);
    },
  };
}

const paragraphs = Array.from({ length: 600 }, (_, n) => `<p>Crossing ${n} leaves the “north” quay at noon.</p>`);
using site = await listen((_request, response) => {
  response.writeHead(200, { "content-type": "text/html" }).end(`<title>Ferry</title>${paragraphs.join("")}`);
});
const url = `${site.origin}/`;

const hosts = [inProcess()];
const python = join(root, ".tools/python", process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
if (existsSync(python)) {
  hosts.push(program("Python", python, "host.py", "call"), program("Python, Strands", python, "host.py", "strands"));
} else console.error("Python is not measured: ./run test:python sets it up.");
const ds4 = join(root, "packages/ds4/dist/bin.js");
if (spawnSync("go", ["version"]).status === 0) hosts.push(program("Go", "go", "run", ".", ds4));
else console.error("Go is not measured: it is not on PATH.");

console.log("| Result, characters | Host | Median, ms | p99, ms | Overhead, ms |\n|---|---|---|---|---|");
const overheadsMs: number[] = [];
for (const maxChars of [1000, 16_000]) {
  const samples = hosts.map((): number[] => []);
  // Hosts take turns, so that a busy moment on the machine falls on all of them.
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    let expected: string | undefined;
    for (const [index, host] of hosts.entries()) {
      // Each round has its own address, since an older copy would come with a note on its age.
      const { durationsMs, text } = await host.time({ url: `${url}?${maxChars}${round}`, max_chars: maxChars });
      expected ??= text;
      // A warm-up round can last long enough for that note too.
      assert(
        round < 0 || (text === expected && text.length > maxChars * 0.7),
        `${host.name} gave another text: ${text.slice(0, 200)}`,
      );
      // A round's first call fetches the page.
      if (round >= 0) samples[index]?.push(...durationsMs.slice(1));
    }
  }
  for (const [index, durationsMs] of samples.entries()) {
    const medianMs = median(durationsMs);
    const overhead = medianMs - median(samples[0] ?? []);
    const figures = [medianMs, quantile(durationsMs, 0.99), overhead].map((value) => value.toFixed(2));
    console.log(`| ${[maxChars, hosts[index]?.name, ...figures].join(" | ")} |`);
    if (index > 0) overheadsMs.push(overhead);
  }
}
const isMet = overheadsMs.length > 0 && Math.max(...overheadsMs) < TARGET_MS;
console.log(`\nTarget, a median overhead under ${TARGET_MS} ms: ${isMet ? "met" : "NOT MET"}`);
process.exitCode = isMet ? 0 : 1;

await Promise.all(hosts.map((host) => host.close()));
