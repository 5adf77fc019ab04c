import { Message, type Model as StrandsModel, type StreamOptions, TextBlock } from "@strands-agents/sdk";
import type { Model } from "@webtools/core";

/** Turns a Strands model into the `model` option, for summaries, answers and `readAs`. */
export function fromModel(model: StrandsModel): Model {
  return {
    async generate({ system, prompt, signal, schema }) {
      const messages = [new Message({ role: "user", content: [new TextBlock(prompt)] })];
      const options = { systemPrompt: system, cancelSignal: signal, ...(schema && structuredOutput(schema)) };
      let text = "";
      for await (const event of model.streamAggregated(messages, options)) {
        if (event.type === "toolUseBlock") return JSON.stringify(event.input);
        if (event.type === "textBlock") text += event.text;
      }
      return text;
    },
  };
}

/** Strands' structured output is a tool. It is not forced, which current Claude models refuse. JSON as text serves too. */
function structuredOutput(inputSchema: object): StreamOptions {
  return { toolSpecs: [{ name: "answer", description: "Always give your answer by calling this.", inputSchema }] };
}
