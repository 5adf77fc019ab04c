import {
  Tool,
  type ToolContext,
  ToolResultBlock,
  type ToolResultContent,
  type ToolSpec,
  ToolStreamEvent,
  type ToolStreamGenerator,
  toolResultContentFromData,
} from "@strands-agents/sdk";
import { type WebTool, WebToolsError } from "@webtools/core";
import { failure, streamCall } from "@webtools/core/adapter";
import { type ResultBlock, toStrandsResult } from "./result.ts";

interface ToolSettings {
  /** Takes the place of the agent's session id. */
  scope?: string;
  needsApproval?: boolean;
}

/** A subclass, because a tool made by `tool()` can fail only by throwing, and Strands then rewrites the text. */
export class StrandsTool extends Tool {
  readonly name: string;
  readonly description: string;
  readonly toolSpec: ToolSpec;
  readonly #tool: WebTool;
  readonly #settings: ToolSettings;

  constructor(tool: WebTool, settings: ToolSettings) {
    super();
    this.name = tool.name;
    this.description = tool.description;
    const inputSchema = structuredClone(tool.inputSchema) as ToolSpec["inputSchema"];
    this.toolSpec = { name: tool.name, description: tool.description, inputSchema };
    this.#tool = tool;
    this.#settings = settings;
  }

  async *stream(context: ToolContext): ToolStreamGenerator {
    const { toolUse, agent, cancelSignal } = context;
    const options = { signal: cancelSignal, scope: this.#settings.scope ?? agent.sessionId };
    const result = this.#isApproved(context)
      ? yield* streamCall(this.#tool, toolUse.input, options, (data) => new ToolStreamEvent({ data }))
      : failure(new WebToolsError("not_approved", "The person did not approve this call. Go on without it."), 200);
    const { toolUseId, status, content } = toStrandsResult(toolUse.toolUseId, result);
    return new ToolResultBlock({ toolUseId, status, content: content.map(toContent) });
  }

  /** The interrupt pauses the agent by throwing. When it resumes, the same call gives the person's response. */
  #isApproved(context: ToolContext): boolean {
    if (!this.#settings.needsApproval) return true;
    const reason = { tool: this.name, input: context.toolUse.input };
    return context.interrupt<unknown>({ name: "approval", reason }) === true;
  }
}

function toContent(block: ResultBlock): ToolResultContent {
  const data =
    "image" in block
      ? {
          image: { ...block.image, source: { bytes: new Uint8Array(Buffer.from(block.image.source.bytes, "base64")) } },
        }
      : block;
  return toolResultContentFromData(data as Parameters<typeof toolResultContentFromData>[0]);
}
