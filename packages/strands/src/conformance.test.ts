import { Agent } from "@strands-agents/sdk";
import { conformanceSuite, toolkitOptions } from "@webtools/conformance";
import { afterAll, test } from "vitest";
import { webTools } from "./index.ts";
import { modelAt } from "./testing/model.ts";

const suite = conformanceSuite({
  name: "strands",
  // Only its OpenAI chat model does this, because that API has no field for a failed result.
  differences: { errorPrefix: "[ERROR] " },
  start(setup) {
    const tools = webTools(toolkitOptions(setup));
    const agents = new Map();
    return {
      run({ prompt, scope, signal }) {
        if (!agents.has(scope)) agents.set(scope, new Agent({ model: modelAt(setup.modelUrl), tools, printer: false }));
        return agents.get(scope).invoke(prompt, { cancelSignal: signal });
      },
      close: tools[Symbol.asyncDispose],
    };
  },
});
afterAll(suite.close);
for (const { name, run } of suite.checks) test(name, run);
