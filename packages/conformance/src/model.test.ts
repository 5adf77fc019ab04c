import { expect, onTestFinished, test } from "vitest";
import { startScriptedModel } from "./index.ts";

async function post(path, body, reply = "Yes.") {
  const model = await startScriptedModel(() => reply, { enforceRules: true });
  onTestFinished(model.close);
  const response = await fetch(model.url + path, { method: "POST", body: JSON.stringify(body) });
  return { status: response.status, body: await response.json() };
}

const fields = { url: { type: "string" }, limit: { type: "integer", minimum: 1 } };
const open = { type: "object", properties: fields, required: ["url"] };
const tool = (parameters, more) => ({ name: "read", description: "Reads.", parameters, ...more });
const image = { type: "image_url", image_url: { url: "data:image/jpeg;base64,/9j/" } };
const called = { role: "assistant", content: null, tool_calls: [{ id: "1" }] };
const gemini = (schema) => ({ contents: [], tools: [{ functionDeclarations: [tool(schema)] }] });

test.each([
  ["/chat/completions", { messages: [], tools: [{ function: tool(open, { strict: true }) }] }, "additionalProperties"],
  ["/chat/completions", { messages: [called] }, "one result"],
  ["/chat/completions", { messages: [called, { role: "tool", tool_call_id: "1", content: [image] }] }, "only text"],
  ["/responses", { input: "", tools: [tool({ ...open, additionalProperties: false }, { strict: true })] }, "limit"],
  ["/messages", { messages: [], tools: [{ name: "read", input_schema: { "~standard": {} } }] }, 'type "object"'],
  ["/messages", { messages: [], tools: [{ name: "read", input_schema: { ...open, anyOf: [] } }] }, "top level"],
  ["/models/m:generateContent", gemini({ ...open, additionalProperties: false }), "Unknown name"],
  ["/models/m:generateContent", gemini({ ...open, properties: { url: { type: ["string", "null"] } } }), "a list"],
  ["/model/m/converse", { messages: [{ role: "assistant", content: [] }] }, "alternate"],
])("%s refuses %j", async (path, body, reason) => {
  expect(await post(path, body)).toMatchObject({ status: 400, body: { message: expect.stringContaining(reason) } });
});

test.each([
  [undefined, { url: "a", limit: 1 }],
  [false, { url: "a" }],
])("with strict: %s, Responses has the model give %j", async (strict, expected) => {
  const calls = [{ name: "read", input: { url: "a" } }];
  const { body } = await post("/responses", { input: "Go.", tools: [tool(open, { strict })] }, calls);
  expect(JSON.parse(body.output[0].arguments)).toEqual(expected);
});
