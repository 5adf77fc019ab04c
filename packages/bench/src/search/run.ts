import { createWebTools } from "@webtools/core";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { dataPath } from "../data.ts";
import { scoreCaptures } from "./captures.ts";
import { PAGE_DELAY_MS, timeReading } from "./reading.ts";

const MAX_READING_RATIO = 2;
const MAX_DEFINITION_TOKENS = 230;

function report(line: string, pass: boolean): void {
  console.log(`${pass ? "pass" : "FAIL"}  ${line}`);
  if (!pass) process.exitCode = 1;
}

const scores = await scoreCaptures(process.argv[2] ?? dataPath("search", "dev"));
console.table(scores);
const passed = scores.filter(({ pass }) => pass).length;
report(`${passed} of ${scores.length} captures read as expected`, passed > 0 && passed === scores.length);

const { oneMs, fiveMs, inTurnMs } = await timeReading();
report(
  `read: true with pages of ${PAGE_DELAY_MS} ms: one ${oneMs} ms, five ${fiveMs} ms ` +
    `(${(fiveMs / oneMs).toFixed(2)} times, target under ${MAX_READING_RATIO}); five web_fetch calls in turn ${inTurnMs} ms`,
  fiveMs < oneMs * MAX_READING_RATIO,
);

const [tool] = createWebTools({ tools: ["web_search"] }).tools;
const tokens = countTokens(
  JSON.stringify({ name: tool?.name, description: tool?.description, parameters: tool?.inputSchema }),
);
report(
  `the definition takes ${tokens} o200k tokens (at most ${MAX_DEFINITION_TOKENS})`,
  tokens <= MAX_DEFINITION_TOKENS,
);
