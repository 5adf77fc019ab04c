import { spawn } from "node:child_process";
import { createWebTools } from "@webtools/core";
import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { expect, onTestFinished, test } from "vitest";
import { conformanceSuite, relay, toolkitOptions } from "./index.ts";
import { testConformance } from "./testing/helpers.ts";

/** The least that an adapter does. Each of `faults` takes the place of one step. */
function plainDriver(faults = {}) {
  const {
    define = ({ name, description, inputSchema }) => ({ name, description, parameters: inputSchema }),
    invoke = (web, { name, input }, options) => web.call(name, input, options),
    show = (result) => result.text,
    each = (calls, run) => Promise.all(calls.map(run)),
    close = (web) => web.close(),
  } = faults;
  return {
    name: "plain",
    differences: faults.differences,
    start(setup) {
      faults.onStart?.();
      const web = createWebTools(toolkitOptions(setup));
      return {
        run: (run) =>
          relay(setup.modelUrl, run, {
            tools: web.tools.map(define),
            execute: (calls) =>
              each(calls, async (call) => show(await invoke(web, call, { signal: run.signal, scope: run.scope }))),
          }),
        close: () => close(web),
      };
    },
  };
}

testConformance(plainDriver());

async function runCheck(faults, name) {
  const suite = conformanceSuite(plainDriver(faults), { patienceMs: 300 });
  onTestFinished(suite.close);
  await suite.checks.find((check) => check.name.includes(name)).run();
}

const inOrder = async (calls, run) => {
  const texts = [];
  for (const call of calls) texts.push(await run(call));
  return texts;
};
const prefixErrors = ({ ok, text }) => (ok ? text : `Oops: ${text}`);
const DIFFERENT = /deep-equal/;

test.each([
  [
    "drops the signal",
    { invoke: (web, { name, input }, { scope }) => web.call(name, input, { scope }) },
    "cancelling",
    /socket stayed open/,
  ],
  [
    "drops the scope",
    { invoke: (web, { name, input }, { signal }) => web.call(name, input, { signal }) },
    "conversations",
    /another's tab/,
  ],
  [
    "gets nothing from the cache",
    { invoke: (web, { name, input }) => web.call(name, { ...input, fresh: true }) },
    "from the cache",
    DIFFERENT,
  ],
  ["adds to the text", { show: ({ text }) => `${text}\n` }, "every view", DIFFERENT],
  ["shows the whole result as JSON", { show: JSON.stringify }, "web_search", DIFFERENT],
  ["mangles Unicode", { show: ({ text }) => Buffer.from(text).toString("latin1") }, "Unicode", DIFFERENT],
  ["rewords errors without declaring it", { show: prefixErrors }, "bad input", DIFFERENT],
  [
    "throws on failure",
    { show: (result) => (result.ok ? result.text : Promise.reject(new Error("thrown by the adapter"))) },
    "failed reads",
    /thrown by the adapter/,
  ],
  [
    "changes the schema",
    { define: (tool) => ({ ...tool, parameters: { ...tool.inputSchema, required: [] } }) },
    "schemas",
    DIFFERENT,
  ],
  ["runs calls in order without declaring it", { each: inOrder }, "one turn", DIFFERENT],
  [
    "mixes up results",
    { each: async (calls, run) => (await Promise.all(calls.map(run))).reverse() },
    "one turn",
    DIFFERENT,
  ],
  [
    "answers in the person's place",
    { invoke: (web, { name, input }) => web.call(name, input, { ask: () => "Yes" }) },
    "ask_user",
    DIFFERENT,
  ],
])("an adapter that %s fails", async (_fault, faults, check, reason) => {
  await expect(runCheck(faults, check)).rejects.toThrow(reason);
});

test("an adapter that leaves a process fails", async () => {
  let child = null;
  onTestFinished(() => void child.kill());
  const onStart = () => (child = spawn("sleep", ["600"]));
  await expect(runCheck({ onStart }, "no process")).rejects.toThrow(/Still running: .*sleep/);
});

test("a declared difference passes only while it is real", async () => {
  const differences = { errorPrefix: "Oops: ", serialCalls: true };
  await runCheck({ differences, show: prefixErrors }, "bad input");
  await runCheck({ differences, each: inOrder }, "one turn");
  await expect(runCheck({ differences }, "bad input")).rejects.toThrow(DIFFERENT);
});

test.each([
  ["by default", {}],
  ["with every browser action", { screenshots: true, evaluate: true, uploadDir: ".", downloadDir: "." }],
])("web_fetch, web_search and browser take at most 1,100 tokens to define %s", (_case, browser) => {
  const { tools } = createWebTools({ tools: ["web_fetch", "web_search", "browser"], browser });
  const definitions = tools.map(({ name, description, inputSchema: parameters }) => ({
    type: "function",
    function: { name, description, parameters },
  }));
  expect(encode(JSON.stringify(definitions)).length).toBeLessThanOrEqual(1100);
});
