// An agent that fills in a form in a real browser. It needs Chrome or Chromium.
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { webTools } from "@webtools/ai-sdk";
import { stepCountIs, ToolLoopAgent } from "ai";
import { endpoint, options, prompt } from "../shared/settings.ts";

const instructions = `Do the task in the browser. Fill in forms with the facts that the task gives, and invent none.
Send a form only once, then report what the site confirmed.`;

await using tools = webTools({ ...options, tools: ["browser"] });

const model = createOpenAICompatible({ name: "endpoint", ...endpoint })(endpoint.model);
const agent = new ToolLoopAgent({ model, instructions, tools, stopWhen: stepCountIs(25) });
const { text } = await agent.generate({
  prompt,
  onStepFinish({ toolCalls }) {
    for (const { input } of toolCalls) console.error(`· ${JSON.stringify(input)}`);
  },
});

console.log(text);
