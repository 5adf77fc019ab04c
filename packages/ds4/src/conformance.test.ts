import { conformanceSuite, relay, toolkitOptions } from "@webtools/conformance";
import { afterAll, test } from "vitest";
import { ToolRegistry, webTools } from "./index.ts";

const suite = conformanceSuite({
  name: "ds4",
  differences: { serialCalls: true },
  start(setup) {
    const tools = webTools(toolkitOptions(setup));
    const registry = new ToolRegistry(tools);
    const execute = async (calls, { scope, signal }) => {
      const parsed = calls.map(({ name, input }) => ({ name, arguments: JSON.stringify(input) }));
      return (await registry.executeToolCalls(parsed, { scope, signal })).map(({ content }) => content);
    };
    return {
      run: (run) => relay(setup.modelUrl, run, { tools: registry.schemas(), execute: (calls) => execute(calls, run) }),
      close: tools[Symbol.asyncDispose],
    };
  },
});
afterAll(suite.close);
for (const { name, run } of suite.checks) test(name, run);
