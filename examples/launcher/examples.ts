import { existsSync } from "node:fs";
import { join } from "node:path";
import { SAMPLE } from "../site/index.ts";
import { askFirst, fillForm, type ModelScript, research } from "./scripts.ts";

export interface ExampleApp {
  /** The command line, run in the examples folder. The prompt is added to it. */
  command: [string, ...string[]];
  /** A prompt that the bundled site can satisfy. */
  sample(origin: string): string;
  script: ModelScript;
}

// `./run test:python` makes this environment, with Strands and the client in it.
const ownPython = join(import.meta.dirname, "../../.tools/python/bin/python");
const python = existsSync(ownPython) ? ownPython : "python3";
const node = process.execPath;

const researcher = (...command: ExampleApp["command"]): ExampleApp => ({
  command,
  sample: () => SAMPLE.question,
  script: research,
});

export const examples = new Map<string, ExampleApp>([
  ["ai-sdk", researcher(node, "research/ai-sdk.ts")],
  ["langchain", researcher(node, "research/langchain.ts")],
  ["mastra", researcher(node, "research/mastra.ts")],
  ["strands", researcher(python, "research/strands_agent.py")],
  ["ds4", researcher("go", "-C", "research", "run", ".")],
  ["terminal", { command: [node, "terminal/agent.ts"], sample: () => "What is the ferry fare?", script: askFirst }],
  [
    "browser",
    {
      command: [node, "browser/agent.ts"],
      sample: (origin) =>
        `Request a berth at ${origin}/berths. Boat name: Petrel; Length in metres: 9.5; Arrival: Saturday; Shore power: yes`,
      script: fillForm,
    },
  ],
  ["mcp", researcher(node, "mcp/client.ts")],
]);

/** Examples that are no agents. Each starts what it needs, and takes the words as they were typed. */
export const programs = new Map([
  ["crawl", "crawl/main.ts"],
  ["docs", "docs/main.ts"],
  ["vectors", "vectors/main.ts"],
]);
