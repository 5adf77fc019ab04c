import { OpenAIModel } from "@strands-agents/sdk/models/openai";

/**
 * Strands 1.19 ends the blocks of a chat completion only when the whole reply ends, and so keeps just the last of
 * several tool calls. Its other models end each block in turn, as this one does.
 */
class ChatModel extends OpenAIModel {
  async *stream(...args) {
    let isOpen = false;
    for await (const event of super.stream(...args)) {
      const isEdge = /^modelContentBlock(Start|Stop)Event$/.test(event.type);
      if (isEdge && isOpen) yield { type: "modelContentBlockStopEvent" };
      if (isEdge) isOpen = event.type === "modelContentBlockStartEvent";
      if (!isEdge || isOpen) yield event;
    }
  }
}

export const modelAt = (baseURL) =>
  new ChatModel({ api: "chat", modelId: "scripted", apiKey: "none", clientConfig: { baseURL } });
