import type { InputSchema, ToolResult, WebTool } from "@webtools/core";
import { type AnsweredCall, imagesOf, type RunCalls, type ToolsFor } from "./calls.ts";

interface GeminiResponse {
  candidates?: { content?: { parts?: { functionCall?: { id?: string; name?: string; args?: object } }[] } }[];
  modelVersion?: string;
}

interface ImagePart {
  inlineData: { mimeType: string; data: string };
}

interface ResponsePart {
  functionResponse: { id?: string; name: string; response: Record<string, string>; parts?: ImagePart[] };
}

export type GeminiTools = ToolsFor<
  { functionDeclarations: { name: string; description: string; parametersJsonSchema: InputSchema }[] },
  GeminiResponse,
  { role: "user"; parts: (ResponsePart | ImagePart)[] }
>;

export function geminiTools(tools: WebTool[], runCalls: RunCalls): GeminiTools {
  const functionDeclarations = tools.map(({ name, description, inputSchema }) => ({
    name,
    description,
    parametersJsonSchema: structuredClone(inputSchema),
  }));
  return {
    definitions: [{ functionDeclarations }],
    async respond({ candidates, modelVersion = "" }, options) {
      const calls = (candidates?.[0]?.content?.parts ?? []).flatMap(({ functionCall: call }) =>
        call ? { id: call.id, name: call.name ?? "", input: call.args } : [],
      );
      const answers = await runCalls(calls, options);
      if (answers.length === 0) return [];
      // Before Gemini 3 a function's response could hold no image, and the image went beside it.
      const nestsImages = !/gemini-[12]\b/.test(modelVersion);
      const responses = answers.map((answer) => toResponsePart(answer, nestsImages));
      const beside = nestsImages ? [] : answers.flatMap(({ result }) => imageParts(result));
      return [{ role: "user", parts: [...responses, ...beside] }];
    },
  };
}

function toResponsePart({ id, name, result }: AnsweredCall, nestsImages: boolean): ResponsePart {
  const response = { [result.ok ? "output" : "error"]: result.text };
  const parts = nestsImages ? imageParts(result) : [];
  return { functionResponse: { id, name, response, ...(parts.length > 0 && { parts }) } };
}

function imageParts(result: ToolResult): ImagePart[] {
  return imagesOf(result).map(({ mediaType, data }) => ({ inlineData: { mimeType: mediaType, data } }));
}
