import { fileURLToPath } from "node:url";
import { expect } from "vitest";
import { startProgram } from "../../bridge/src/testing/program.ts";
import { originOf, testProviders } from "../../conformance/src/testing/helpers.ts";

const script = fileURLToPath(new URL("../../python/tests/providers_host.py", import.meta.url));

testProviders({
  providers: {
    "OpenAI chat": { screenshot: "image" },
    "OpenAI Responses": { screenshot: "image" },
    Anthropic: { screenshot: "image", marksErrors: true },
    Gemini: { screenshot: "image" },
    Bedrock: { screenshot: "image", marksErrors: true },
  },
  start(options) {
    const program = startProgram(process.env.WEBTOOLS_TEST_PYTHON ?? "python3", [script], { options });
    return {
      async run({ provider, modelUrl, prompt }) {
        expect(await program.command({ provider, origin: originOf(modelUrl), prompt })).toBeNull();
      },
      close: program.close,
    };
  },
});
