import { expect, test } from "vitest";
import { ToolRegistry } from "./index.ts";

const tool = (name, invoke) => ({ name, description: name, parameters: { type: "object", properties: {} }, invoke });

test("keeps the order of registration, and refuses a name that is empty or taken", () => {
  const registry = new ToolRegistry([tool("b", String)]).register(tool("a", String));
  expect(registry.schemas().map(({ name }) => name)).toEqual(["b", "a"]);
  expect(() => registry.register(tool("a", String))).toThrow("already registered");
  expect(() => registry.register(tool("", String))).toThrow("needs a name");
});

test("a tool that throws or does not exist is text, and the other calls still run", async () => {
  const registry = new ToolRegistry([
    tool("echo", String),
    tool("broken", () => Promise.reject(new Error("No fuel."))),
  ]);
  const calls = ["broken", "ehco", "echo"].map((name) => ({ id: `call_${name}`, name, arguments: "{}" }));
  expect(await registry.executeToolCalls(calls)).toEqual([
    { role: "tool", toolCallId: "call_broken", content: "Error (internal): No fuel." },
    { role: "tool", toolCallId: "call_ehco", content: expect.stringContaining('Did you mean "echo"?') },
    { role: "tool", toolCallId: "call_echo", content: "{}" },
  ]);
});
