import type { WebTool } from "@webtools/core";
import manifest from "../package.json" with { type: "json" };

const string = { type: "string" };

const RESULT = {
  type: "object",
  required: ["ok", "text"],
  properties: {
    ok: { type: "boolean" },
    text: { ...string, description: "For the model, whether the call failed or not" },
    data: { description: "For the application, when ok is true" },
    images: {
      type: "array",
      items: { type: "object", properties: { mediaType: string, data: { ...string, contentEncoding: "base64" } } },
    },
    error: {
      type: "object",
      description: "When ok is false",
      required: ["code", "message", "retryable"],
      properties: { code: string, message: string, retryable: { type: "boolean" } },
    },
  },
};

/**
 * The OpenAPI document of `POST /tools/<name>`. Applications show a model every operation and parameter, so it has
 * neither the other routes nor the header that names a scope.
 */
export function describeTools(tools: WebTool[], needsToken: boolean): object {
  return {
    openapi: "3.1.0",
    info: { title: "webtools", version: manifest.version, description: "Web tools for LLM agents" },
    paths: Object.fromEntries(tools.map((tool) => [`/tools/${tool.name}`, { post: operationOf(tool) }])),
    components: {
      schemas: { ToolResult: RESULT },
      ...(needsToken && { securitySchemes: { token: { type: "http", scheme: "bearer" } } }),
    },
    ...(needsToken && { security: [{ token: [] }] }),
  };
}

function operationOf({ name, description, inputSchema }: WebTool): object {
  const result = { "application/json": { schema: { $ref: "#/components/schemas/ToolResult" } } };
  return {
    operationId: name,
    description,
    requestBody: { required: true, content: { "application/json": { schema: inputSchema } } },
    responses: {
      200: {
        description: "The tool's result, which may be a failure",
        content: { ...result, "text/plain": { schema: string } },
      },
      default: { description: "A request that the server refused", content: result },
    },
  };
}
