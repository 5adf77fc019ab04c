import { expect, test, vi } from "vitest";
import { bindTools, disposable, passThroughSchema, streamCall, toolsNeedingApproval } from "./adapter.ts";
import { serve } from "./testing/server.ts";
import { testTools } from "./testing/toolkit.ts";

const scopeSeenBy = async ({ tools }, options) => (await tools[0].call({ question: "Scope?" }, options)).text;
const echoScope = { tools: ["ask_user"], ask: (_question, { scope }) => scope };

test("a call's scope wins over the binding's, and bindings without one never share", async () => {
  const web = testTools(echoScope);
  const [named, first, second] = [bindTools(web, { scope: "named" }), bindTools(web), bindTools(web)];
  expect([await scopeSeenBy(named), await scopeSeenBy(named, { scope: "own" })]).toEqual(["named", "own"]);
  expect(await scopeSeenBy(first)).toBe(await scopeSeenBy(first, { scope: "" }));
  expect(await scopeSeenBy(first)).not.toBe(await scopeSeenBy(second));
});

test("closing ends a toolkit made from options, and leaves one that was passed in", async () => {
  const [owner, borrower] = [bindTools(echoScope), bindTools(testTools(echoScope))];
  await Promise.all([owner.close(), borrower.close()]);
  expect(await scopeSeenBy(owner)).toContain("closed");
  expect(await scopeSeenBy(borrower, { scope: "alive" })).toBe("alive");
});

test("the way to dispose of tools is not copied with them", () => {
  expect(Reflect.ownKeys({ ...disposable({ tool: 1 }, async () => {}) })).toEqual(["tool"]);
});

test("a framework that edits its schema leaves the tool's alone", () => {
  const schema = { type: "object", properties: {} };
  passThroughSchema(schema)["~standard"].jsonSchema.input().properties.added = true;
  expect(schema.properties).toEqual({});
});

test("a misspelt name in needsApproval is an error", () => {
  expect(() => toolsNeedingApproval(testTools().tools, { needsApproval: ["webfetch"] })).toThrow("web_fetch");
});

test("leaving a streamed call early closes its socket", async () => {
  const { origin, requests } = await serve(() => {});
  const stream = streamCall(testTools().tools[0], { url: origin });
  expect((await stream.next()).value).toBe(`Fetching ${origin}/`);
  await vi.waitFor(() => expect(requests).toHaveLength(1), 20_000);
  await stream.return();
  await vi.waitFor(() => expect(requests[0].socket.destroyed).toBe(true), 20_000);
});

test("tools made from options take their toolkit's unnamed scope, which owns a kept profile", async () => {
  expect(await scopeSeenBy(bindTools(echoScope))).toBe(await scopeSeenBy(testTools(echoScope)));
});

test("a history whose call ids another conversation has had too leads into neither's scope", async () => {
  const binding = bindTools(echoScope);
  const step = (callId, answeredIds, opening = "Go.") =>
    scopeSeenBy(binding, { run: { keys: [{}], history: { callId, answeredIds, opening } } });
  const [ann, cy] = [await step("call_0", []), await step("call_0", [], "Other words.")];
  expect(await step("call_1", ["call_0"])).toBe(ann);
  const bob = await step("call_0", []);
  expect([ann, bob, cy]).not.toContain(await step("call_1", ["call_0"]));
  expect(await step("call_1", ["call_0"], "Other words.")).toBe(cy);
});

test("runs share the scope that was named, or that owns a kept profile", async () => {
  const run = { keys: [{}] };
  expect(await scopeSeenBy(bindTools(echoScope, { scope: "named" }), { run })).toBe("named");
  expect(await scopeSeenBy(bindTools({ ...echoScope, browser: { userDataDir: "profile" } }), { run })).toBe("default");
});
