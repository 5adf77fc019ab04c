import { PassThrough } from "node:stream";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { guardPipe, limitMessages } from "./message-limits.ts";

/** The messages that Playwright would get, when these arrive in chunks of `chunkBytes`. */
function through(messages, chunkBytes = 50_000) {
  const passed = [];
  const receive = limitMessages(300_000, (message) => passed.push(JSON.parse(message.subarray(0, -1))));
  const stream = Buffer.from(messages.map((message) => `${JSON.stringify(message)}\0`).join(""));
  for (let at = 0; at < stream.length; at += chunkBytes) receive(stream.subarray(at, at + chunkBytes));
  return passed;
}
const small = { method: "Page.loadEventFired", params: {}, sessionId: "AB12" };

test("a long event keeps its shape wherever its strings and chunks are cut", async () => {
  const unit = fc.string({ unit: fc.constantFrom("a", "u", '"', "\\", "\u0001", "\n"), minLength: 1, maxLength: 7 });
  await fc.assert(
    fc.asyncProperty(unit, fc.integer({ min: 999, max: 200_000 }), async (text, chunkBytes) => {
      const body = text.repeat(70_000 / text.length + 1);
      const event = { method: "Fetch.requestPaused", params: { body, requestId: "7" }, sessionId: "AB12" };
      const [before, cut, after] = through([small, event, small], chunkBytes);
      expect([before, after]).toEqual([small, small]);
      expect(cut).toMatchObject({ params: { requestId: "7" }, sessionId: "AB12" });
      expect(cut.params.body.endsWith("[cut]") && body.startsWith(cut.params.body.slice(0, -5))).toBe(true);
    }),
    { numRuns: 30 },
  );
});

test("a reply is whole or an error, and what cannot be shortened is dropped", () => {
  const reply = (chars) => ({ id: 4, result: { value: "x".repeat(chars) }, sessionId: "AB12" });
  const logged = { method: "Runtime.consoleAPICalled", params: { text: "x".repeat(100_000) } };
  const wide = { method: "Log.entryAdded", params: { args: Array(3000).fill("x".repeat(1000)) } };
  expect(through([reply(200_000), reply(400_000), logged, wide, small])).toEqual([
    reply(200_000),
    { id: 4, error: { code: -32000, message: expect.stringContaining("too large") }, sessionId: "AB12" },
    small,
  ]);
});

test("a long reply stays whole when a hosted browser's relay has put its fields in another order", () => {
  const reply = { sessionId: "AB12", result: { value: "x".repeat(200_000) }, id: 4 };
  expect(through([reply])).toEqual([reply]);
});

test("a Playwright that reads its pipe in another way is refused, with the remedy", () => {
  const twice = new PassThrough().on("data", () => {}).on("data", () => {});
  for (const pipe of [undefined, new PassThrough(), twice]) {
    expect(() => guardPipe(pipe, 1000)).toThrow("install the version that webtools depends on");
  }
});
