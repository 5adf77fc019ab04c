import { Message, type Model as StrandsModel, TextBlock } from "@strands-agents/sdk";
import type { Model } from "@webtools/core";

/** Turns a Strands model into the `model` option, which writes summaries. */
export function fromModel(model: StrandsModel): Model {
  return {
    async generate({ system, prompt, signal }) {
      const messages = [new Message({ role: "user", content: [new TextBlock(prompt)] })];
      let text = "";
      for await (const event of model.streamAggregated(messages, { systemPrompt: system, cancelSignal: signal })) {
        if (event.type === "textBlock") text += event.text;
      }
      return text;
    },
  };
}
