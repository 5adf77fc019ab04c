import { usage } from "./openai-chat.ts";

export interface EmbeddingRequest {
  model: string;
  input: string | string[];
  encoding_format?: string;
}

const DIMENSIONS = 256;

/** OpenAI's embeddings. Texts that share words get vectors that are alike. */
export function embeddings({ model, input, encoding_format }: EmbeddingRequest): unknown {
  const data = [input].flat().map((text, index) => {
    const vector = new Float32Array(DIMENSIONS);
    for (const word of text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []) {
      vector[Buffer.from(word).reduce((hash, byte) => (hash * 31 + byte) % 65_521, 0) % DIMENSIONS] = 1;
    }
    const embedding = encoding_format === "base64" ? Buffer.from(vector.buffer).toString("base64") : [...vector];
    return { object: "embedding", index, embedding };
  });
  return { object: "list", model, data, usage };
}
