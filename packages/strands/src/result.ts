import type { Json, ToolResult } from "@webtools/core";

/** A block of a Strands tool result. An image's bytes are in base64. */
export type ResultBlock = { text: string } | { json: Json } | { image: { format: string; source: { bytes: string } } };

/** A result that says how its text divides into Strands' blocks. */
export type BlockResult = ToolResult & { content?: ResultBlock[] };

/** A Strands tool result as JSON. */
export interface StrandsResult {
  toolUseId: string;
  status: "success" | "error";
  content: ResultBlock[];
  /** The whole text. Strands itself has no such field, but wrappers of its browser tool read it. */
  output: string;
}

export function toStrandsResult(toolUseId: string, result: BlockResult): StrandsResult {
  const images = ((result.ok && result.images) || []).map(({ mediaType, data }) => ({
    image: { format: mediaType.replace("image/", ""), source: { bytes: data } },
  }));
  return {
    toolUseId,
    status: result.ok ? "success" : "error",
    content: result.content ?? [{ text: result.text }, ...images],
    output: result.text,
  };
}
