// A terminal agent for models that cannot call tools. It asks the person when the question leaves something open.
import { createInterface } from "node:readline";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { answerQuestion, type TextModel, webTools } from "@webtools/commands";
import { generateText } from "ai";
import { endpoint, options, prompt as question } from "../shared/settings.ts";

// Any function from text to text will do.
const provider = createOpenAICompatible({ name: "endpoint", ...endpoint });
const model: TextModel = async ({ system, prompt, stop, signal }) => {
  const request = { system, prompt, stopSequences: stop, abortSignal: signal };
  return (await generateText({ model: provider(endpoint.model), ...request })).text;
};

// An iterator keeps the lines that are typed or piped in before they are asked for.
using terminal = createInterface({ input: process.stdin });
const lines = terminal[Symbol.asyncIterator]();

async function ask(text: string): Promise<string> {
  process.stderr.write(`${text}\n> `);
  const { value, done } = await lines.next();
  return done ? "(Nobody is there to answer.)" : value;
}

await using commands = webTools({ ...options, ask });
const { answer } = await answerQuestion(question, {
  model,
  commands,
  onStep: ({ action }) => action && action.command !== "ask" && console.error(`· ${action.command} ${action.argument}`),
});

console.log(answer);
